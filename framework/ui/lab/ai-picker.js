/** @import { Ai, AiChoice, Param } from "./types.js" */
import { field, hint, select } from "../common/controls.js";
import { fill, html, set } from "../common/dom.js";

/** @type {Param} */
const moveTime = {
  name: "move time",
  type: "real",
  default: "none",
  choices: [],
  accepts: "a time such as 500ms",
  help: "a budget for each move",
};

/** @type {[string, (ai: Ai) => boolean][]} */
const groups = [
  ["Yours", (ai) => ai.yours],
  ["Searches", (ai) => !ai.yours && ai.kind === "search"],
  ["Rules and chance", (ai) => !ai.yours && ai.kind !== "search"],
];

/**
 * The name to start with: the user's own AI if there is one, else one with the flag.
 * @param {Ai[]} ais
 * @param {"suggested" | "unpruned"} flag
 */
export function defaultAi(ais, flag = "suggested") {
  return (ais.find((ai) => ai.yours) ?? ais.find((ai) => ai[flag]) ?? ais[0])?.name ?? "";
}

/** Chooses an AI, with a form for the parameters that it declares. */
export class AiPicker {
  #ais;
  #onChange;
  #list;
  #summary = html("summary");
  #help = hint();
  #form = html("div", { class: "params" });
  #details = html("details", {}, this.#summary, this.#form);
  /** @type {Map<Param, HTMLInputElement | HTMLSelectElement>} */
  #inputs = new Map();

  /**
   * @param {{ label: string, ais: Ai[], initial: string, nobody?: string }} options `nobody` names the choice of no AI
   * @param {() => void} onChange
   */
  constructor({ label, ais, initial, nobody }, onChange) {
    this.#ais = ais;
    this.#onChange = onChange;
    this.#list = select(nobody ? [["", nobody]] : [], () => {
      this.#buildForm();
      onChange();
    });
    for (const [title, belongs] of groups) {
      const options = ais.filter(belongs).map(({ name }) => html("option", { value: name }, name));
      if (options.length) this.#list.append(html("optgroup", { label: title }, options));
    }
    this.#list.value = initial;
    this.element = html(
      "div",
      { class: "stack ai-picker", role: "group", "aria-label": `${label} settings` },
      field(label, this.#list),
      this.#details,
    );
    this.#buildForm();
  }

  /** @returns {AiChoice | null} */
  get choice() {
    if (!this.#list.value) return null;
    const given = [...this.#inputs].filter(([param, input]) => param !== moveTime && input.value.trim());
    return {
      ai: this.#list.value,
      params: Object.fromEntries(given.map(([param, input]) => [param.name, input.value.trim()])),
      move_time: this.#inputs.get(moveTime)?.value.trim() ?? "",
    };
  }

  /** As it is written on the command line. */
  get text() {
    const settings = Object.entries(this.choice?.params ?? {})
      .map(([name, value]) => `${name}=${value}`)
      .join(",");
    return this.#list.value + (settings && `:${settings}`);
  }

  #buildForm() {
    const ai = this.#ais.find(({ name }) => name === this.#list.value);
    const params = !ai ? [] : ["search", "engine"].includes(ai.kind) ? [...ai.params, moveTime] : ai.params;
    this.#inputs = new Map(params.map((param) => [param, this.#makeInput(param)]));
    this.#details.hidden = !ai;
    fill(this.#help);
    fill(
      this.#form,
      hint(ai?.description),
      [...this.#inputs].map(([param, input]) => {
        const help = `${param.name}: ${param.help}. It takes ${param.accepts}.`;
        input.addEventListener("focus", () => fill(this.#help, help));
        return field(param.name, set(input, { title: help }));
      }),
      this.#help,
    );
    this.#summarise();
  }

  #summarise() {
    const given = [...this.#inputs].filter(([, input]) => input.value.trim());
    const settings = given.map(([param, input]) => `${param.name}=${input.value.trim()}`).join(", ");
    fill(this.#summary, this.#inputs.size ? "Parameters" : "About", settings && `: ${settings}`);
  }

  /** @param {Param} param */
  #makeInput(param) {
    const changed = () => {
      this.#summarise();
      this.#onChange();
    };
    const unchanged = `(${param.default || "default"})`;
    if (param.type === "boolean" || param.type === "choice") {
      const choices = param.type === "boolean" ? ["true", "false"] : param.choices;
      /** @type {[string, string][]} */
      const options = choices.map((choice) => [choice, choice]);
      return select([["", unchanged], ...options], changed);
    }

    const input = html("input", { type: "text", placeholder: unchanged, spellcheck: "false", autocapitalize: "off" });
    input.addEventListener("change", changed);
    return input;
  }
}
