import { field } from "../common/controls.js";
import { html } from "../common/dom.js";

const usualSeed = "1";
const largestSeed = 2n ** 64n - 1n;

/** A seed stays text from here to the server, since a number in JavaScript has only 53 bits. */
export class SeedField {
  #input = html("input", { type: "text", inputmode: "numeric", value: usualSeed, size: 20 });
  element = field("Seed", this.#input);
  /** As it was last entered, which a half-typed number does not change. */
  text = usualSeed;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#input.addEventListener("change", () => {
      this.text = this.#input.value.trim();
      onChange();
    });
  }

  get isUsual() {
    return this.text === usualSeed;
  }

  restore(text = usualSeed) {
    this.text = text;
    this.#input.value = text;
  }

  /** Throws if it is no seed. */
  read() {
    if (/^\d+$/.test(this.text) && BigInt(this.text) <= largestSeed) return this.text;
    throw new Error(`The seed must be a whole number from 0 to ${largestSeed}.`);
  }
}
