/** @import { LabGame, Place, Scene } from "./types.js" */
import { button, enable, ErrorBox, hint, icon } from "../common/controls.js";
import { fill, html, set } from "../common/dom.js";
import { count } from "../common/format.js";
import { AiPicker } from "./ai-picker.js";
import { getTrace, Latest } from "./api.js";
import { sceneOf } from "./scenes.js";
import { Jumps, nearest } from "./search-jumps.js";

/**
 * @typedef {object} PanelEvents
 * @property {() => void} pick the AI or its parameters have changed
 * @property {(find: () => number | undefined) => void} seek asks for a frame, to be found once the searches are in
 */

/** The choice of an AI, and its search of a position. */
export class SearchPanel {
  /** @type {Scene | null} */
  scene = null;
  /** @type {Promise<void> | null} while the search is awaited */
  loading = null;
  #game;
  #label;
  #at = 0;
  #asked = "";
  #latest = new Latest();
  #error = new ErrorBox();
  #waiting = hint();
  #limit = html("p", { class: "notice info" });
  #counters = html("dl", { class: "tiles counters" });
  #parts = {
    state: html("div", { class: "row" }),
    story: html("p", { class: "story" }),
    aside: html("div"),
    tree: html("div"),
  };
  #stepButtons;
  #jumps;
  #body;

  /**
   * @param {LabGame} game
   * @param {{ label: string, initial: string }} picker
   * @param {PanelEvents} events
   */
  constructor(game, picker, { pick, seek }) {
    const { state, story, aside, tree } = this.#parts;
    const ais = game.ais.filter((ai) => ai.kind === "search" || ai.yours);
    this.#game = game;
    this.#label = picker.label;
    this.initial = picker.initial;
    this.picker = new AiPicker({ ...picker, ais, keepsValues: true }, pick);
    this.#stepButtons = [
      button([icon("previous"), "Back in node"], () => seek(() => this.neighbour(-1))),
      button(["Next in node", icon("next")], () => seek(() => this.neighbour(1))),
    ];
    this.#jumps = new Jumps((key) => seek(() => this.landmark(key, 1)));
    this.#body = html(
      "div",
      { class: "stack search-body", hidden: true },
      html("div", { class: "row frame-steps" }, html("div", { class: "row" }, this.#stepButtons), this.#jumps.element),
      html("div", { class: "halves" }, html("div", { class: "stack frame-state" }, state, story), aside),
      tree,
    );
    this.element = html(
      "section",
      { class: "card search-panel", "aria-label": picker.label },
      html("div", { class: "row panel-head" }, this.picker.element, this.#counters),
      this.#error.element,
      this.#limit,
      this.#body,
      this.#waiting,
    );
    tree.addEventListener("click", ({ target }) => {
      const frame = target instanceof Element && target.closest("[data-frame]")?.getAttribute("data-frame");
      if (frame && this.scene) seek(() => Number(frame));
    });
    let width = 0;
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width !== width) requestAnimationFrame(() => this.show(this.#at));
      width = contentRect.width;
    }).observe(this.element);
  }

  /**
   * Records the search, unless that one is in hand or on its way.
   * @param {Place} place
   */
  load(place) {
    const question = JSON.stringify([place, this.picker.choice]);
    if (question === this.#asked) return;
    this.#asked = question;
    this.scene = null;
    // The old drawing stays, faded, so that nothing moves under a click that has begun.
    for (const figure of this.#counters.querySelectorAll("dd")) fill(figure, "…");
    this.#jumps.enableAll();
    fill(this.#waiting, "Searching…");
    set(this.element, { "aria-busy": "true" });
    this.loading = this.#receive(this.#record(place));
  }

  /** @param {string} reason */
  clear(reason) {
    this.#latest.begin();
    this.#settle(null);
    fill(this.#waiting, reason);
  }

  /**
   * @param {Place} place
   * @returns {Promise<Scene>}
   */
  async #record(place) {
    const { choice } = this.picker;
    if (!choice) throw new Error("No search AI was found for this game.");
    return sceneOf(this.#game, await getTrace(this.#game, place, choice, this.#label));
  }

  /** @param {Promise<Scene>} recording */
  async #receive(recording) {
    const wanted = this.#latest.begin();
    try {
      const scene = await recording;
      if (wanted()) this.#settle(scene);
    } catch (error) {
      if (!wanted()) return;
      this.#settle(null);
      this.#error.show(error);
    }
  }

  /** @param {Scene | null} scene */
  #settle(scene) {
    this.scene = scene;
    this.loading = null;
    if (!scene) this.#asked = "";
    this.#body.hidden = !scene;
    this.#error.clear();
    set(this.element, { "aria-busy": null });
    fill(this.#counters);
    fill(this.#waiting);
    fill(
      this.#limit,
      scene?.limit &&
        `This search passes the lab's ${scene.limit} limit, so only its first ${count(scene.last + 1)} ` +
          "frames are shown. Choose a shorter search or a later position to see all of it.",
    );
    this.show(this.#at);
  }

  /** @param {1 | -1} direction skips everything under the node's children */
  neighbour(direction) {
    return this.scene?.neighbour(Math.min(this.#at, this.scene.last), direction);
  }

  /**
   * @param {string} key
   * @param {1 | -1} direction
   */
  landmark(key, direction) {
    const landmark = this.scene?.landmarks.find((each) => each.key === key);
    return landmark && nearest(landmark, this.#at, direction);
  }

  /** What the search has found of the moves at its root. */
  get notes() {
    return this.scene?.notes(Math.min(this.#at, this.scene.last)) ?? [];
  }

  /** @param {number} wanted a search that is over by then stays at its last frame */
  show(wanted) {
    const { scene } = this;
    this.#at = wanted;
    if (!scene) return;
    const at = Math.min(wanted, scene.last);
    const figures = Object.entries(scene.figures(at));
    fill(
      this.#counters,
      figures.map(([name, text]) => html("div", {}, html("dt", {}, name), html("dd", {}, text))),
    );
    scene.draw(at, this.#parts);
    this.#jumps.show(scene.landmarks, at);
    this.#stepButtons.forEach((control, index) => enable(control, this.neighbour(index ? 1 : -1) !== undefined));
  }
}
