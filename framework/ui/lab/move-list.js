/** @import { Game, Line } from "../common/types.js" */
import { button } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { pieceIcon } from "../common/pieces.js";

/** The moves so far. The replay's slider does the same job for the keyboard, so Tab skips them. */
export class MoveList {
  element = html("ol", { class: "move-list", "aria-label": "Moves" });
  #onSeek;

  /** @param {(ply: number) => void} onSeek */
  constructor(onSeek) {
    this.#onSeek = onSeek;
  }

  /**
   * @param {Game} game
   * @param {Line} line
   * @param {number} ply
   */
  show(game, line, ply) {
    fill(
      this.element,
      line.moves.map((move, index) =>
        html(
          "li",
          { class: index >= ply && "ahead" },
          button([pieceIcon(game, (line.side + index) % 2), move], () => this.#onSeek(index + 1), {
            tabindex: -1,
            "aria-current": index + 1 === ply && "step",
            title: `Move ${index + 1}`,
          }),
        ),
      ),
    );
  }
}
