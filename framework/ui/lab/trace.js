// Reads a recorded search (see framework/lab/trace.hpp), and indexes it so that any frame can be drawn at once.

export const Phase = { round: 0, enter: 1, child: 2, update: 3, done: 4 };
export const Flag = {
  leaf: 1,
  tableHit: 2,
  cutoff: 4,
  research: 8,
  reduced: 16,
  guessed: 32,
  repetition: 64,
  newCount: 128,
};

const frameBytes = 24;
const residueBytes = 12;
const ongoing = 3;

/**
 * Numbers are from the first player's side.
 * @typedef {{ phase: number, flags: number, move: number, alpha: number, beta: number, value: number }} Frame
 * @typedef {{ board: string, side: number, over: boolean, edges: Edge[] }} TracePosition
 * @typedef {{ position: number, move: number }} Edge `move` is an index of the named moves
 * @typedef {"cutoff" | "tableHit" | "research" | "shortcut"} Landmark
 */

/**
 * One search of a move.
 * @typedef {object} Attempt
 * @property {number} move
 * @property {number} [node] unless the search took the move's value without entering its position
 * @property {number} end the frame that has its value, or Infinity if the trace ends first
 */

/**
 * @typedef {object} About
 * @property {number} frames
 * @property {number} positions
 * @property {number} edges
 * @property {string[]} move_names
 * @property {number[][]} move_paths
 * @property {string} move the one that the AI plays
 * @property {number} depth of the last round that it finished, or 0
 * @property {number[]} round_depths for each round frame; negative for a search to the end
 * @property {number} max_score
 * @property {boolean} has_residues
 * @property {boolean} exact the totals are counted, not estimated
 * @property {"" | "time" | "nodes"} spent the AI's budget that ended the search
 * @property {"" | "size" | "time"} limit the lab's, that ended the recording
 */

/** A node is named by the frame that enters it. */
export class Trace {
  /** @type {number[]} the frames that begin a search from the root */
  rounds = [];
  /** @type {Record<Landmark, number[]>} the frames at which each happens */
  landmarks = { cutoff: [], tableHit: [], research: [], shortcut: [] };
  /** @type {Set<number>} the values of the leaves, as against the edges of windows, which may lie a step beside one */
  leafValues = new Set();
  /** Plain minimax has none. */
  hasWindow = false;
  #frames;
  #residues;
  #positions;
  #edges;
  #boards;
  /** For each frame: its node; the next frame of that node, or 0; the nodes visited so far. */
  #node;
  #next;
  #visited;
  /** For each node. */
  #position;

  /** @param {ArrayBuffer} buffer */
  constructor(buffer) {
    let offset = 4 + new Uint32Array(buffer, 0, 1)[0];
    /** @type {About} */
    this.about = JSON.parse(new TextDecoder().decode(buffer.slice(4, offset)));
    const { frames, positions, edges } = this.about;
    this.last = frames - 1;
    this.#frames = new DataView(buffer, offset, frames * frameBytes);
    this.#positions = new Int32Array(buffer, (offset += this.#frames.byteLength), 4 * positions);
    this.#edges = new Int32Array(buffer, (offset += this.#positions.byteLength), 3 * edges);
    const boardsEnd = buffer.byteLength - (this.about.has_residues ? frames * residueBytes : 0);
    this.#boards = new TextDecoder().decode(buffer.slice(offset + this.#edges.byteLength, boardsEnd)).split("\n");
    this.#residues = new DataView(buffer, boardsEnd);
    this.#node = new Int32Array(frames);
    this.#next = new Int32Array(frames);
    this.#visited = new Int32Array(frames);
    this.#position = new Int32Array(frames);
    this.mostMoves = 1;
    for (let id = 0; id < positions; ++id) this.mostMoves = Math.max(this.mostMoves, this.#positions[4 * id + 1]);
    this.#index();
    this.#survey();
    this.largestValue = [...this.leafValues].reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  }

  #index() {
    /** @type {number[]} the latest frame of each open node */
    let open = [];
    let visited = 0;
    for (let at = 0; at <= this.last; ++at) {
      const phase = this.#phase(at);
      const above = open[open.length - 1];
      if (phase === Phase.round) {
        if (this.#flags(at) & Flag.newCount) visited = 0;
        open = [];
        this.#node[at] = at;
      } else if (phase === Phase.enter) {
        ++visited;
        if (open.length) this.#position[at] = this.#childOf(this.#position[this.#node[above]], this.#move(at));
        this.#node[at] = at;
        open.push(at);
      } else {
        this.#node[at] = this.#node[above];
        this.#next[above] = at;
        open[open.length - 1] = at;
        if (phase === Phase.done) open.pop();
      }
      this.#visited[at] = visited;
    }
  }

  #survey() {
    for (let at = 0; at <= this.last; ++at) {
      const [phase, flags] = [this.#phase(at), this.#flags(at)];
      if (phase === Phase.round) this.rounds.push(at);
      if (phase === Phase.enter && flags & Flag.research) this.landmarks.research.push(at);
      if (phase === Phase.enter && flags & Flag.reduced) this.landmarks.shortcut.push(at);
      if (phase === Phase.done && flags & Flag.cutoff) this.landmarks.cutoff.push(at);
      if (phase === Phase.done && flags & Flag.tableHit) this.landmarks.tableHit.push(at);
      if (phase === Phase.done && flags & Flag.leaf) this.leafValues.add(this.#number(at, 2));
      if (phase !== Phase.round && !this.hasWindow) {
        const [alpha, beta] = [this.#number(at, 0), this.#number(at, 1)];
        this.hasWindow = alpha < beta && (Number.isFinite(alpha) || Number.isFinite(beta));
      }
    }
  }

  /**
   * @param {number} at
   * @param {0 | 1 | 2} which alpha, beta or the value
   */
  #number(at, which) {
    const rounded = this.#frames.getFloat32(at * frameBytes + 8 + 4 * which, true);
    return rounded + (this.about.has_residues ? this.#residues.getFloat32(at * residueBytes + 4 * which, true) : 0);
  }

  /** @param {number} at */
  #flags(at) {
    return this.#frames.getUint8(at * frameBytes + 23);
  }

  /** @param {number} at */
  #phase(at) {
    return this.#frames.getUint8(at * frameBytes + 22);
  }

  /** @param {number} at */
  #move(at) {
    return this.#frames.getInt16(at * frameBytes + 20, true);
  }

  /**
   * @param {number} position
   * @param {number} move
   */
  #childOf(position, move) {
    let edge = 3 * this.#positions[4 * position];
    while (edge < this.#edges.length && this.#edges[edge + 2] !== move) edge += 3;
    return this.#edges[edge];
  }

  /**
   * @param {number} at
   * @returns {Frame}
   */
  frame(at) {
    return {
      phase: this.#phase(at),
      flags: this.#flags(at),
      move: this.#move(at),
      alpha: this.#number(at, 0),
      beta: this.#number(at, 1),
      value: this.#number(at, 2),
    };
  }

  /** @param {number} at */
  counters(at) {
    const visited = this.#visited[at];
    const total = this.#frames.getFloat64(at * frameBytes, true);
    return { visited, pruned: Math.max(0, total - visited), total, ratio: total && visited / total };
  }

  /**
   * The nodes from the root down to this frame's.
   * @param {number} at
   */
  path(at) {
    const path = [this.#node[at]];
    while (this.#phase(path[0]) === Phase.enter && this.#phase(path[0] - 1) !== Phase.round)
      path.unshift(this.#parentOf(path[0]));
    return path;
  }

  /**
   * The frame before a node's first is its parent's, unless the search left out the steps between two children.
   * @param {number} node
   */
  #parentOf(node) {
    let before = node - 1;
    while (this.#phase(before) === Phase.done) before = this.#node[before] - 1;
    return this.#node[before];
  }

  /** @param {number} at */
  nodeOf(at) {
    return this.#node[at];
  }

  /**
   * All of a node's own frames.
   * @param {number} node
   */
  framesOf(node) {
    const frames = [node];
    for (let at = this.#next[node]; at; at = this.#next[at]) frames.push(at);
    return frames;
  }

  /**
   * The frame at which a node returns, or Infinity if the trace ends first.
   * @param {number} node
   */
  endOf(node) {
    const latest = this.framesOf(node).at(-1) ?? node;
    return this.#phase(latest) === Phase.done ? latest : Infinity;
  }

  /**
   * In the order of the search. A move that is searched again has two.
   * @param {number} node
   */
  attemptsOf(node) {
    /** @type {Attempt[]} */
    const attempts = [];
    if (this.#phase(node) === Phase.round) return attempts;
    for (let at = node + 1; at <= this.last; ++at) {
      const [phase, move] = [this.#phase(at), this.#move(at)];
      if (phase === Phase.done || phase === Phase.round) break;
      if (phase === Phase.child && this.#phase(at - 1) !== Phase.done) attempts.push({ move, end: at });
      if (phase !== Phase.enter) continue;
      const end = this.endOf(at);
      attempts.push({ move, node: at, end });
      at = end;
    }
    return attempts;
  }

  /** @param {number} at */
  maximizes(at) {
    return this.#positions[4 * this.#position[this.#node[at]] + 2] === 0;
  }

  /** @param {number} node */
  positionOf(node) {
    return this.position(this.#position[node]);
  }

  /** @param {number} id */
  boardOf(id) {
    return this.#boards[id];
  }

  /**
   * @param {number} id
   * @returns {TracePosition}
   */
  position(id) {
    const [first, count, side, outcome] = this.#positions.subarray(4 * id, 4 * id + 4);
    const edges = Array.from({ length: count }, (_, index) => {
      const [position, , move] = this.#edges.subarray(3 * (first + index), 3 * (first + index + 1));
      return { position, move };
    });
    return { board: this.#boards[id], side, over: outcome !== ongoing, edges };
  }
}
