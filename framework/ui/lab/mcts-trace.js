// Reads a recorded Monte Carlo tree search (see framework/lab/mcts_trace.hpp), so that any frame can be drawn at once.

export const Phase = { start: 0, select: 1, expand: 2, playOut: 3, propagate: 4, end: 5 };
export const Flag = { ucb1: 1, known: 2 };
export const Proof = { none: 0, win: 4, draw: 8, loss: 16 };

const frameBytes = 20;
const rowBytes = 16;

/**
 * Means, results and proofs are for a node's `mover`, and count 1 for a win, 0.5 for a draw and 0 for a loss.
 * @typedef {{ phase: number, flags: number, node: MctsNode, value: number }} Frame
 * @typedef {{ node: MctsNode, mean: number, bonus: number, sum: number }} Terms
 * @typedef {{ visits: number, mean: number, proof: number }} Tally
 * @typedef {{ parent: number, name: string, path: number[], board: string, side: number, moves: number,
 *             over: boolean, repeats: boolean }} RecordedNode
 * @typedef {{ nodes: RecordedNode[], frames: number, terms: number, tallies: number, visited?: number,
 *             limit: "" | "size" | "time", spent?: "" | "time" | "nodes" }} About
 */

/**
 * @typedef {object} Growth
 * @property {MctsNode | null} above
 * @property {MctsNode[]} children in the order in which they join the tree
 * @property {number} mover the side whose move led here; at the root, the side that is not to move
 * @property {number} ply
 * @property {number} added the frame at which it joins the tree
 * @property {number[]} choices the frames at which one of its moves is chosen
 * @property {number[]} tallies
 */

/** @typedef {RecordedNode & Growth} MctsNode */

/** @param {MctsNode} node */
export function pathTo(node) {
  const path = [node];
  while (path[0].above) path.unshift(path[0].above);
  return path;
}

export class MctsTrace {
  #frames;
  #terms;
  #tallies;
  /** @type {MctsNode[]} */
  #nodes = [];
  /** For each tally. */
  #frameOfTally;
  /** For each frame. */
  #counts;
  /** The frames at which each of these happens. */
  moments = {
    iteration: /** @type {number[]} */ ([]),
    selection: /** @type {number[]} */ ([]),
    leader: /** @type {number[]} */ ([]),
    proof: /** @type {number[]} */ ([]),
  };

  /**
   * @param {About} about
   * @param {ArrayBuffer} buffer
   */
  constructor(about, buffer) {
    this.about = about;
    this.last = about.frames - 1;
    this.#frames = new DataView(buffer, 0, about.frames * frameBytes);
    this.#terms = new DataView(buffer, this.#frames.byteLength, about.terms * rowBytes);
    this.#tallies = new DataView(buffer, this.#frames.byteLength + this.#terms.byteLength, about.tallies * rowBytes);
    this.#frameOfTally = new Int32Array(about.tallies);
    const column = () => new Int32Array(about.frames);
    this.#counts = { iteration: column(), playouts: column(), visited: column(), nodes: column(), deepest: column() };
    for (const node of about.nodes) this.#addNode(node);
    this.root = this.#nodes[0];
    this.mostMoves = about.nodes.reduce((most, node) => Math.max(most, node.moves), 1);
    this.longestName = about.nodes.reduce((most, node) => Math.max(most, node.name.length), 0);
    this.#index();
  }

  /** @param {RecordedNode} node */
  #addNode(node) {
    const above = this.#nodes[node.parent] ?? null;
    const place = above ? { mover: above.side, ply: above.ply + 1, added: Infinity } : { mover: 1 - node.side };
    this.#nodes.push({ ply: 0, added: 0, ...node, ...place, above, children: [], choices: [], tallies: [] });
  }

  #index() {
    const counts = this.#counts;
    let [playouts, visited, nodes, deepest] = [0, 0, 1, 0];
    counts.nodes[0] = nodes;
    for (let at = 1; at <= this.last; ++at) {
      const { phase, node } = this.frame(at);
      if (this.#beginsIteration(at)) {
        this.moments.iteration.push(at);
        ++visited;
      }
      if (phase === Phase.select || phase === Phase.expand) {
        ++visited;
        node.above?.choices.push(at);
      }
      if (phase === Phase.select) this.moments.selection.push(at);
      if (phase === Phase.expand) {
        node.added = at;
        node.above?.children.push(node);
        ++nodes;
        deepest = Math.max(deepest, node.ply);
      }
      if (phase === Phase.playOut) ++playouts;
      if (phase === Phase.propagate) this.#indexTallies(at);
      counts.iteration[at] = this.moments.iteration.length;
      counts.playouts[at] = playouts;
      counts.visited[at] = visited;
      counts.nodes[at] = nodes;
      counts.deepest[at] = deepest;
    }
    // A search may count the root once more, and only then find that it has no node left.
    if (this.about.spent === "nodes") counts.visited[this.last] = this.about.visited ?? visited;
  }

  /** @param {number} at */
  #beginsIteration(at) {
    const [before, phase] = [this.frame(at - 1).phase, this.frame(at).phase];
    return phase <= Phase.playOut && (before === Phase.start || before >= Phase.playOut);
  }

  /** @param {number} at */
  #indexTallies(at) {
    for (const row of this.#rows(at)) {
      this.#frameOfTally[row] = at;
      this.#nodes[this.#tallies.getInt32(row * rowBytes, true)].tallies.push(row);
    }
    if (this.newlyProven(at).length > 0) this.moments.proof.push(at);
    if (this.#changesLeader(at)) this.moments.leader.push(at);
  }

  /**
   * Whether another of the root's moves has become the most visited. One visit, which every move gets, does not count.
   * @param {number} at
   */
  #changesLeader(at) {
    /** @type {(frame: number) => number} */
    const visitsOfMoveAt = (frame) => this.tally(pathTo(this.frame(frame).node)[1] ?? this.root, at).visits;
    const latest = this.moments.leader.at(-1);
    return visitsOfMoveAt(at) > (latest === undefined ? 1 : visitsOfMoveAt(latest));
  }

  /** @param {number} at */
  #rows(at) {
    const [first, count] = [4, 8].map((offset) => this.#frames.getUint32(at * frameBytes + offset, true));
    const rows = [];
    for (let row = first; row < first + count; ++row) rows.push(row);
    return rows;
  }

  /**
   * @param {number} at
   * @returns {Frame}
   */
  frame(at) {
    const start = at * frameBytes;
    return {
      node: this.#nodes[this.#frames.getInt32(start, true)],
      value: this.#frames.getFloat32(start + 12, true),
      phase: this.#frames.getUint8(start + 16),
      flags: this.#frames.getUint8(start + 17),
    };
  }

  /**
   * The moves that were compared on the way down to this frame's node, best first. It leads those that it ties with.
   * @param {number} at
   * @returns {Terms[]}
   */
  terms(at) {
    const chosen = this.frame(at).node;
    const terms = this.#rows(at).map((row) => {
      const [mean, bonus, sum] = [4, 8, 12].map((offset) => this.#terms.getFloat32(row * rowBytes + offset, true));
      return { node: this.#nodes[this.#terms.getInt32(row * rowBytes, true)], mean, bonus, sum };
    });
    return terms.sort((a, b) => b.sum - a.sum || Number(b.node === chosen) - Number(a.node === chosen));
  }

  /**
   * What the AI last said of a node, by frame `at`.
   * @param {MctsNode} node
   * @param {number} at
   * @returns {Tally}
   */
  tally({ tallies }, at) {
    let [low, high] = [0, tallies.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#frameOfTally[tallies[middle]] <= at) low = middle + 1;
      else high = middle;
    }
    if (low === 0) return { visits: 0, mean: NaN, proof: Proof.none };
    const start = tallies[low - 1] * rowBytes;
    return {
      visits: this.#tallies.getUint32(start + 4, true),
      mean: this.#tallies.getFloat32(start + 8, true),
      proof: this.#tallies.getUint32(start + 12, true),
    };
  }

  /**
   * Those in the tree by frame `at`.
   * @param {MctsNode} node
   * @param {number} at
   */
  children(node, at) {
    return node.children.filter((child) => child.added <= at);
  }

  /**
   * The same, the most visited first.
   * @param {MctsNode} node
   * @param {number} at
   */
  byVisits(node, at) {
    const tallied = this.children(node, at).map((child) => ({ node: child, ...this.tally(child, at) }));
    return tallied.sort((a, b) => b.visits - a.visits);
  }

  /**
   * The nodes that this frame proves, the deepest first.
   * @param {number} at
   */
  newlyProven(at) {
    const path = pathTo(this.frame(at).node).reverse();
    return path.filter((node) => this.tally(node, at).proof && !this.tally(node, at - 1).proof);
  }

  /** @param {number} at */
  counters(at) {
    const { iteration, playouts, visited, nodes, deepest } = this.#counts;
    return {
      iteration: iteration[at],
      playouts: playouts[at],
      visited: visited[at],
      nodes: nodes[at],
      deepest: deepest[at],
    };
  }
}
