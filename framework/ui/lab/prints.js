/** @import { Printed } from "./types.js" */
import { html } from "../common/dom.js";

const mostEntries = 50;

/** What AIs have printed, the latest last. It takes no room until there is something. */
export class Prints {
  #log = html("div", { class: "log", tabindex: 0, role: "log", "aria-label": "Printed", "aria-live": "off" });
  element = html("details", { class: "prints", open: true, hidden: true }, html("summary", {}, "Printed"), this.#log);

  /**
   * Waits for an AI's reply, and notes what came with it or with its failure.
   * @template {Printed} T
   * @param {string} heading
   * @param {Promise<T>} reply
   */
  async note(heading, reply) {
    try {
      this.#add(heading, await reply);
    } catch (error) {
      this.#add(heading, /** @type {Printed} */ (error));
    }
    return reply;
  }

  /**
   * @param {string} heading
   * @param {Printed} printed
   */
  #add(heading, { output }) {
    if (!output) return;
    this.#log.append(html("div", {}, html("b", {}, heading), html("pre", {}, output)));
    if (this.#log.childElementCount > mostEntries) this.#log.firstElementChild?.remove();
    this.element.hidden = false;
    this.#log.scrollTop = this.#log.scrollHeight;
  }
}
