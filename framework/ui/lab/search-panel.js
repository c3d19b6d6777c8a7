/** @import { LabGame, Place } from "./types.js" */
import { button, enable, ErrorBox, hint, icon } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { count } from "../common/format.js";
import { pieceIcon } from "../common/pieces.js";
import { AiPicker } from "./ai-picker.js";
import { getTrace, Latest } from "./api.js";
import { narrate } from "./narration.js";
import { numberLine } from "./number-line.js";
import { drawSearchTree } from "./search-tree.js";
import { Phase, Trace } from "./trace.js";

const phaseNames = ["enter", "child's value", "update", "done"];

/** @param {number} ratio of visited nodes, which good pruning makes too small for one decimal */
function ratioText(ratio) {
  if (ratio === 0 || ratio >= 0.0005) return `${(100 * ratio).toFixed(1)}%`;
  return ratio < 1e-6 ? "<0.0001%" : `${(100 * ratio).toPrecision(1)}%`;
}

/** One AI's search of a position, drawn at any frame. */
export class SearchPanel {
  /** @type {Trace | null} */
  trace = null;
  #game;
  #label;
  #onSeek;
  #at = 0;
  #asked = "";
  #latest = new Latest();
  #error = new ErrorBox();
  #waiting = hint();
  #limit = html("p", { class: "notice info" });
  #counters = html("dl", { class: "tiles counters" });
  #state = html("div", { class: "row" });
  #story = html("p", { class: "story" });
  #line = html("div");
  #tree = html("div");
  #stepButtons = [
    button([icon("previous"), "Back in node"], () => this.stepInNode(-1)),
    button(["Next in node", icon("next")], () => this.stepInNode(1)),
  ];

  #body = html(
    "div",
    { class: "stack", hidden: true },
    html(
      "div",
      { class: "halves" },
      html(
        "div",
        { class: "stack frame-state" },
        this.#state,
        this.#story,
        html("div", { class: "row" }, this.#stepButtons),
      ),
      this.#line,
    ),
    this.#tree,
  );

  /**
   * @param {LabGame} game
   * @param {{ label: string, initial: string }} picker
   * @param {() => void} onPick
   * @param {(frame: number) => void} onSeek
   */
  constructor(game, picker, onPick, onSeek) {
    this.#game = game;
    this.#label = picker.label;
    this.#onSeek = onSeek;
    this.picker = new AiPicker({ ...picker, ais: game.ais.filter((ai) => ai.kind === "search" || ai.yours) }, onPick);
    this.element = html(
      "section",
      { class: "card search-panel", "aria-label": picker.label },
      html("div", { class: "row panel-head" }, this.picker.element, this.#counters),
      this.#error.element,
      this.#waiting,
      this.#limit,
      this.#body,
    );
    this.#tree.addEventListener("click", ({ target }) => {
      const frame = target instanceof Element && target.closest("[data-frame]")?.getAttribute("data-frame");
      if (frame) onSeek(Number(frame));
    });
    let width = 0;
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width !== width) requestAnimationFrame(() => this.show(this.#at));
      width = contentRect.width;
    }).observe(this.element);
  }

  /**
   * Records the search, unless that one is already in hand.
   * @param {Place} place
   * @returns {Promise<boolean>} whether there is a new trace
   */
  async load(place) {
    const { choice } = this.picker;
    const question = JSON.stringify([place, choice]);
    if (question === this.#asked) return false;
    const wanted = this.clear("Searching…");
    this.#asked = question;
    try {
      if (!choice) throw new Error("No search AI was found for this game.");
      const buffer = await getTrace(this.#game, place, choice, this.#label);
      if (!wanted()) return false;
      this.trace = new Trace(buffer);
      const { limit, frames } = this.trace.about;
      fill(
        this.#limit,
        limit &&
          `This search passes the lab's ${limit} limit, so only its first ${count(frames)} ` +
            "frames are shown. Choose a smaller depth or a later position to see all of it.",
      );
    } catch (error) {
      if (!wanted()) return false;
      this.#asked = "";
      this.#error.show(error);
    }
    fill(this.#waiting);
    return true;
  }

  /** @param {string} reason */
  clear(reason) {
    this.trace = null;
    this.#asked = "";
    this.#body.hidden = true;
    this.#error.clear();
    fill(this.#counters);
    fill(this.#limit);
    fill(this.#waiting, reason);
    return this.#latest.begin();
  }

  /** @param {1 | -1} direction skips everything under the node's children */
  stepInNode(direction) {
    const frame = this.#neighbour(direction);
    if (frame !== undefined) this.#onSeek(frame);
  }

  /** @param {1 | -1} direction */
  #neighbour(direction) {
    if (!this.trace) return undefined;
    if (this.trace.frame(this.#at).phase === Phase.round) return direction > 0 ? this.#at + 1 : undefined;
    const frames = this.trace.framesOf(this.trace.nodeOf(this.#at));
    return frames[frames.indexOf(this.#at) + direction];
  }

  /** @param {number} wanted a search that is over by then stays at its last frame */
  show(wanted) {
    const { trace } = this;
    if (!trace) return;
    const at = Math.min(wanted, trace.last);
    this.#at = at;
    const frame = trace.frame(at);
    const node = trace.nodeOf(at);
    const { side } = trace.positionOf(node);
    this.#body.hidden = false;
    this.#showCounters(trace, at);
    fill(
      this.#state,
      html(
        "span",
        { class: "role" },
        pieceIcon(this.#game, side),
        `${this.#game.sides[side]} ${side === 0 ? "maximizes" : "minimizes"}`,
      ),
      html(
        "ol",
        { class: "phases", "aria-label": "Phase" },
        phaseNames.map((name, index) =>
          html("li", { "aria-current": index + Phase.enter === frame.phase && "step" }, name),
        ),
      ),
    );
    fill(this.#story, narrate(this.#game, trace, at));
    fill(
      this.#line,
      numberLine(
        frame,
        trace.framesOf(node).map((index) => trace.frame(index)),
        side === 0,
      ),
    );
    fill(this.#tree, drawSearchTree(this.#game, trace, at, this.#tree.clientWidth));
    this.#stepButtons.forEach((control, index) => enable(control, this.#neighbour(index ? 1 : -1) !== undefined));
  }

  /**
   * @param {Trace} trace
   * @param {number} at
   */
  #showCounters(trace, at) {
    const { visited, pruned, total, ratio } = trace.counters(at);
    const about = trace.about.exact || !pruned ? "" : "~";
    const figures = {
      Visited: count(visited),
      Pruned: about + count(pruned),
      Total: about + count(total),
      Ratio: about + ratioText(ratio),
    };
    fill(
      this.#counters,
      Object.entries(figures).map(([name, text]) => html("div", {}, html("dt", {}, name), html("dd", {}, text))),
    );
  }
}
