/** @import { Landmark } from "./types.js" */
import { button, enable } from "../common/controls.js";
import { fill, html, set } from "../common/dom.js";
import { count } from "../common/format.js";

/**
 * The nearest frame of a landmark, after or before `at`.
 * @param {Pick<Landmark, "frames">} landmark
 * @param {number} at
 * @param {1 | -1} direction
 * @returns {number | undefined}
 */
export function nearest({ frames }, at, direction) {
  const after = frames.findIndex((frame) => (direction > 0 ? frame > at : frame >= at));
  return frames[(after < 0 ? frames.length : after) - (direction > 0 ? 0 : 1)];
}

/** A button for each kind of frame that one can jump to. */
export class Jumps {
  element = html("div", { class: "row jumps", role: "group", "aria-label": "Jumps" });
  #onJump;
  /** @type {HTMLElement[]} */
  #buttons = [];
  #names = "";

  /** @param {(key: string) => void} onJump */
  constructor(onJump) {
    this.#onJump = onJump;
  }

  /**
   * @param {Landmark[]} landmarks
   * @param {number} at
   */
  show(landmarks, at) {
    // A button that was replaced between press and release would lose the click.
    if (landmarks.map(({ name }) => name).join() !== this.#names) this.#build(landmarks);
    landmarks.forEach(({ key, frames }, index) => {
      enable(this.#buttons[index], at < (frames.at(-1) ?? 0));
      set(this.#buttons[index], { title: `${count(frames.length)} in this search. Key: ${key}` });
    });
  }

  /** A search that is still to come may have any of them. */
  enableAll() {
    for (const control of this.#buttons) enable(control, true);
  }

  /** @param {Landmark[]} landmarks */
  #build(landmarks) {
    this.#names = landmarks.map(({ name }) => name).join();
    this.#buttons = landmarks.map(({ name, key }) =>
      button(name, () => this.#onJump(key), { "aria-label": `Next ${name}` }),
    );
    fill(this.element, html("span", { class: "hint" }, "Next"), this.#buttons);
  }
}
