/** @import { Game, Line } from "../common/types.js" */
import { button } from "../common/controls.js";
import { html } from "../common/dom.js";
import { sideAt } from "../common/line.js";
import { pieceIcon } from "../common/pieces.js";

/**
 * A list item for each move so far. The replay's slider does the same job for the keyboard, so Tab skips them.
 * @param {Game} game
 * @param {Line} line
 * @param {number} ply
 * @param {(ply: number) => void} onSeek
 */
export function moveItems(game, line, ply, onSeek) {
  return line.moves.map((move, index) => {
    const label = [pieceIcon(game, sideAt(line, index)), move];
    const attributes = { tabindex: -1, "aria-current": index + 1 === ply && "step", title: `Move ${index + 1}` };
    const control = button(label, () => onSeek(index + 1), attributes);
    return html("li", { class: index >= ply && "ahead" }, control);
  });
}
