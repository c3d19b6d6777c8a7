/** @import { Child } from "../common/dom.js" */
/** @import { GameRecord } from "../common/types.js" */
/** @import { GameFilter, GameKey, GamePlace, GameSource, ReportData } from "./types.js" */
import { button, card, ErrorBox, field, hint, select } from "../common/controls.js";
import { fill, html, set } from "../common/dom.js";
import { counted } from "../common/format.js";
import { findGame, isSame, keptGamesNote, readPages } from "./game-source.js";
import { GameViewer } from "./game-viewer.js";
import { nameOf } from "./names.js";

/** @type {[string, string][]} */
const resultChoices = [
  ["any", "Any"],
  ["won", "The player won"],
  ["lost", "The player lost"],
  ["draw", "Draw"],
  ["first", "First seat won"],
  ["second", "Second seat won"],
  ["forfeit", "Forfeit"],
];
const scorelines = { first: "1–0", draw: "½–½", second: "0–1" };

/** @param {string} game */
function absenceNotice(game) {
  return html(
    "p",
    { class: "notice info" },
    `No board can be drawn, because the library of the game “${game}” is missing or has changed since these games ` +
      "were played. The results stand. To replay the games, put that library in a folder of the plugin path.",
  );
}

/** Games to pick from, filtered by pair and result, and the replay of one of them. */
export class GameBrowser {
  #data;
  #source;
  /** @type {GameRecord | null} */
  #record = null;
  /** @type {GameRecord[]} */
  #listed = [];
  #pages = 1;
  /** @type {GamePlace | null} */
  #next = null;
  #loading = Promise.resolve();
  #request = 0;
  #error = new ErrorBox();
  #list = html("ul", { class: "game-list", "aria-label": "Games to replay" });
  #count = hint();
  #more = button("More games", () => this.#showMore(), { class: "more", hidden: true });
  #result = select(resultChoices, () => this.#start());
  #player = select([["", "Anyone"]], () => this.#start());
  #opponent = select([["", "Anyone"]], () => this.#start());
  #viewer;

  /**
   * @param {ReportData} data
   * @param {GameSource} source
   * @param {(place: () => { board: string, moves: string[] }) => Child} footer gets a way to the position on show
   */
  constructor(data, source, footer) {
    this.#data = data;
    this.#source = source;
    for (const list of [this.#player, this.#opponent])
      list.append(...data.names.map((name, value) => html("option", { value }, name)));
    this.#viewer = new GameViewer(data.game);
    this.element = card(
      "Games",
      html(
        "div",
        { class: "halves" },
        html(
          "div",
          { class: "stack screen-only" },
          html(
            "div",
            { class: "filters" },
            field("Player", this.#player),
            field("Opponent", this.#opponent),
            field("Result", this.#result),
          ),
          this.#error.element,
          this.#list,
          html("div", { class: "row" }, this.#more, this.#count),
          footer(() => this.#place()),
        ),
        this.#viewer.element,
      ),
      this.#viewer.charts,
    );
    if (data.game.absent) this.element = card("Games", absenceNotice(data.game.name));
    this.element.addEventListener("keydown", (event) => this.#handleKey(event));
    this.#start();
  }

  /**
   * @param {string} player
   * @param {string} opponent
   */
  showPair(player, opponent) {
    this.#goTo(player, opponent, "any");
    this.#start();
  }

  /**
   * @param {string} first
   * @param {string} second
   * @param {number} index
   */
  showForfeit(first, second, index) {
    const { names } = this.#data;
    this.#goTo(first, second, "forfeit");
    this.#start({ first: names.indexOf(first), second: names.indexOf(second), index });
  }

  /**
   * A run has added or replaced games. The game on show stays, unless it is gone or was played anew.
   * @param {ReportData} data
   */
  async follow(data) {
    this.#data = data;
    // What the reader asked for comes first.
    for (let seen; seen !== this.#loading;) await (seen = this.#loading);
    await this.#load(null, this.#pages, this.#record);
  }

  /**
   * @param {string} player
   * @param {string} opponent
   * @param {string} result
   */
  #goTo(player, opponent, result) {
    this.#player.value = String(this.#data.names.indexOf(player));
    this.#opponent.value = String(this.#data.names.indexOf(opponent));
    this.#result.value = result;
    this.element.scrollIntoView();
    this.#player.focus({ preventScroll: true });
  }

  #place() {
    const record = this.#record;
    if (!record) return { board: "", moves: [] };
    return { board: record.start, moves: record.moves.slice(0, this.#viewer.ply) };
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    if (!(event.target instanceof HTMLButtonElement) || event.altKey || event.ctrlKey || event.metaKey) return;
    const item = event.target.closest("li");
    const neighbour = { ArrowUp: item?.previousElementSibling, ArrowDown: item?.nextElementSibling }[event.key];
    neighbour?.querySelector("button")?.click();
    neighbour?.querySelector("button")?.focus();
    if (neighbour || this.#viewer.handleKey(event)) event.preventDefault();
  }

  /** @param {GameKey | null} wanted the game to show, if not the first */
  #start(wanted = null) {
    this.#pages = 1;
    this.#loading = this.#load(null, 1, wanted);
  }

  #showMore() {
    this.#loading = this.#load(this.#next, 1, null);
  }

  /** @returns {GameFilter} */
  #filter() {
    const [player, opponent] = [this.#player, this.#opponent].map(({ value }) => (value ? Number(value) : null));
    for (const option of [...this.#result.options].filter(({ value }) => value === "won" || value === "lost")) {
      option.disabled = player === null;
      if (option.disabled && option.selected) this.#result.value = "any";
    }
    return { player, opponent, result: this.#result.value };
  }

  /**
   * @param {GamePlace | null} from where the list goes on, or null to list anew
   * @param {number} pages
   * @param {GameKey | null} wanted
   */
  async #load(from, pages, wanted) {
    const request = ++this.#request;
    const filter = this.#filter();
    const shownBefore = this.#record;
    try {
      const { games, next } = await readPages(this.#source, filter, from, pages);
      const found = wanted && (await findGame(this.#source, filter, wanted, games));
      if (request !== this.#request) return;
      this.#error.clear();
      this.#next = next;
      if (from) this.#pages += pages;
      this.#showList(from ? [...this.#listed, ...games] : games);
      const staysOnShow = from || this.#record !== shownBefore;
      this.#choose((staysOnShow ? this.#record : found) ?? this.#listed[0] ?? null);
    } catch (error) {
      this.#error.show(error);
    }
  }

  /**
   * Only the items that differ are replaced, so the others keep the focus and any selected text.
   * @param {GameRecord[]} games
   */
  #showList(games) {
    const items = [...this.#list.children];
    games.forEach((record, at) => {
      if (at >= items.length) this.#list.append(this.#item(record));
      else if (!isSame(record, this.#listed[at])) items[at].replaceWith(this.#item(record));
    });
    for (const item of items.slice(games.length)) item.remove();
    this.#listed = games;
    this.#more.hidden = !this.#next;
    const number = counted(games.length, "game");
    const found = this.#next ? `${number} so far.` : games.length ? `${number}.` : "No game here matches.";
    const text = `${found} ${keptGamesNote(this.#data.summary)}`.trim();
    if (this.#count.textContent !== text) fill(this.#count, text);
  }

  /** @param {GameRecord | null} record */
  #choose(record) {
    const current = record ? this.#listed.findIndex((listed) => isSame(listed, record)) : -1;
    this.#list
      .querySelectorAll("button")
      .forEach((item, at) =>
        set(item, { "aria-current": at === current && "true", tabindex: at === Math.max(current, 0) ? 0 : -1 }),
      );
    if (record && this.#record && isSame(record, this.#record)) return;
    this.#record = record;
    this.#viewer.show(record, record ? [record.first, record.second].map((player) => this.#data.names[player]) : []);
  }

  /** @param {GameRecord} record */
  #item(record) {
    const { names } = this.#data;
    /** @param {number} seat */
    const badgeOf = (seat) => record.fault?.seat === seat && html("span", { class: "badge" }, record.fault.kind);
    const item = button(
      [
        html("span", { class: "hint" }, `#${record.index}`),
        html("span", { class: "seat first" }, badgeOf(0), nameOf(names[record.first])),
        html("b", {}, record.result && scorelines[record.result]),
        html("span", { class: "seat" }, nameOf(names[record.second]), badgeOf(1)),
      ],
      () => this.#choose(record),
    );
    return html("li", {}, item);
  }
}
