// The address's fragment, which holds the view, the game and the position.
/** @import { Place, ViewName } from "./types.js" */

// Browsers allow a page about ten changes a second; past that Chromium drops them and Safari throws.
const pauseMs = 150;

export class Address {
  /** @type {string | null} */
  #unwritten = null;
  #pausing = false;

  /** @param {() => void} onNavigate */
  constructor(onNavigate) {
    addEventListener("popstate", () => (this.#unwritten = null));
    addEventListener("hashchange", onNavigate);
  }

  /** @returns {{ view: string, game: string, place?: Place }} */
  read() {
    const [view, query] = location.hash.slice(1).split("?");
    const fields = new URLSearchParams(query);
    const place = { board: fields.get("board") ?? "", moves: fields.get("moves")?.split(" ") ?? [] };
    return { view, game: fields.get("game") ?? "", place: query ? place : undefined };
  }

  /**
   * @param {ViewName} view
   * @param {string} game
   * @param {Place} place
   */
  write(view, game, { board, moves }) {
    const fields = Object.entries({ game, board, moves: moves.join(" ") }).filter(([, text]) => text);
    this.#unwritten = view === "results" ? "#results" : `#${view}?${new URLSearchParams(fields)}`;
    if (!this.#pausing) this.#writeAndPause();
  }

  /** Keeps the present address for the Back button. */
  push() {
    this.#flush();
    history.pushState(null, "");
  }

  #writeAndPause() {
    this.#pausing = this.#unwritten !== null;
    this.#flush();
    if (this.#pausing) setTimeout(() => this.#writeAndPause(), pauseMs);
  }

  #flush() {
    if (this.#unwritten !== null) history.replaceState(null, "", this.#unwritten);
    this.#unwritten = null;
  }
}
