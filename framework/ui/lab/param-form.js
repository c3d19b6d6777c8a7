/** @import { Param } from "./types.js" */
import { field, hint, select } from "../common/controls.js";
import { fill, html, set } from "../common/dom.js";

/**
 * An AI or a game as it is written on the command line.
 * @param {string} name
 * @param {Record<string, string>} values
 */
export function withParams(name, values) {
  const settings = Object.entries(values).map(([key, value]) => `${key}=${value}`);
  return settings.length ? `${name}:${settings.join(",")}` : name;
}

/**
 * The way back from withParams(), for what follows the colon. A value may hold commas.
 * @param {string} text
 * @returns {Map<string, string>}
 */
export function readParams(text) {
  const settings = text ? text.split(/,(?=[^,=]+=)/) : [];
  return new Map(settings.map((setting) => [setting.split("=")[0], setting.split("=").slice(1).join("=")]));
}

/** A field for each parameter that an AI or a game declares. */
export class ParamForm {
  element = html("div", { class: "params" });
  #help = hint();
  #onChange;
  /** @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
  #inputs = new Map();
  /** @type {Map<string, string>} */
  #builtWith = new Map();

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isEmpty() {
    return this.#inputs.size === 0;
  }

  /** @returns {Record<string, string>} those that are filled in */
  get values() {
    const all = [...this.#inputs].map(([name, input]) => [name, input.value.trim()]);
    return Object.fromEntries(all.filter(([, value]) => value));
  }

  /** The fields as they stand, and the values that it was built with but has no field for. */
  get remembered() {
    const all = new Map(this.#builtWith);
    for (const [name, input] of this.#inputs) all.set(name, input.value);
    return all;
  }

  /**
   * @param {string | undefined} description
   * @param {Param[]} params
   * @param {Map<string, string>} values
   */
  build(description, params, values = new Map()) {
    this.#inputs.clear();
    this.#builtWith = values;
    const fields = params.map((param) => {
      const input = this.#makeInput(param);
      const help = `${param.name}: ${param.help}. It takes ${param.accepts}.`;
      input.value = values.get(param.name) ?? "";
      // A list that lacks the value would show nothing at all.
      if (!input.value) input.value = "";
      input.addEventListener("focus", () => fill(this.#help, help));
      this.#inputs.set(param.name, input);
      return field(param.name, set(input, { title: help }));
    });
    fill(this.#help);
    fill(this.element, hint(description), fields, this.#help);
  }

  /** @param {Param} param */
  #makeInput(param) {
    const unchanged = `(${param.default || "default"})`;
    if (param.type === "boolean" || param.type === "choice") {
      const choices = param.type === "boolean" ? ["true", "false"] : param.choices;
      /** @type {[string, string][]} */
      const options = choices.map((choice) => [choice, choice]);
      return select([["", unchanged], ...options], this.#onChange);
    }

    const input = html("input", { type: "text", placeholder: unchanged, spellcheck: "false", autocapitalize: "off" });
    input.addEventListener("change", this.#onChange);
    return input;
  }
}
