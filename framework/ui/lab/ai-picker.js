/** @import { Ai, AiChoice, Param } from "./types.js" */
import { field, select } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { ParamForm, readParams, withParams } from "./param-form.js";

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

/**
 * One AI that is missing must not cost the other settings.
 * @param {[AiPicker, string][]} settings
 * @returns {string} what could not be restored
 */
export function restorePickers(settings) {
  const problems = [];
  for (const [picker, setting] of settings) {
    try {
      picker.restore(setting);
    } catch (error) {
      problems.push(/** @type {Error} */ (error).message);
    }
  }
  return problems.join("\n");
}

/** Chooses an AI, with a form for the parameters that it declares. */
export class AiPicker {
  #ais;
  #list;
  #summary = html("summary");
  #form;
  #details;

  /**
   * @param {{ label: string, ais: Ai[], initial: string, nobody?: string, keepsValues?: boolean }} options
   *   `nobody` names the choice of no AI. With `keepsValues`, parameters go on to each later AI that takes them.
   * @param {() => void} onChange
   */
  constructor({ label, ais, initial, nobody, keepsValues }, onChange) {
    this.#ais = ais;
    this.#form = new ParamForm(() => {
      this.#summarise();
      onChange();
    });
    this.#details = html("details", {}, this.#summary, this.#form.element);
    this.#list = select(nobody ? [["", nobody]] : [], () => {
      this.#buildForm(keepsValues ? this.#form.remembered : undefined);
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
    const { [moveTime.name]: time = "", ...params } = this.#form.values;
    return { ai: this.#list.value, params, move_time: time };
  }

  /** As it is written on the command line. */
  get text() {
    return withParams(this.#list.value, this.choice?.params ?? {});
  }

  /** The whole choice as one of a view's fields, with its move time. It is empty for nobody. */
  get setting() {
    return withParams(this.#list.value, this.#form.values);
  }

  /**
   * Goes back to a `setting`, without calling `onChange`. It takes what it can, and throws for the rest.
   * @param {string} setting
   */
  restore(setting) {
    if (setting === this.setting) return;
    // A player's own name may hold a colon.
    const [name] = [...this.#list.options]
      .map(({ value }) => value)
      .filter((value) => `${setting}:`.startsWith(`${value}:`))
      .sort((a, b) => b.length - a.length);
    if (name === undefined)
      throw new Error(`The lab has no AI “${setting}” for this. Start it with --ai or --plugin-path to add your own.`);
    const values = readParams(setting.slice(name.length + 1));
    this.#list.value = name;
    this.#buildForm(values);
    const refused = [...values].find(([key, value]) => this.#form.values[key] !== value.trim());
    if (refused) throw new Error(`${name} does not take ${refused.join("=")}, so that is left out.`);
  }

  /** @param {Map<string, string>} [values] */
  #buildForm(values) {
    const ai = this.#ais.find(({ name }) => name === this.#list.value);
    const params = !ai ? [] : ["search", "engine"].includes(ai.kind) ? [...ai.params, moveTime] : ai.params;
    this.#details.hidden = !ai;
    this.#form.build(ai?.description, params, values);
    this.#summarise();
  }

  #summarise() {
    const settings = Object.entries(this.#form.values).map(([name, value]) => `${name}=${value}`);
    fill(this.#summary, this.#form.isEmpty ? "About" : "Parameters", settings.length > 0 && `: ${settings.join(", ")}`);
  }
}
