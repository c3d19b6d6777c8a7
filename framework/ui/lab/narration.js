// What happens in a frame, in words. Values are from the first player's side.
/** @import { Game } from "../common/types.js" */
/** @import { Frame, Trace } from "./trace.js" */
import { valueText } from "../common/format.js";
import { Flag, Phase } from "./trace.js";

/**
 * @param {Frame} frame
 * @param {boolean} maximizes
 * @returns {"cut" | "update" | "no update"}
 */
function zoneOf({ alpha, beta, value }, maximizes) {
  if (maximizes ? value >= beta : value <= alpha) return "cut";
  return (maximizes ? value > alpha : value < beta) ? "update" : "no update";
}

/**
 * @param {Frame} frame
 * @param {boolean} gameOver
 */
function narrateDone({ flags, value }, gameOver) {
  const returns = `returns ${valueText(value)}`;
  if (flags & Flag.tableHit) return `Table hit: this position was searched before, so it ${returns} at once.`;
  if (flags & Flag.repetition) return `This position has occurred before, so it ${returns} as a repetition.`;
  if (flags & Flag.leaf)
    return `${gameOver ? "The game is over" : "The depth limit is reached"}: this leaf ${returns}.`;
  return flags & Flag.cutoff ? `Cutoff: it ${returns}, and its other moves are pruned.` : `The node ${returns}.`;
}

/**
 * @param {Game} game
 * @param {Trace} trace
 * @param {number} at the frame that enters a node below the root
 */
function narrateExtraTurn(game, trace, at) {
  const [before, now] = trace
    .path(at)
    .slice(-2)
    .map((node) => trace.positionOf(node));
  return before.side === now.side && !now.over ? ` ${game.sides[now.side]} moves again.` : "";
}

/**
 * @param {Game} game
 * @param {Trace} trace
 * @param {number} at
 */
export function narrate(game, trace, at) {
  const frame = trace.frame(at);
  const { side, over } = trace.positionOf(trace.nodeOf(at));
  const name = trace.about.move_names[frame.move];
  const move = game.by_column ? name?.replace(/^\d/, "column $&") : name;
  const value = valueText(frame.value);
  const [own, other] = side === 0 ? ["α", "β"] : ["β", "α"];
  const zone = zoneOf(frame, side === 0);
  switch (frame.phase) {
    case Phase.round:
      if (at === 0) return "The search is about to start.";
      return frame.flags & Flag.newCount ? "A deeper round starts, and so does the count." : "Another pass starts.";
    case Phase.enter:
      if (!move) return "The search enters the root.";
      return frame.flags & Flag.research
        ? `${move} is searched again, with a wider window.`
        : `The search tries ${move}.${narrateExtraTurn(game, trace, at)}`;
    case Phase.child:
      return `${move} comes back with ${value}, which ${
        {
          cut: `reaches ${other}: the opponent will not allow this.`,
          update: "lies inside the window.",
          "no update": `is no better than ${own}.`,
        }[zone]
      }`;
    case Phase.update: {
      const before = trace.frame(at - 1);
      const moved = before.alpha !== frame.alpha || before.beta !== frame.beta;
      const change = moved ? `${side === 0 ? "rises" : "falls"} to meet it` : "stays";
      return `The best so far is ${value}${move ? `, by ${move}` : ""}, and ${own} ${change}.`;
    }
    default:
      return (
        narrateDone(frame, over) + (at === trace.last && !trace.about.limit ? ` The AI plays ${trace.about.move}.` : "")
      );
  }
}
