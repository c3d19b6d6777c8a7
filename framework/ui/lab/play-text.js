// What the Play view says of the moves just made.
/** @import { Game, Line } from "../common/types.js" */
/** @import { Answer } from "./types.js" */
import { counted, duration, valueText } from "../common/format.js";
import { choicesBefore, sideAt } from "../common/line.js";

const noticeableStartSeconds = 1;

/**
 * @param {string} name
 * @param {Answer} answer
 */
export function answerText(name, { move, value, nodes, playouts, depth, seconds, start_seconds: starting }) {
  const work = [
    value !== null && `value ${valueText(value)}`,
    depth && `depth ${depth}`,
    nodes && counted(nodes, "node"),
    playouts && counted(playouts, "playout"),
    duration(seconds),
  ];
  const played = `${name} played ${move} (${work.filter(Boolean).join(", ")})`;
  if (starting < noticeableStartSeconds) return played;
  return `${played}. It took ${duration(starting)} to start, and the lab starts it again for each move.`;
}

/**
 * The passes that were made for people since one of them last chose a move. An AI answers a pass too soon for the
 * status to be read.
 * @param {Game} game
 * @param {Line} line
 * @param {number} ply
 * @param {(ply: number) => boolean} isHumanAt
 */
export function passText(game, line, ply, isHumanAt) {
  const lastChoice = choicesBefore(line, ply).filter(isHumanAt).at(-1) ?? -1;
  const passes = line.passes.filter((at) => at > lastChoice && at < ply && isHumanAt(at));
  if (!passes.length) return "";
  const occasions = passes.map((at) => (at ? `after ${line.moves[at - 1]}` : "at the start"));
  return `${game.sides[sideAt(line, passes[0])]} had to pass ${occasions.join(" and ")}: there was no legal move.`;
}
