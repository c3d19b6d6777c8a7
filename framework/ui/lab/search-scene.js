/** @import { Landmark, LabGame, MoveNote, Scene } from "./types.js" */
import { fill, html } from "../common/dom.js";
import { compact, count } from "../common/format.js";
import { pieceIcon } from "../common/pieces.js";
import { narrate } from "./narration.js";
import { numberLine } from "./number-line.js";
import { drawSearchTree } from "./search-tree.js";
import { Phase, Trace } from "./trace.js";
import { findingAt, findingText } from "./trace-bounds.js";

const phaseNames = ["enter", "child's value", "update", "done"];

/** @param {number} ratio of visited nodes, which good pruning makes too small for one decimal */
function ratioText(ratio) {
  if (ratio === 0 || ratio >= 0.0005) return `${(100 * ratio).toFixed(1)}%`;
  return ratio < 1e-6 ? "<0.0001%" : `${(100 * ratio).toPrecision(1)}%`;
}

/**
 * A tree search, drawn at any frame.
 * @implements {Scene}
 */
export class SearchScene {
  #game;
  #trace;

  /**
   * @param {LabGame} game
   * @param {ArrayBuffer} buffer
   */
  constructor(game, buffer) {
    this.#game = game;
    this.#trace = new Trace(buffer);
    const { last, about, landmarks } = this.#trace;
    this.last = last;
    this.limit = about.limit;
    /** @type {Landmark[]} */
    this.landmarks = [
      { name: "cutoff", key: "c", frames: landmarks.cutoff },
      { name: "table hit", key: "t", frames: landmarks.tableHit },
      { name: "re-search", key: "r", frames: landmarks.research },
    ];
    if (landmarks.shortcut.length) this.landmarks.push({ name: "shortcut", key: "u", frames: landmarks.shortcut });
    /** @type {Scene["legend"]} */
    this.legend = {
      swatches: [
        ["fill-pruned", "Pruned"],
        ["table-hit", "Table hit"],
      ],
      text:
        `Values are from ${game.sides[0]}'s side. One with ≥ or ≤ is only a bound, and its node is not filled in. ` +
        "Total counts the nodes that plain minimax would have visited by now.",
    };
  }

  /** @type {Scene["figures"]} */
  figures(at) {
    const { visited, pruned, total, ratio } = this.#trace.counters(at);
    const about = this.#trace.about.exact || !pruned ? "" : "~";
    // The last digits of a large estimate would mean nothing.
    const size = about && total >= 1e7 ? compact : count;
    return {
      Visited: count(visited),
      Pruned: about + size(pruned),
      Total: about + size(total),
      Ratio: ratio > 0 && ratio < 1e-6 ? ratioText(ratio) : about + ratioText(ratio),
    };
  }

  /** @type {Scene["draw"]} */
  draw(at, parts) {
    const [game, trace] = [this.#game, this.#trace];
    const { phase } = trace.frame(at);
    const side = trace.maximizes(at) ? 0 : 1;
    const role = `${game.sides[side]} ${side === 0 ? "maximizes" : "minimizes"}`;
    const phases = phaseNames.map((name, index) =>
      html("li", { "aria-current": index + Phase.enter === phase && "step" }, name),
    );
    fill(
      parts.state,
      html("span", { class: "role" }, pieceIcon(game, side), role),
      html("ol", { class: "phases", "aria-label": "Phase" }, phases),
    );
    fill(parts.story, narrate(game, trace, at));
    fill(parts.aside, numberLine(trace, at));
    fill(parts.tree, drawSearchTree(game, trace, at, parts.tree.clientWidth));
  }

  /** @type {Scene["neighbour"]} */
  neighbour(at, direction) {
    const trace = this.#trace;
    if (trace.frame(at).phase === Phase.round) return direction > 0 && at < trace.last ? at + 1 : undefined;
    const frames = trace.framesOf(trace.nodeOf(at));
    return frames[frames.indexOf(at) + direction];
  }

  /** @type {Scene["notes"]} */
  notes(at) {
    const trace = this.#trace;
    /** @type {Map<number, MoveNote>} */
    const notes = new Map();
    for (const { move, end } of trace.attemptsOf(trace.path(at)[0]).filter(({ end }) => end <= at)) {
      const text = findingText(trace, findingAt(trace, end));
      notes.set(move, { move: trace.about.move_names[move], text, best: false });
    }
    return [...notes.values()];
  }
}
