// What the numbers of a trace say about the true values, and how they are written. All are from the first player's side.
/** @import { Frame, Trace } from "./trace.js" */
import { count, valueText } from "../common/format.js";
import { Flag, Phase } from "./trace.js";

/**
 * The true value is `value`, or with a `bound`, at least or at most that.
 * @typedef {{ value: number, bound: "" | "≥" | "≤" }} Finding
 * @typedef {{ alpha: number, beta: number }} Window
 */

const winBonus = 1e6;

/**
 * Only a value strictly inside the window is exact.
 * @param {number} value
 * @param {Window} window
 * @returns {Finding}
 */
function against(value, { alpha, beta }) {
  if (alpha >= beta) return { value, bound: "" };
  return { value, bound: value <= alpha ? "≤" : value >= beta ? "≥" : "" };
}

/**
 * What a node returns at a "done" frame, or a move at a "child" frame.
 * @param {Trace} trace
 * @param {number} at
 * @returns {Finding}
 */
export function findingAt(trace, at) {
  const frame = trace.frame(at);
  const { phase, flags, value } = frame;
  if (phase === Phase.child)
    return trace.frame(at - 1).phase === Phase.done ? findingAt(trace, at - 1) : against(value, frame);
  if (flags & Flag.leaf) return { value, bound: "" };
  // A search may stop early without a window. The moves left out could only be better for the side to move.
  const maximizes = trace.maximizes(at);
  if (flags & Flag.cutoff && (!trace.hasWindow || zoneOf(frame, maximizes) !== "cut"))
    return { value, bound: maximizes ? "≥" : "≤" };
  // The window at entry counts, even if the table narrowed it: a value between the two is pinned from both sides.
  return against(value, trace.frame(trace.nodeOf(at)));
}

/**
 * The value that a frame is about, if there is one. At an "update" frame it is that of the best move so far.
 * @param {Trace} trace
 * @param {number} at
 */
export function findingShownAt(trace, at) {
  const { phase, move, value } = trace.frame(at);
  if (phase <= Phase.enter) return undefined;
  if (phase !== Phase.update) return findingAt(trace, at);
  const node = trace.nodeOf(at);
  const best = trace.attemptsOf(node).filter((attempt) => attempt.move === move && attempt.end < at);
  const findings = best.map(({ end }) => findingAt(trace, end)).filter((finding) => finding.value === value);
  return findings.at(-1) ?? against(value, trace.frame(node));
}

/**
 * A node's window shrinks between its entry and its first move, if the table has a bound for it.
 * @param {Trace} trace
 * @param {number} at
 * @returns {Window}
 */
export function windowAt(trace, at) {
  const frame = trace.frame(at);
  const next = frame.phase === Phase.enter && trace.frame(trace.framesOf(at)[1] ?? at);
  return next && next.phase === Phase.child ? next : frame;
}

/**
 * Where a child's value falls.
 * @param {Frame} frame
 * @param {boolean} maximizes
 * @returns {"cut" | "update" | "no update"}
 */
export function zoneOf({ alpha, beta, value }, maximizes) {
  if (maximizes ? value >= beta : value <= alpha) return "cut";
  return (maximizes ? value > alpha : value < beta) ? "update" : "no update";
}

/**
 * Whether a search from the root has a window around a guessed value.
 * @param {Trace} trace
 * @param {number} round the frame that begins it
 */
export const isAspiration = (trace, round) => round < trace.last && (trace.frame(round + 1).flags & Flag.guessed) !== 0;

/**
 * Whether the search chose a null window here, as against handing down the one that it had.
 * @param {Trace} trace
 * @param {number} node or the frame that begins a round
 */
export function opensNullWindow(trace, node) {
  const { alpha, beta, flags } = trace.frame(node);
  if (trace.path(node).length === 1) {
    const round = trace.frame(node).phase === Phase.round ? node : node - 1;
    if (isAspiration(trace, round)) return false;
    const surroundsKnownValue = round > 0 && Math.abs(trace.frame(round - 1).value - (alpha + beta) / 2) < 1e-7;
    return alpha < beta && beta - alpha <= 1.001 && !surroundsKnownValue;
  }
  if (flags & Flag.guessed) return true;
  const parent = trace.frame(node - 1);
  if (parent.phase !== Phase.update) return false;
  if (trace.maximizes(node - 1)) return alpha === parent.alpha && beta < parent.beta;
  return beta === parent.beta && alpha > parent.alpha;
}

/** @type {(trace: Trace, at: number) => boolean} */
export const inNullWindow = (trace, at) => trace.path(at).some((node) => opensNullWindow(trace, node));

/**
 * A number of the trace. The edge of a window may lie beside a win, where no value can be.
 * @param {Trace} trace
 * @param {number} number
 */
export function numberText(trace, number) {
  const size = Math.abs(number);
  if (size < 1e5 || !Number.isFinite(size)) return valueText(number);
  const largestWin = Math.max(winBonus + trace.about.max_score, Math.floor(trace.largestValue));
  const win = Math.sign(number) * Math.min(Math.max(Math.round(size), winBonus + 1), largestWin);
  const hasName = /^[a-z]/.test(valueText(win));
  if (hasName && win === number) return valueText(win);
  const isValue = trace.leafValues.has(number) || size < winBonus;
  if (hasName && !isValue) return `${number > win ? "above" : "below"} ${valueText(win)}`;
  return (number > 0 ? "+" : "−") + count(size);
}

/**
 * The edges of a window, which may be too close for their digits to differ.
 * @param {Trace} trace
 * @param {Window} window
 * @returns {{ alpha: string, beta: string }}
 */
export function windowTexts(trace, window) {
  const [alpha, beta] = [window.alpha, window.beta].map((edge) => numberText(trace, edge));
  if (alpha !== beta || window.alpha >= window.beta) return { alpha, beta };
  return trace.leafValues.has(window.beta) ? { alpha: "just below β", beta } : { alpha, beta: "just above α" };
}

/** @type {(trace: Trace, finding: Finding) => string} */
export const findingText = (trace, { value, bound }) => `${bound} ${numberText(trace, value)}`.trim();

/** @type {(trace: Trace, finding: Finding) => string} */
export const findingWords = (trace, { value, bound }) =>
  ({ "≥": "at least ", "≤": "at most ", "": "" })[bound] + numberText(trace, value);

/**
 * Its classes. A bound favours a side only if every value beyond it does, and is never level.
 * @param {Finding} finding
 */
export function toneOf({ value, bound }) {
  const side = value > 0 && bound !== "≤" ? "tone-first" : value < 0 && bound !== "≥" ? "tone-second" : "";
  return bound ? `is-bound ${side}` : side || "tone-draw";
}
