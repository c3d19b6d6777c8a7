/** @import { Lab, LabGame, LabState, Place, Setup, View, ViewName } from "./types.js" */
import { button, ErrorBox } from "../common/controls.js";
import { fill, html, set } from "../common/dom.js";
import { topBar } from "../common/shell.js";
import { Address, catchUpAfterReload } from "./address.js";
import { call, getGame, Latest } from "./api.js";
import { ExplorerView } from "./explorer.js";
import { saveGame } from "./game-file.js";
import { loadState } from "./game-loader.js";
import { GamePicker } from "./game-picker.js";
import { helpDialog } from "./help.js";
import { listenForKeys } from "./page-keys.js";
import { PlayView } from "./play.js";
import { ResultsView } from "./results.js";
import { SearchView } from "./search.js";
import { Work } from "./work.js";

/**
 * What a view is shown with: a position that was sent to it, or the state from an address or a file.
 * @typedef {{ sent?: Place, state?: LabState, isRevisit?: boolean }} Arrival
 */

/**
 * The page: it keeps each game's views and the work done in them, and mirrors them in the address.
 * @implements {Lab}
 */
class LabPage {
  /** @type {Map<string, LabGame>} those that are open, by every name that they were asked for by */
  #games;
  #game;
  /** @type {ViewName} */
  #viewName = "play";
  /** @type {View | null} */
  #view = null;
  /** @type {Map<string, View>} */
  #views = new Map();
  /** @type {Map<LabGame, Work>} */
  #works = new Map();
  #main = html("main", { class: "page-width" });
  #address = new Address(() => this.#followAddress());
  #help = helpDialog();
  #opening = new Latest();
  #error = new ErrorBox();
  #gamePicker;
  #tabs;

  /** @param {Setup} setup */
  constructor(setup) {
    this.#games = new Map(setup.games.map((game) => [game.name, game]));
    this.#game = this.#games.get(setup.first_game) ?? setup.games[0];
    /** @type {ViewName[]} */
    const names = setup.has_results ? ["results", "play", "tree", "search"] : ["play", "tree", "search"];
    this.#tabs = new Map(names.map((name) => [name, this.#makeTab(name)]));
    this.#gamePicker = new GamePicker(setup.offers, {
      open: (game) => this.#open(game),
      show: (game) => {
        this.checkpoint();
        this.#show(this.#viewName, game);
      },
    });
    this.#error.element.classList.add("page-error");
    const help = button("?", () => this.#help.showModal(), { class: "square", "aria-label": "Help", title: "Help" });
    document.body.append(
      topBar(html("nav", { "aria-label": "Views" }, [...this.#tabs.values()]), this.#gamePicker.element, help),
      this.#main,
      this.#help,
      this.#gamePicker.dialog,
    );
    listenForKeys((event) => {
      if (event.key !== "?") return this.#view?.handleKey(event) ?? false;
      this.#help.showModal();
      return true;
    });
    document.addEventListener("paste", (event) => this.#paste(event));
    this.#followAddress();
  }

  /** @param {ClipboardEvent} event */
  #paste({ target, clipboardData }) {
    const text = clipboardData?.getData("text/plain");
    if (!text?.trim() || (target instanceof Element && target.closest("input[type=text], dialog"))) return;
    this.#error.clear();
    this.load(new File([text], "The pasted text")).catch((error) => this.#error.show(error));
  }

  /** @type {Lab["setPlace"]} */
  setPlace(place) {
    this.#work.setPlace(this.#viewName, place);
    this.#address.write(this.#state);
  }

  /** @type {Lab["keep"]} */
  keep(fields) {
    this.#work.keep(this.#viewName, fields);
    this.#address.write(this.#state);
  }

  /** @type {Lab["open"]} */
  open(view, place, game = this.#game.name) {
    this.#address.push();
    this.#show(view, game, { sent: place });
    this.#tabs.get(view)?.focus();
    scrollTo({ top: 0 });
  }

  checkpoint() {
    this.#address.push();
  }

  save() {
    saveGame(this.#state);
  }

  /** @type {Lab["load"]} */
  async load(file) {
    const opened = [...this.#games.values()].map(({ name }) => name);
    const names = [...new Set([this.#game.name, ...opened, ...this.#gamePicker.names])];
    const state = await loadState(file, { names, open: (name) => this.#open(name) });
    if (!state) return;
    const view = [...this.#tabs.keys()].find((name) => name === state.view);
    if (!view) throw new Error(`the lab has no view “${state.view}”`);
    this.checkpoint();
    await this.#show(view, state.game, { state });
  }

  get #work() {
    const work = this.#works.get(this.#game) ?? new Work();
    this.#works.set(this.#game, work);
    return work;
  }

  /** @returns {LabState} */
  get #state() {
    return { view: this.#viewName, game: this.#game.name, views: this.#work.views };
  }

  /** @param {ViewName} name */
  #makeTab(name) {
    const tab = html("a", { href: `#${name}` }, name[0].toUpperCase() + name.slice(1));
    tab.addEventListener("click", (event) => {
      event.preventDefault();
      if (name === this.#viewName) return;
      this.#address.push();
      this.#show(name, this.#game.name);
    });
    return tab;
  }

  #followAddress() {
    const state = this.#address.read([...this.#tabs.keys()]);
    this.#show(/** @type {ViewName} */ (state.view), state.game, { state, isRevisit: this.#address.isRevisit });
  }

  /** @param {string} name with any parameters */
  async #open(name) {
    const reply = this.#games.get(name) ?? (await getGame(name));
    const game = this.#games.get(reply.name) ?? reply;
    this.#games.set(name, game).set(game.name, game);
    return game;
  }

  /**
   * A game that cannot be opened leaves the present one on show.
   * @param {ViewName} name
   * @param {string} gameName
   * @param {Arrival} arrival
   */
  async #show(name, gameName, arrival = {}) {
    const wanted = this.#opening.begin();
    this.#error.clear();
    try {
      const game = gameName ? (this.#games.get(gameName) ?? (await this.#open(gameName))) : this.#game;
      if (wanted()) this.#enter(name, game, arrival);
    } catch (error) {
      if (!wanted()) return;
      this.#enter(name, this.#game);
      this.#error.show(error);
    }
  }

  /**
   * @param {ViewName} name
   * @param {LabGame} game
   * @param {Arrival} arrival
   */
  #enter(name, game, { sent, state, isRevisit = false } = {}) {
    this.#view?.leave();
    this.#game = game;
    const key = name === "results" ? name : `${name} ${game.name}`;
    const view = this.#views.get(key) ?? this.#makeView(name);
    this.#view = view;
    this.#views.set(key, view);
    this.#viewName = name;
    this.#gamePicker.show(game.name);
    this.#gamePicker.element.hidden = name === "results";
    for (const [tabName, tab] of this.#tabs) set(tab, { "aria-current": tabName === name && "page" });
    fill(this.#main, this.#error.element, view.element);
    if (state) this.#work.restore(state, isRevisit);
    const { place, chosen, fields } = this.#work.arrive(name, sent);
    this.#address.write(this.#state);
    view.enter(place, chosen, fields);
  }

  /**
   * @param {ViewName} name
   * @returns {View}
   */
  #makeView(name) {
    if (name === "results") return new ResultsView(this);
    return new { play: PlayView, tree: ExplorerView, search: SearchView }[name](this.#game, this);
  }
}

catchUpAfterReload();
try {
  new LabPage(await call("setup"));
} catch (error) {
  const box = new ErrorBox();
  box.show(error);
  document.body.append(box.element);
}
