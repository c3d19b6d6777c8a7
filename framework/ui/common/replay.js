/** @import { Game, Line, Prompt } from "./types.js" */
import { Board } from "./board.js";
import { fill, html } from "./dom.js";
import { pieceCount, snapshot, statusText } from "./line.js";
import { pieceIcon } from "./pieces.js";
import { Transport } from "./transport.js";

/** A game on a board: its players, whose turn it is, and controls to step through it. */
export class Replay {
  #game;
  #players = html("div", { class: "players" });
  #status = html("p", { class: "status", role: "status" });

  /**
   * @param {Game} game
   * @param {(ply: number) => void} onSeek
   * @param {(target: number, byKey: boolean) => void} [onPick]
   * @param {HTMLElement} [underBoard]
   */
  constructor(game, onSeek, onPick, underBoard) {
    this.#game = game;
    this.board = new Board(game, onPick);
    this.transport = new Transport("move", onSeek);
    this.element = html(
      "div",
      { class: "stack replay", "--aspect": Math.min(Math.max(this.board.aspect, 0.6), 1.5) },
      this.#players,
      this.board.element,
      underBoard,
      this.#status,
      this.transport.element,
    );
  }

  /**
   * @param {Line} line
   * @param {number} ply
   * @param {{ names: string[], prompt?: Prompt, remark?: string }} extras
   */
  show(line, ply, { names, prompt, remark }) {
    const game = this.#game;
    const position = snapshot(line, ply);
    const over = ply === line.moves.length && line.result !== null;
    const { sides } = game;
    this.board.show(position, prompt);
    this.transport.show(ply, line.moves.length);
    fill(
      this.#players,
      names.map((name, side) =>
        html(
          "div",
          { class: !over && side === position.side ? "player to-move" : "player" },
          pieceIcon(game, side),
          html("bdi", { title: `${sides[side]}: ${name}` }, name),
          game.counts_pieces && html("b", { class: "discs" }, pieceCount(game, position.board, side)),
        ),
      ),
    );
    const status = statusText(game, line, ply);
    // A screen reader repeats the status each time that it is replaced.
    if (this.#status.textContent !== status + (remark ? ` · ${remark}` : ""))
      fill(this.#status, html("b", {}, status), remark && ` · ${remark}`);
  }
}
