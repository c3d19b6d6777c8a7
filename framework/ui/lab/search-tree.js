// The tree at one frame: the path from the root, and the children of each node on it, left to right.
/** @import { Game } from "../common/types.js" */
/** @import { Edge, Trace } from "./trace.js" */
/** @import { Finding } from "./trace-bounds.js" */
import { svg } from "../common/dom.js";
import { colours, drawPosition } from "../common/pieces.js";
import { thumbnailSize } from "../common/shapes.js";
import { Flag, Phase } from "./trace.js";
import { findingAt, findingText, toneOf } from "./trace-bounds.js";

/**
 * @typedef {object} Child
 * @property {"waiting" | "open" | "done" | "pruned"} state
 * @property {number} [node] the frame that entered it
 * @property {Finding} [finding]
 * @property {number} [flags] of its latest frame
 */

// A node with more children than this has a page of them drawn.
const mostRows = 24;
const pageRows = 6;
const longestName = 16;
const gap = 20;
const headHeight = 24;

/**
 * What has become of each of a node's moves by frame `at`.
 * @param {Trace} trace
 * @param {number} node
 * @param {number} at
 * @returns {(move: number) => Child}
 */
function childrenAt(trace, node, at) {
  /** @type {Map<number, Child>} */
  const children = new Map();
  for (const { move, node: child, end } of trace.attemptsOf(node).filter(({ end }) => end <= at)) {
    // A value without a search of its own may rest on the one before it, as on ProbCut's probe.
    const searched = child === undefined ? children.get(move) : { node: child, flags: trace.frame(end).flags };
    children.set(move, { ...searched, state: "done", finding: findingAt(trace, end) });
  }
  const finished = trace.endOf(node) <= at;
  return (move) => children.get(move) ?? { state: finished ? "pruned" : "waiting" };
}

/**
 * The children around the one that the search has reached, in the order in which it tries them.
 * @param {Trace} trace
 * @param {number} node
 * @param {number} at
 * @param {number | undefined} openMove the one that is being searched
 * @returns {{ edges: Edge[], first: number }}
 */
function pageOfChildren(trace, node, at, openMove) {
  const attempts = trace.attemptsOf(node);
  const { edges } = trace.positionOf(node);
  const order = [...new Set([...attempts, ...edges].map(({ move }) => move))];
  const latest = attempts.filter(({ end }) => end <= at).at(-1);
  const reached = order.indexOf(openMove ?? latest?.move ?? order[0]);
  const first = reached - (reached % pageRows);
  const page = order.slice(first, first + pageRows);
  return { edges: page.flatMap((move) => edges.filter((edge) => edge.move === move)), first };
}

/** @type {[flag: number, remark: string][]} */
const remarks = [
  [Flag.research, "again"],
  [Flag.repetition, "repeats"],
  [Flag.tableHit, "table"],
  [Flag.cutoff, "cutoff"],
];

/** @param {Child} child */
function remarkOn({ state, flags = 0 }) {
  if (state === "pruned") return "pruned";
  if (flags & Flag.reduced) return flags & Flag.guessed ? "probe" : "reduced";
  return remarks.flatMap(([flag, remark]) => (flags & flag ? [remark] : [])).join(", ");
}

/**
 * The room beside a node's board, for the longest name, value and remark of this search.
 * @param {Trace} trace
 */
function textWidth(trace) {
  const letters = trace.about.move_names.reduce((most, name) => Math.max(most, name.length), 0);
  const widestValue = findingText(trace, { value: -trace.largestValue, bound: "≥" });
  const remark = trace.landmarks.research.length ? 84 : 56;
  return Math.max(remark, 6.5 * Math.min(letters, longestName) + 8, 7.2 * widestValue.length + 8);
}

class TreeDrawing {
  /** @type {SVGElement[]} */
  parts = [];

  /**
   * @param {Game} game
   * @param {Trace} trace
   * @param {number} at
   */
  constructor(game, trace, at) {
    this.game = game;
    this.trace = trace;
    this.at = at;
    this.board = thumbnailSize(game, game.width > 3 ? 48 : 34);
    this.side = Math.max(this.board.height, 34);
    this.nodeWidth = this.board.width + textWidth(trace) + 4;
    this.isPaged = trace.mostMoves > mostRows;
    this.pitch = this.side + 10;
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  corner(column, row) {
    return [2 + column * (this.nodeWidth + gap), headHeight + row * this.pitch];
  }

  /**
   * @param {number} column
   * @param {string} text
   */
  heading(column, text) {
    this.parts.push(svg("text", { class: "heading", x: this.corner(column, 0)[0], y: 12 }, text));
  }

  /**
   * A node on the path shows its value once it is done.
   * @param {number} node
   * @returns {Child}
   */
  onPath(node) {
    const { trace, at } = this;
    const { phase, flags } = trace.frame(at);
    if (phase === Phase.done && trace.nodeOf(at) === node)
      return { state: "open", node, finding: findingAt(trace, at), flags };
    return { state: "open", node, flags: trace.frame(node).flags & (Flag.research | Flag.reduced | Flag.guessed) };
  }

  /**
   * @param {[column: number, row: number]} place
   * @param {{ board: string, path: number[], name: string }} position
   * @param {Child} child
   */
  node(place, { board, path, name }, child) {
    const [x, y] = this.corner(...place);
    const { state, node, finding, flags = 0 } = child;
    const tone = finding ? toneOf(finding) : "";
    const current = state === "open" && node === this.trace.nodeOf(this.at) ? "current" : "";
    const { cell, height } = this.board;
    const { bounds } = this.game.look;
    const corner = `${3 - cell * bounds.x} ${3 + (this.side - height) / 2 - cell * bounds.y}`;
    const shortName = name.length > longestName ? `${name.slice(0, longestName - 1)}…` : name;
    const lines = [shortName, finding && findingText(this.trace, finding), remarkOn(child)];
    this.parts.push(
      svg(
        "g",
        {
          class: `tree-node ${state} ${tone} ${current} ${flags & Flag.tableHit ? "table-hit" : ""}`,
          transform: `translate(${x} ${y})`,
          "data-frame": node,
        },
        svg("rect", { class: "frame", width: this.nodeWidth, height: this.side + 6, rx: 6 }),
        svg(
          "g",
          { class: "small-board", transform: `translate(${corner}) scale(${cell})` },
          drawPosition(this.game, board, path),
        ),
        lines.map(
          (text, line) =>
            text &&
            svg(
              "text",
              { class: `line-${line}`, x: this.board.width + 8, y: this.side / 2 + 3 + 12 * (line - 1) },
              text,
            ),
        ),
      ),
    );
  }

  /**
   * Draws a node's children in the next column, and returns the row of the one that the path goes on through.
   * @param {[column: number, row: number]} from
   * @param {number} node
   * @param {number | undefined} next
   */
  children([column, fromRow], node, next) {
    const { trace } = this;
    const childOf = childrenAt(trace, node, this.at);
    const nextMove = next && trace.frame(next).move;
    const all = trace.positionOf(node).edges;
    const { edges, first } = this.isPaged ? pageOfChildren(trace, node, this.at, nextMove) : { edges: all, first: 0 };
    if (edges.length < all.length) {
      const [left, top] = this.corner(column + 1, edges.length);
      const text = `${first + 1}–${first + edges.length} of ${all.length} moves`;
      this.parts.push(svg("text", { class: "page-note", x: left, y: top + 6 }, text));
    }
    const [x, y] = this.corner(column, fromRow);
    edges.forEach(({ position, move }, row) => {
      const child = next && move === nextMove ? this.onPath(next) : childOf(move);
      const rise = (row - fromRow) * this.pitch;
      const link = svg("path", {
        class: `link ${child.state}`,
        d: `M${x + this.nodeWidth} ${y + this.side / 2 + 3}h${gap / 2}v${rise}h${gap / 2}`,
      });
      if (child.state === "open") this.parts.push(link);
      else this.parts.unshift(link);
      this.node(
        [column + 1, row],
        { board: trace.boardOf(position), path: trace.about.move_paths[move], name: trace.about.move_names[move] },
        child,
      );
    });
    return edges.findIndex(({ move }) => move === nextMove);
  }
}

/**
 * Where the whole path does not fit into `width`, its deep end is drawn.
 * @param {Game} game
 * @param {Trace} trace
 * @param {number} at
 * @param {number} width
 */
export function drawSearchTree(game, trace, at, width) {
  const drawing = new TreeDrawing(game, trace, at);
  const path = trace.path(at);
  // Three columns are worth shrinking the drawing for, as long as it can be read.
  const leastColumns = 3 * drawing.nodeWidth + 2 * gap > 1.5 * width ? 2 : 3;
  const columns = Math.max(leastColumns, Math.floor((width + gap - 4) / (drawing.nodeWidth + gap)));
  /** @param {number} node */
  const isLeaf = (node) => trace.frame(trace.framesOf(node).at(-1) ?? node).flags & Flag.leaf;
  // A leaf needs no column for children, so the tree stands still while the search goes from one leaf to the next.
  const skipped = Math.max(0, path.length + (isLeaf(path[path.length - 1]) ? 0 : 1) - columns);
  const top = path[skipped];
  const name = skipped ? trace.about.move_names[trace.frame(top).move] : "root";
  drawing.node([0, 0], { board: trace.positionOf(top).board, path: [], name }, drawing.onPath(top));

  let row = 0;
  path.slice(skipped).forEach((node, column) => {
    const ply = skipped + column;
    drawing.heading(
      column,
      `${column === 0 && skipped ? "… " : ""}ply ${ply} · ${trace.maximizes(node) ? "max" : "min"}`,
    );
    if (!isLeaf(node)) row = drawing.children([column, row], node, path[ply + 1]);
  });
  const [right, bottom] = drawing.corner(columns, drawing.isPaged ? pageRows + 0.5 : trace.mostMoves);
  return svg(
    "svg",
    {
      class: "search-tree",
      viewBox: `0 0 ${Math.max(width, right - gap + 2)} ${bottom}`,
      role: "img",
      "aria-label": "The search tree at this frame",
      ...colours(game),
    },
    drawing.parts,
  );
}
