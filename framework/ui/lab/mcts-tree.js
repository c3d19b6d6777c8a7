// The tree at one frame, left to right: the iteration's path, and the most visited moves of each node on it.
/** @import { Game } from "../common/types.js" */
/** @import { MctsNode, MctsTrace } from "./mcts-trace.js" */
import { svg } from "../common/dom.js";
import { count, counted } from "../common/format.js";
import { colours, drawPosition } from "../common/pieces.js";
import { thumbnailSize } from "../common/shapes.js";
import { Flag, pathTo, Phase, Proof } from "./mcts-trace.js";
import { figure, pointsText, proofWords, resultText } from "./mcts-words.js";

const gap = 22;
const headHeight = 24;
const longestName = 16;
const tallest = 480;

/**
 * The colour of the side that a node's figures favour.
 * @param {MctsNode} node
 * @param {{ mean: number, proof?: number }} tally
 */
export function toneOf({ above, mover }, { mean, proof = Proof.none }) {
  const points = { [Proof.win]: 1, [Proof.draw]: 0.5, [Proof.loss]: 0 }[proof] ?? mean;
  if (Number.isNaN(points) || (!above && !proof)) return "";
  if (points === 0.5) return "tone-draw";
  return points > 0.5 === (mover === 0) ? "tone-first" : "tone-second";
}

/** @type {(text: string, most: number) => string} */
const shortened = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

class Drawing {
  /** @type {SVGElement[]} */
  links = [];
  /** @type {SVGElement[]} */
  parts = [];

  /**
   * @param {Game} game
   * @param {MctsTrace} trace
   * @param {number} at
   */
  constructor(game, trace, at) {
    this.game = game;
    this.trace = trace;
    this.at = at;
    this.frame = trace.frame(at);
    this.board = thumbnailSize(game, game.width > 3 ? 48 : 34);
    this.height = Math.max(this.board.height, 36) + 6;
    this.width = this.board.width + 12 + Math.max(66, 6.5 * Math.min(trace.longestName, longestName));
    this.pitch = this.height + 5;
    this.rows = Math.min(trace.mostMoves, Math.max(4, Math.floor(tallest / this.pitch)));
  }

  /** @type {(column: number) => number} */
  left = (column) => 2 + column * (this.width + gap);
  /** @type {(row: number) => number} */
  top = (row) => headHeight + row * this.pitch;

  /**
   * @param {string} kind
   * @param {number} column
   * @param {number} y
   * @param {string} text
   */
  write(kind, column, y, text) {
    this.parts.push(svg("text", { class: kind, x: this.left(column), y }, text));
  }

  /**
   * @param {MctsNode} node
   * @param {number} column
   * @param {number} row
   * @param {boolean} isOnPath
   */
  node(node, column, row, isOnPath) {
    const tally = this.trace.tally(node, this.at);
    const { cell, width, height } = this.board;
    const { x, y } = this.game.look.bounds;
    const verdict = !node.above
      ? ""
      : tally.proof
        ? proofWords[tally.proof]
        : tally.visits
          ? figure(tally.mean)
          : "new";
    const lines = [shortened(node.name || "root", longestName), verdict, counted(tally.visits, "visit")];
    const states = [isOnPath && "open", node === this.frame.node && "current", tally.proof && "proven"];
    this.parts.push(
      svg(
        "g",
        {
          class: ["tree-node", toneOf(node, tally), ...states].filter(Boolean).join(" "),
          transform: `translate(${this.left(column)} ${this.top(row)})`,
          "data-frame": node.added,
        },
        svg("rect", { class: "frame", width: this.width, height: this.height, rx: 6 }),
        svg(
          "g",
          {
            class: "small-board",
            transform: `translate(${3 - cell * x} ${(this.height - height) / 2 - cell * y}) scale(${cell})`,
          },
          drawPosition(this.game, node.board, node.path),
        ),
        lines.map((text, line) =>
          svg("text", { class: `line-${line}`, x: width + 8, y: this.height / 2 + 12 * (line - 1) }, text),
        ),
      ),
    );
  }

  /**
   * Draws a node's children in the next column, and returns the row of `next`.
   * @param {MctsNode} parent
   * @param {MctsNode | undefined} next the one that the path goes on through
   * @param {number} column
   * @param {number} fromRow
   */
  children(parent, next, column, fromRow) {
    const { trace, at } = this;
    const ranked = trace.byVisits(parent, at);
    const wanted = [...ranked.filter(({ node }) => node === next), ...ranked.filter(({ node }) => node !== next)];
    // In the order of their coming, so that they keep their rows as their visits change.
    const shown = wanted.slice(0, this.rows).sort((a, b) => a.node.added - b.node.added);
    shown.forEach(({ node, visits }, row) => {
      const [x, y] = [this.left(column) + this.width, this.top(fromRow) + this.height / 2];
      const rise = (row - fromRow) * this.pitch;
      const link = svg("path", {
        class: node === next ? "link open" : "link",
        d: `M${x} ${y}c${gap * 0.7} 0 ${gap * 0.3} ${rise} ${gap} ${rise}`,
        "--weight": 1 + (4 * visits) / (trace.tally(parent, at).visits || 1),
      });
      if (node === next) this.links.push(link);
      else this.links.unshift(link);
      this.node(node, column + 1, row, node === next);
    });
    const notes = [
      ranked.length > shown.length && `${count(ranked.length - shown.length)} more in the tree`,
      parent.moves > ranked.length && `${count(parent.moves - ranked.length)} not tried`,
    ].filter((note) => note !== false);
    notes.forEach((note, line) => this.write("page-note", column + 1, this.top(shown.length) + 6 + 13 * line, note));
    this.write("heading", column + 1, 12, `ply ${parent.ply + 1} · ${shortened(this.game.sides[parent.side], 12)}`);
    return shown.findIndex(({ node }) => node === next);
  }

  /**
   * A wavy line stands for the moves of a playout, which the AI does not tell.
   * @param {number} column of the node that it starts from
   * @param {number} row
   */
  playout(column, row) {
    const { node, value, flags } = this.frame;
    const isKnown = flags & Flag.known || node.over;
    const [x, y] = [this.left(column) + this.width, this.top(row) + this.height / 2];
    const [left, radius] = [this.left(column + 1) + 28, 13];
    const step = (left - x) / 6;
    const d = isKnown ? `M${x} ${y}H${left}` : `M${x} ${y}q${step / 2} -10 ${step} 0${`t${step} 0`.repeat(5)}`;
    this.links.push(svg("path", { class: "playout-line", d }));
    this.parts.push(
      svg(
        "g",
        { class: `playout-result ${toneOf(node, { mean: value })}`, transform: `translate(${left + radius} ${y})` },
        svg("circle", { r: radius }),
        svg("text", { class: "line-1" }, pointsText(value).slice(0, 4)),
        svg("text", { y: radius + 9 }, shortened(resultText(this.game, node, value).replace(/^a /, ""), 16)),
      ),
    );
    this.write("heading", column + 1, 12, isKnown ? "known result" : "playout");
  }
}

/**
 * Where the whole path does not fit into `width`, its deep end is drawn.
 * @param {Game} game
 * @param {MctsTrace} trace
 * @param {number} at
 * @param {number} width
 */
export function drawMctsTree(game, trace, at, width) {
  const drawing = new Drawing(game, trace, at);
  const { node, phase } = drawing.frame;
  const pitch = drawing.width + gap;
  // Another column is worth shrinking the drawing a little, and a third one as long as it can be read.
  const columns = Math.max(3 * pitch > 1.5 * width ? 2 : 3, Math.floor((1.1 * width + gap) / pitch));
  // The last column is for what comes after the path's end, so the tree stands still from expanding to propagating.
  // With only two, the moves that are compared matter more.
  const hasResult = phase === Phase.playOut || phase === Phase.propagate;
  const path = pathTo(node).slice(columns > 2 || hasResult ? 1 - columns : -columns);
  drawing.node(path[0], 0, 0, true);
  drawing.write("heading", 0, 12, `${path[0].above ? "… " : ""}ply ${path[0].ply}`);
  let row = 0;
  path.forEach((each, column) => {
    if (each === node && hasResult) drawing.playout(column, row);
    else if (column + 1 < columns && !each.over) row = drawing.children(each, path[column + 1], column, row);
  });
  const viewBox = `0 0 ${Math.max(width, drawing.left(columns) - gap + 2)} ${drawing.top(drawing.rows) + 28}`;
  const attributes = { class: "search-tree mcts-tree", viewBox, role: "img", "aria-label": "The tree at this frame" };
  return svg("svg", { ...attributes, ...colours(game) }, drawing.links, drawing.parts);
}
