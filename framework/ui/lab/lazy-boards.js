/** @import { Game } from "../common/types.js" */
import { html } from "../common/dom.js";
import { smallBoard } from "../common/pieces.js";

const drawnAtOnce = 64;

/** Small boards for a list. A large game has a thousand, so most are drawn only when they come into sight. */
export class LazyBoards {
  #game;
  #count = 0;
  /** @type {WeakMap<Element, () => Element>} */
  #waiting = new WeakMap();
  #observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      this.#observer.unobserve(target);
      target.replaceWith(this.#waiting.get(target)?.() ?? target);
    }
  });

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** Forgets the boards of the last list. */
  clear() {
    this.#observer.disconnect();
    this.#count = 0;
  }

  /**
   * @param {string} board
   * @param {number[]} last
   */
  make(board, last) {
    const draw = () => smallBoard(this.#game, board, last);
    if (++this.#count <= drawnAtOnce) return draw();
    const room = html("i", { class: "small-board" });
    this.#waiting.set(room, draw);
    this.#observer.observe(room);
    return room;
  }
}
