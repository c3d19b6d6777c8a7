import { enable, iconButton } from "./controls.js";
import { fill, html } from "./dom.js";
import { count } from "./format.js";

/** First, previous, next, last and a slider, over the steps from 0 to a last one. */
export class Transport {
  #slider;
  #onSeek;
  #place = html("span", { class: "place" });
  #at = 0;
  #last = 0;

  /**
   * @param {string} noun what one step is called
   * @param {(step: number) => void} onSeek
   */
  constructor(noun, onSeek) {
    this.#onSeek = onSeek;
    this.#slider = html("input", { type: "range", min: 0, "aria-label": noun[0].toUpperCase() + noun.slice(1) });
    this.#slider.addEventListener("input", () => this.#seek(this.#slider.valueAsNumber));
    this.buttons = [
      iconButton("first", `First ${noun}`, () => this.#seek(0)),
      iconButton("previous", `Previous ${noun}`, () => this.#seek(this.#at - 1)),
      iconButton("next", `Next ${noun}`, () => this.#seek(this.#at + 1)),
      iconButton("last", `Last ${noun}`, () => this.#seek(this.#last)),
    ];
    this.element = html(
      "div",
      { class: "row transport" },
      html("div", { class: "joined" }, this.buttons),
      this.#slider,
      this.#place,
    );
  }

  /**
   * @param {number} at
   * @param {number} last
   */
  show(at, last) {
    this.#at = at;
    this.#last = last;
    this.#slider.max = String(last);
    this.#slider.value = String(at);
    this.buttons.forEach((button, index) => enable(button, index < 2 ? at > 0 : at < last));
    fill(this.#place, `${count(at)} / ${count(last)}`);
    // A label that grew would shrink the slider under the pointer.
    this.#place.style.minWidth = `${2 * count(last).length + 2}ch`;
  }

  /**
   * Steps with the arrow keys, Home and End.
   * @param {KeyboardEvent} event
   * @returns {boolean} whether it was one of those
   */
  handleKey(event) {
    const to = { ArrowLeft: this.#at - 1, ArrowRight: this.#at + 1, Home: 0, End: this.#last }[event.key];
    if (to !== undefined) this.#seek(to);
    return to !== undefined;
  }

  /** @param {number} step */
  #seek(step) {
    if (step >= 0 && step <= this.#last && step !== this.#at) this.#onSeek(step);
  }
}
