// The words for the search as a whole: its rounds of deepening, the passes of MTD(f) and of aspiration, and its end.
/** @import { Trace } from "./trace.js" */
import { Flag } from "./trace.js";
import { findingAt, findingWords, isAspiration, numberText, opensNullWindow, windowTexts } from "./trace-bounds.js";

/** @typedef {(string | false)[]} Sentences */

/**
 * The searches from the root to the present depth that have begun by frame `at`, and what those that ended have shown.
 * @param {Trace} trace
 * @param {number} at
 */
function passesAt(trace, at) {
  const begun = trace.rounds.filter((round) => round <= at);
  const first = begun.map((round) => (trace.frame(round).flags & Flag.newCount) !== 0).lastIndexOf(true);
  const starts = begun.slice(first);
  const ends = starts.map((round) => (round < trace.last ? trace.endOf(round + 1) : Infinity));
  const findings = ends.filter((end) => end <= at).map((end) => findingAt(trace, end));
  const known = (/** @type {string} */ without) =>
    findings.filter(({ bound }) => bound !== without).map(({ value }) => value);
  return {
    starts,
    findings,
    lower: Math.max(...known("≤")),
    upper: Math.min(...known("≥")),
    depth: trace.about.round_depths[begun.length - 1],
    isFirstRound: first === 0,
  };
}

/** @param {number} depth */
const reach = (depth) => (depth < 0 ? "to the end of the game" : `to depth ${depth}`);

/**
 * A null window has the guess on one edge.
 * @param {Trace} trace
 * @param {number} round
 */
function questionOf(trace, round) {
  const { alpha, beta } = trace.frame(round);
  const previous = passesAt(trace, round).findings.at(-1)?.value;
  const [near, far] = trace.maximizes(round) ? [alpha, beta] : [beta, alpha];
  const [beyond, reaching] = trace.maximizes(round) ? ["more than", "at least"] : ["less than", "at most"];
  const guess = numberText(trace, previous === near ? near : far);
  return `tests the guess ${guess} with a null window: is the value ${previous === near ? beyond : reaching} ${guess}?`;
}

/**
 * @param {Trace} trace
 * @param {number} at the frame that begins a search from the root
 * @returns {Sentences}
 */
export function narrateRound(trace, at) {
  const { starts, lower, upper, depth } = passesAt(trace, at);
  const opening =
    at === 0
      ? `The search is about to start, ${reach(depth)}.`
      : starts.length === 1 && `A deeper round starts, ${reach(depth)}, and so does the count.`;
  const { alpha, beta } = windowTexts(trace, trace.frame(at));
  if (isAspiration(trace, at) && starts.length > 1)
    return [`The root is searched again, with a wider window: from ${alpha} to ${beta}.`];
  if (isAspiration(trace, at))
    return [opening, `The value is expected near the last round's, so the window is only from ${alpha} to ${beta}.`];
  if (lower >= upper) return ["The value is known, so one more pass finds every move that reaches it."];
  if (opensNullWindow(trace, at)) return [opening, `Pass ${starts.length} ${questionOf(trace, at)}`];
  return [opening || `Pass ${starts.length} starts, with a window from ${alpha} to ${beta}.`];
}

/**
 * Nothing unless the pass tested a guess.
 * @param {Trace} trace
 * @param {number} at the frame at which the root returns
 * @returns {Sentences | false}
 */
export function narratePassResult(trace, at) {
  const finding = findingAt(trace, at);
  if (isAspiration(trace, trace.nodeOf(at) - 1)) {
    const value = findingWords(trace, finding);
    if (!finding.bound) return [`The value, ${value}, lies inside the aspiration window, so it is exact.`];
    return [`The value is ${value}, at or beyond the edge of the aspiration window, so that is only a bound.`];
  }
  if (!finding.bound || !opensNullWindow(trace, trace.nodeOf(at))) return false;
  const { lower, upper } = passesAt(trace, at);
  const isYes = (finding.bound === "≥") === trace.maximizes(at);
  const answer = `${isYes ? "Yes" : "No"}: the value is ${findingWords(trace, finding)}.`;
  const value = numberText(trace, finding.value);
  if (lower >= upper) return [answer, `The bounds have met, so it is exactly ${value}.`];
  const goesOn = at < trace.last && !(trace.frame(at + 1).flags & Flag.newCount);
  return [answer, goesOn && `The next guess is ${value}.`];
}

/**
 * The last frame's sentences, with the reason why it is the last.
 * @param {Trace} trace
 * @param {Sentences} sentences
 * @returns {Sentences}
 */
export function narrateEnding(trace, sentences) {
  const { limit, spent, move, depth } = trace.about;
  if (limit) return [...sentences, "The recording ends here, before the search does."];
  if (!spent) return [...sentences, `The AI plays ${move}.`];
  const cause = spent === "time" ? "Time is up" : "The node limit is reached";
  const latest = passesAt(trace, trace.last);
  if (!depth) {
    const isEarly = latest.isFirstRound && !latest.findings.length;
    return [`${cause}${isEarly ? " before any round has ended" : ""}.`, `The AI plays ${move}.`];
  }
  const isDropped = latest.depth !== depth && (latest.depth >= 0 || latest.findings.length < latest.starts.length);
  return [
    isDropped ? `${cause}, so the unfinished round ${reach(latest.depth)} is dropped.` : `${cause}.`,
    `The AI plays ${move}, its choice at depth ${depth}.`,
  ];
}
