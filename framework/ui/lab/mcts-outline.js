// The whole tree at one frame, without boards. Each node lies under its parent and is as wide as its visits, which
// shows how the search spends its playouts where they promise most.
/** @import { MctsNode, MctsTrace } from "./mcts-trace.js" */
import { svg } from "../common/dom.js";
import { pathTo } from "./mcts-trace.js";
import { toneOf } from "./mcts-tree.js";

const [namedHeight, rowHeight] = [18, 8];
const mostPlies = 12;
const leastWidth = 1.5;

/** @param {number} ply */
const topOf = (ply) => 1 + (ply > 1 ? namedHeight + (ply - 2) * rowHeight : 0);

/**
 * @param {MctsTrace} trace
 * @param {number} at
 * @param {number} width
 */
export function drawOutline(trace, at, width) {
  const path = pathTo(trace.frame(at).node);
  const plies = Math.min(mostPlies, trace.counters(trace.last).deepest);
  const scale = (width - 2) / Math.max(trace.tally(trace.root, at).visits, 1);
  /** @type {Map<string, string>} one shape for each class, since there are many nodes */
  const shapes = new Map();
  /** @type {SVGElement[]} */
  const names = [];

  /** @type {(parent: MctsNode, left: number) => void} */
  const drawChildren = (parent, left) => {
    for (const node of parent.ply < plies ? trace.children(parent, at) : []) {
      const tally = trace.tally(node, at);
      const [wide, top] = [tally.visits * scale, topOf(node.ply)];
      const block = `M${left} ${top}h${wide}V${topOf(node.ply + 1)}h${-wide}z`;
      for (const kind of [`block ${toneOf(node, tally)}`, ...(path.includes(node) ? ["on-path"] : [])])
        shapes.set(kind, (shapes.get(kind) ?? "") + block);
      if (node.ply === 1 && wide > 7 * node.name.length + 4)
        names.push(svg("text", { x: left + wide / 2, y: top + namedHeight / 2 }, node.name));
      if (wide >= leastWidth) drawChildren(node, left);
      left += wide;
    }
  };
  drawChildren(trace.root, 1);

  const viewBox = `0 0 ${width} ${topOf(plies + 1) + 1}`;
  return svg(
    "svg",
    { class: "mcts-outline", viewBox, role: "img", "aria-label": "The outline of the whole tree" },
    [...shapes.keys()].sort().map((kind) => svg("path", { class: kind, d: shapes.get(kind) })),
    names,
  );
}
