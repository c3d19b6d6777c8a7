/** @import { Landmark, LabGame, Scene } from "./types.js" */
/** @import { About } from "./mcts-trace.js" */
import { checkbox, hint } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { compact, count } from "../common/format.js";
import { drawOutline } from "./mcts-outline.js";
import { drawFigures } from "./mcts-tables.js";
import { MctsTrace, Phase } from "./mcts-trace.js";
import { drawMctsTree } from "./mcts-tree.js";
import { narrate } from "./mcts-words.js";
import { nearest } from "./search-jumps.js";

const phaseNames = ["select", "expand", "play out", "propagate"];
// More would hide a large board.
const mostNotes = 12;

/**
 * A Monte Carlo tree search, drawn at any frame.
 * @implements {Scene}
 */
export class MctsScene {
  #game;
  #trace;
  #at = 0;
  #table = html("div");
  #tree = html("div");
  #allRows = checkbox("Show all rows", () => this.#drawTable());
  #body = html(
    "div",
    { class: "mcts-parts" },
    html("div", { class: "mcts-figures" }, this.#table, this.#allRows.element),
    this.#tree,
  );

  /**
   * @param {LabGame} game
   * @param {About} about
   * @param {ArrayBuffer} rows the bytes after `about`
   */
  constructor(game, about, rows) {
    this.#game = game;
    this.#trace = new MctsTrace(about, rows);
    const { last, moments } = this.#trace;
    this.last = last;
    this.limit = about.limit;
    /** @type {Landmark[]} */
    this.landmarks = [
      { name: "iteration", key: "i", frames: moments.iteration },
      { name: "selection", key: "s", frames: moments.selection },
      { name: "new leader", key: "l", frames: moments.leader },
      { name: "proof", key: "v", frames: moments.proof },
    ];
    this.legend = {
      swatches: [],
      text:
        "A mean is for the player who made the move: a win scores 1, a draw ½ and a loss 0. " +
        "The thicker a link, the larger its share of the visits. On the board, 5× means five visits.",
    };
  }

  /** @type {Scene["figures"]} */
  figures(at) {
    const { playouts, visited, nodes, deepest } = this.#trace.counters(at);
    return { Playouts: count(playouts), Visited: count(visited), "Tree size": count(nodes), Deepest: count(deepest) };
  }

  /** @type {Scene["draw"]} */
  draw(at, parts) {
    const [game, trace] = [this.#game, this.#trace];
    const { phase } = trace.frame(at);
    const stage = { [Phase.start]: "Start", [Phase.end]: "End" }[phase];
    const phases = phaseNames.map((name, index) =>
      html("li", { "aria-current": index + Phase.select === phase && "step" }, name),
    );
    fill(
      parts.state,
      html("span", { class: "role" }, stage ?? `Iteration ${count(trace.counters(at).iteration)}`),
      html("ol", { class: "phases", "aria-label": "Phase" }, phases),
    );
    fill(parts.story, narrate(game, trace, at));
    // The checkbox would lose a click or the focus if it were put in anew at each frame.
    if (this.#body.parentElement !== parts.tree) fill(parts.tree, this.#body);
    this.#at = at;
    this.#drawTable();
    fill(this.#tree, drawMctsTree(game, trace, at, this.#tree.clientWidth));
    fill(
      parts.aside,
      hint("The whole tree, each node as wide as its visits"),
      drawOutline(trace, at, parts.aside.clientWidth),
    );
  }

  #drawTable() {
    const { parts, isLong } = drawFigures(this.#game, this.#trace, this.#at, this.#allRows.input.checked);
    fill(this.#table, parts);
    this.#allRows.element.hidden = !isLong;
  }

  /**
   * From one choice among a node's moves to another.
   * @type {Scene["neighbour"]}
   */
  neighbour(at, direction) {
    const { node } = this.#trace.frame(at);
    return nearest({ frames: (node.above ?? node).choices }, at, direction);
  }

  /** @type {Scene["notes"]} */
  notes(at) {
    const ranked = this.#trace.byVisits(this.#trace.root, at).slice(0, mostNotes);
    const tried = ranked.filter(({ visits }) => visits > 0);
    const { phase, node: played } = this.#trace.frame(at);
    return tried.map(({ node, visits }) => ({
      move: node.name,
      text: `${compact(visits)}×`,
      best: phase === Phase.end && node === played,
    }));
  }
}
