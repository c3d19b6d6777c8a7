/** @import { Game, GameRecord } from "../common/types.js" */
import { fill, html } from "../common/dom.js";
import { count } from "../common/format.js";
import { Replay } from "../common/replay.js";
import { MoveCharts } from "./move-charts.js";
import { nameOf } from "./names.js";

/** One stored game, to step through. Its `charts` stand apart, so that a page can give them more room. */
export class GameViewer {
  /** @type {GameRecord | null} */
  #record = null;
  /** @type {string[]} */
  #names = [];
  #about = html("div", { class: "stack" });
  #charts = new MoveCharts((ply) => this.#seek(ply));
  #replay;
  ply = 0;

  /** @param {Game} game */
  constructor(game) {
    this.#replay = new Replay(game, (ply) => this.#seek(ply));
    this.element = html("div", { class: "stack", hidden: true }, this.#replay.element, this.#about);
    this.charts = this.#charts.element;
  }

  /**
   * @param {GameRecord | null} record
   * @param {string[]} names of the first player and the second
   * @param {number} ply by default, its end
   */
  show(record, names, ply = record?.moves.length ?? 0) {
    this.#record = record;
    this.#names = names;
    this.element.hidden = !record;
    this.#seek(ply);
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    return this.#replay.transport.handleKey(event);
  }

  /** @param {number} ply */
  #seek(ply) {
    const record = this.#record;
    const names = this.#names;
    this.ply = ply;
    this.#charts.show(record, ply, names);
    if (!record) return;
    const { fault, moves } = record;
    const played =
      ply > 0 && `${ply <= record.opening_plies ? "opening move" : "move"} ${count(ply)}: ${moves[ply - 1]}`;
    this.#replay.show(record, ply, { names, remark: fault && ply === moves.length ? "by forfeit" : played || "" });
    const cause = fault?.message ? `: ${fault.message}` : ".";
    fill(
      this.#about,
      fault && html("p", { class: "notice" }, nameOf(names[fault.seat]), ` forfeits (${fault.kind})${cause}`),
    );
  }
}
