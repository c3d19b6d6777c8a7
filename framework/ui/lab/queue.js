/** @import { ErrorBox } from "../common/controls.js" */

/** Changes of position wait for each other, so that a quick click or key starts from where the one before it led. */
export class Queue {
  #last = Promise.resolve();
  #error;

  /** @param {ErrorBox} error shows what a step throws */
  constructor(error) {
    this.#error = error;
  }

  /** @param {() => Promise<void>} step */
  add(step) {
    this.#last = this.#last.then(step).catch((error) => this.#error.show(error));
  }
}
