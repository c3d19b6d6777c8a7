/** @import { Fields, LabGame } from "./types.js" */
import { html } from "../common/dom.js";
import { AiPicker, defaultAi, restorePickers } from "./ai-picker.js";

const fieldNames = ["first", "second"];

/** Who plays each side: a human or an AI. */
export class Seats {
  #usual;

  /**
   * @param {LabGame} game
   * @param {() => void} onChange
   */
  constructor({ sides, ais }, onChange) {
    this.#usual = ["", defaultAi(ais)];
    this.pickers = sides.map((side, seat) => {
      const label = `${side} (${fieldNames[seat]})`;
      return new AiPicker({ label, ais, initial: this.#usual[seat], nobody: "Human" }, onChange);
    });
    const elements = this.pickers.map(({ element }) => element);
    this.element = html("div", { class: "seats" }, elements);
  }

  get names() {
    return this.pickers.map(({ text }) => text || "Human");
  }

  /** @returns {Fields} both always, since another lab may start with other seats */
  get fields() {
    return Object.fromEntries(this.pickers.map(({ setting }, seat) => [fieldNames[seat], setting]));
  }

  /**
   * @param {Fields} fields
   * @returns {string} what could not be restored
   */
  restore(fields) {
    return restorePickers(this.pickers.map((picker, seat) => [picker, fields[fieldNames[seat]] ?? this.#usual[seat]]));
  }
}
