// The words for late move reductions and ProbCut, which search a move less deeply before they decide about it.
/** @import { Trace } from "./trace.js" */
/** @import { Sentences } from "./narration-rounds.js" */
import { Flag, Phase } from "./trace.js";
import { numberText } from "./trace-bounds.js";

/**
 * @typedef {object} Step what the narrator knows of a frame
 * @property {Trace} trace
 * @property {number} at
 * @property {string} move
 * @property {string | undefined} value
 */

/**
 * The search of a move that ended last before this frame of its parent, if that was a shortcut's.
 * @param {Trace} trace
 * @param {number} parent
 * @param {number} at
 */
function shortcutBefore(trace, parent, at) {
  const attempt = trace
    .attemptsOf(parent)
    .filter(({ end }) => end < at)
    .at(-1);
  if (attempt?.node === undefined || attempt.move !== trace.frame(at).move) return undefined;
  const { flags } = trace.frame(attempt.node);
  return flags & Flag.reduced ? { isProbe: (flags & Flag.guessed) !== 0 } : undefined;
}

/**
 * A probe's window lies beyond one edge of its parent's.
 * @param {Trace} trace
 * @param {number} probe
 */
function questionOf(trace, probe) {
  const { alpha, beta } = trace.frame(probe);
  const parent = trace.frame(trace.path(probe).at(-2) ?? probe);
  const now = trace.frame(probe - 1).phase === Phase.update ? trace.frame(probe - 1) : parent;
  const asksHigh = beta > now.beta || (beta === now.beta && alpha > now.alpha);
  return { asksHigh, text: asksHigh ? `at least ${numberText(trace, beta)}` : `at most ${numberText(trace, alpha)}` };
}

/**
 * @param {Step} step a frame that enters a node below the root
 * @returns {string | false}
 */
export function shortcutArrival({ trace, at, move }) {
  const { flags } = trace.frame(at);
  if (flags & Flag.reduced && flags & Flag.guessed) {
    const { asksHigh, text } = questionOf(trace, at);
    const place = asksHigh ? "well above β" : "well below α";
    return `ProbCut probes ${move} with a shallow search, which only asks: is it worth ${text}, ${place}?`;
  }
  if (flags & Flag.reduced) return `${move} comes late in the order, so it gets a shallower search: a reduction.`;
  const follows = shortcutBefore(trace, trace.path(at).at(-2) ?? at, at);
  return follows !== undefined && `The shortcut did not settle ${move}, so it is searched to the full depth.`;
}

/**
 * @param {Step} step a frame at which a move has a value
 * @returns {Sentences | false}
 */
export function shortcutResult({ trace, at, move, value }) {
  const before = trace.frame(at - 1);
  if (before.phase !== Phase.done) {
    if (!shortcutBefore(trace, trace.nodeOf(at), at)?.isProbe) return false;
    return [
      `ProbCut trusts the probe and leaves out the deep search: ${move} counts as ${value}.`,
      "That may be wrong.",
    ];
  }
  if (!(before.flags & Flag.reduced)) return false;
  const returns = `The shallow search of ${move} comes back with ${value}`;
  const { value: number, alpha, beta } = trace.frame(at);
  if (before.flags & Flag.guessed) {
    const probe = trace.nodeOf(at - 1);
    const window = trace.frame(probe);
    const isFarOut = questionOf(trace, probe).asksHigh ? number >= window.beta : number <= window.alpha;
    return [`${returns}, which is ${isFarOut ? "" : "not "}that far outside the window.`];
  }
  const [own, isBetter] = trace.maximizes(at) ? ["α", number > alpha] : ["β", number < beta];
  if (isBetter) return [`${returns}, which beats ${own}.`, "A surprise like that must be checked."];
  return [`${returns}, no better than ${own}.`, "The search believes that, although it may be wrong."];
}

/**
 * @param {Step} step a frame at which a node is updated
 * @returns {Sentences | false}
 */
export function shortcutPause({ trace, at }) {
  const followsShortcut =
    at >= 2 && trace.frame(at - 2).phase === Phase.done && trace.frame(at - 2).flags & Flag.reduced;
  if (!followsShortcut || at === trace.last) return false;
  const next = trace.frame(at + 1);
  const goesOn = next.phase !== Phase.done && next.move === trace.frame(at - 1).move;
  return goesOn && ["Nothing changes yet: a shallow value is not the move's own."];
}
