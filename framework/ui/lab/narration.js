// What happens in a frame, in words. Values are from the first player's side.
/** @import { Game } from "../common/types.js" */
/** @import { Trace } from "./trace.js" */
import { narrateEnding, narratePassResult, narrateRound } from "./narration-rounds.js";
import { shortcutArrival, shortcutPause, shortcutResult } from "./narration-shortcuts.js";
import { Flag, Phase } from "./trace.js";
import {
  findingAt,
  findingShownAt,
  findingWords,
  inNullWindow,
  numberText,
  opensNullWindow,
  windowAt,
  windowTexts,
  zoneOf,
} from "./trace-bounds.js";

/** The sentences for a frame within a node. */
class Narrator {
  /**
   * @param {Game} game
   * @param {Trace} trace
   * @param {number} at
   */
  constructor(game, trace, at) {
    this.game = game;
    this.trace = trace;
    this.at = at;
    this.frame = trace.frame(at);
    this.path = trace.path(at);
    this.position = trace.positionOf(trace.nodeOf(at));
    this.maximizes = trace.maximizes(at);
    this.own = this.maximizes ? "α" : "β";
    this.other = this.maximizes ? "β" : "α";
    this.isNull = inNullWindow(trace, at);
    this.move = this.nameOf(at);
    const finding = findingShownAt(trace, at);
    this.value = finding && findingWords(trace, finding);
  }

  /** @param {number} at */
  nameOf(at) {
    const name = this.trace.about.move_names[this.trace.frame(at).move];
    return this.game.by_column ? name?.replace(/^\d/, "column $&") : name;
  }

  /** @param {number} at */
  startsResearch(at) {
    if (at > this.trace.last) return false;
    const { phase, flags } = this.trace.frame(at);
    return phase === Phase.enter && (flags & Flag.research) !== 0;
  }

  enter() {
    if (this.path.length === 1) return ["The search enters the root.", this.narrowing()];
    const { side, over } = this.position;
    const movesAgain = !over && side === this.trace.positionOf(this.path[this.path.length - 2]).side;
    return [
      shortcutArrival(this) || this.arrival(),
      movesAgain && `${this.game.sides[side]} moves again.`,
      this.narrowing(),
    ];
  }

  arrival() {
    const { trace, at, move, frame } = this;
    if (frame.flags & Flag.research) return `${move} is searched again, with a wider window, to find its value.`;
    if (!opensNullWindow(trace, at)) return `The search tries ${move}${this.isNull ? ", within the null window" : ""}.`;
    const test = trace.maximizes(at - 1)
      ? `more than ${numberText(trace, frame.alpha)}`
      : `less than ${numberText(trace, frame.beta)}`;
    return `The search tries ${move} with a null window, which prunes more but only asks: is it worth ${test}?`;
  }

  narrowing() {
    const { trace, frame } = this;
    const window = windowAt(trace, this.at);
    const [before, now] = [frame, window].map((each) => windowTexts(trace, each));
    const changes = [
      window.alpha > frame.alpha && `α rises from ${before.alpha} to ${now.alpha}`,
      window.beta < frame.beta && `β falls from ${before.beta} to ${now.beta}`,
    ].filter(Boolean);
    return changes.length > 0 && `A bound in the table narrows the window: ${changes.join(", and ")}.`;
  }

  child() {
    const { trace, own, other } = this;
    const returns = `${this.move} comes back with ${this.value}`;
    if (!trace.hasWindow) return [`${returns}.`];
    if (this.startsResearch(this.at + 2))
      return [`${returns}, which beats ${own}.`, "The null window only asked whether it does, not by how much."];
    const zone = zoneOf(this.frame, this.maximizes);
    if (zone === "update") return [`${returns}, which lies inside the window.`];
    if (zone === "no update") return [`${returns}, which is no better than ${own}.`];
    if (this.isNull) return [`${returns}, which reaches ${other}: that is all the null window asks.`];
    const entry = trace.frame(trace.nodeOf(this.at));
    if (zoneOf({ ...entry, value: this.frame.value }, this.maximizes) !== "cut")
      return [`${returns}, which reaches ${other}: the table rules out anything better.`];
    const reason = this.path.length > 1 ? "the opponent will not allow this" : "the search looks for nothing better";
    return [`${returns}, which reaches ${other}: ${reason}.`];
  }

  update() {
    const { trace, at, frame, own } = this;
    if (this.startsResearch(at + 1)) return [`${own} stays for now: ${this.nameOf(at + 1)} must be searched again.`];
    const best = `The best so far is ${this.move}, with ${this.value}`;
    if (!trace.hasWindow) return [`${best}.`];
    const edge = this.maximizes ? "alpha" : "beta";
    if (trace.frame(at - 1)[edge] === frame[edge]) return [`${best}, and ${own} stays.`];
    const goal = frame[edge] === frame.value ? "to meet it" : "to just short of it, so that a tie will show";
    return [`${best}, and ${own} ${this.maximizes ? "rises" : "falls"} ${goal}.`];
  }

  done() {
    const { flags } = this.frame;
    const { bound } = findingAt(this.trace, this.at);
    const returns = `returns ${this.value}`;
    if (flags & Flag.tableHit) {
      const enough = bound && "A bound is enough, as it lies outside the window.";
      return [`Table hit: this position was searched before, so it ${returns} at once.`, enough];
    }
    if (flags & Flag.repetition) return [`This position has occurred before, so it ${returns} as a repetition.`];
    if (flags & Flag.leaf)
      return [`${this.position.over ? "The game is over" : "The depth limit is reached"}: this leaf ${returns}.`];
    if (flags & Flag.cutoff && bound) return [`Cutoff: it ${returns}, a bound, since its other moves are pruned.`];
    if (flags & Flag.cutoff)
      return [`Cutoff: it ${returns}.`, "That is exact, as the table rules out anything better."];
    if (!bound) return [`The node ${returns}.`];
    const cause = (bound === "≥") === this.maximizes ? `A move reached ${this.other}` : `No move beat ${this.own}`;
    return [`${cause}, so the node ${returns}, a bound.`];
  }
}

/**
 * @param {Game} game
 * @param {Trace} trace
 * @param {number} at
 */
function sentencesAt(game, trace, at) {
  const { phase } = trace.frame(at);
  if (phase === Phase.round) return narrateRound(trace, at);
  const narrator = new Narrator(game, trace, at);
  if (phase === Phase.enter) return narrator.enter();
  if (phase === Phase.child) return shortcutResult(narrator) || narrator.child();
  if (phase === Phase.update) return shortcutPause(narrator) || narrator.update();
  return (narrator.path.length === 1 && narratePassResult(trace, at)) || narrator.done();
}

/**
 * @param {Game} game
 * @param {Trace} trace
 * @param {number} at
 */
export function narrate(game, trace, at) {
  const sentences = sentencesAt(game, trace, at);
  return (at === trace.last ? narrateEnding(trace, sentences) : sentences).filter(Boolean).join(" ");
}
