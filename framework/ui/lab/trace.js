// Reads a recorded search (see framework/lab/trace.hpp), and indexes it so that any frame can be drawn at once.

export const Phase = { round: 0, enter: 1, child: 2, update: 3, done: 4 };
export const Flag = { leaf: 1, tableHit: 2, cutoff: 4, research: 8, repetition: 64, newCount: 128 };

const frameBytes = 24;
const ongoing = 3;

/**
 * Numbers are from the first player's side.
 * @typedef {{ phase: number, flags: number, move: number, alpha: number, beta: number, value: number }} Frame
 * @typedef {{ board: string, side: number, over: boolean, edges: Edge[] }} TracePosition
 * @typedef {{ position: number, move: number }} Edge `move` is an index of the named moves
 */

/** A node is named by the frame that enters it. */
export class Trace {
  #frames;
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
    /** @type {{ frames: number, positions: number, edges: number, move_names: string[], move_paths: number[][],
     *           move: string, exact: boolean, limit: "" | "size" | "time" }} */
    this.about = JSON.parse(new TextDecoder().decode(buffer.slice(4, offset)));
    const { frames, positions, edges } = this.about;
    this.last = frames - 1;
    this.#frames = new DataView(buffer, offset, frames * frameBytes);
    this.#positions = new Int32Array(buffer, (offset += this.#frames.byteLength), 4 * positions);
    this.#edges = new Int32Array(buffer, (offset += this.#positions.byteLength), 3 * edges);
    this.#boards = new TextDecoder().decode(new Uint8Array(buffer, offset + this.#edges.byteLength)).split("\n");
    this.#node = new Int32Array(frames);
    this.#next = new Int32Array(frames);
    this.#visited = new Int32Array(frames);
    this.#position = new Int32Array(frames);
    this.mostMoves = 1;
    for (let id = 0; id < positions; ++id) this.mostMoves = Math.max(this.mostMoves, this.#positions[4 * id + 1]);
    this.#index();
  }

  #index() {
    /** @type {number[]} the latest frame of each open node */
    let open = [];
    let visited = 0;
    for (let at = 0; at <= this.last; ++at) {
      const phase = this.#phase(at);
      const above = open[open.length - 1];
      if (phase === Phase.round) {
        if (this.#frames.getUint8(at * frameBytes + 23) & Flag.newCount) visited = 0;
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
    const start = at * frameBytes;
    const [alpha, beta, value] = [8, 12, 16].map((offset) => this.#frames.getFloat32(start + offset, true));
    return {
      phase: this.#phase(at),
      flags: this.#frames.getUint8(start + 23),
      move: this.#move(at),
      alpha,
      beta,
      value,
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
