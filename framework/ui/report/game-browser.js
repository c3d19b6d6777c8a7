/** @import { Child } from "../common/dom.js" */
/** @import { GameRecord } from "../common/types.js" */
/** @import { GameSource, ReportData } from "./types.js" */
import { button, card, ErrorBox, field, hint, select } from "../common/controls.js";
import { fill, html, set } from "../common/dom.js";
import { count, counted } from "../common/format.js";
import { Replay } from "../common/replay.js";
import { nameOf } from "./table.js";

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
  #ply = 0;
  /** @type {object | null} */
  #next = null;
  #request = 0;
  #error = new ErrorBox();
  #list = html("ul", { class: "game-list", "aria-label": "Games to replay" });
  #count = hint();
  #about = html("div", { class: "stack" });
  #more = button("More games", () => this.#fetch(this.#next), { class: "more", hidden: true });
  #result = select(resultChoices, () => this.#fetch(null));
  #player = select([["", "Anyone"]], () => this.#fetch(null));
  #opponent = select([["", "Anyone"]], () => this.#fetch(null));
  #replay;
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
    this.#replay = new Replay(data.game, (ply) => this.#show(ply));
    this.#viewer = html("div", { class: "stack", hidden: true }, this.#replay.element, this.#about);
    this.element = card(
      "Games",
      html(
        "div",
        { class: "halves" },
        html(
          "div",
          { class: "stack" },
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
        this.#viewer,
      ),
    );
    if (data.game.absent) this.element = card("Games", absenceNotice(data.game.name));
    this.element.addEventListener("keydown", (event) => this.#handleKey(event));
    this.#fetch(null);
  }

  /**
   * @param {string} player
   * @param {string} opponent
   */
  showPair(player, opponent) {
    this.#player.value = String(this.#data.names.indexOf(player));
    this.#opponent.value = String(this.#data.names.indexOf(opponent));
    this.#result.value = "any";
    this.#fetch(null);
    this.element.scrollIntoView();
    this.#player.focus({ preventScroll: true });
  }

  /** A run has added games. While one is on show, the list changes only on request. */
  noteMoreGames() {
    if (this.#record) this.#more.hidden = false;
    else this.#fetch(null);
  }

  #place() {
    const record = this.#record;
    if (!record) return { board: "", moves: [] };
    return { board: record.start, moves: record.moves.slice(0, this.#ply) };
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    if (!(event.target instanceof HTMLButtonElement) || event.altKey || event.ctrlKey || event.metaKey) return;
    const item = event.target.closest("li");
    const neighbour = { ArrowUp: item?.previousElementSibling, ArrowDown: item?.nextElementSibling }[event.key];
    neighbour?.querySelector("button")?.click();
    neighbour?.querySelector("button")?.focus();
    if (neighbour || this.#replay.transport.handleKey(event)) event.preventDefault();
  }

  /** @param {object | null} after */
  async #fetch(after) {
    const request = ++this.#request;
    const [player, opponent] = [this.#player, this.#opponent].map(({ value }) => (value ? Number(value) : null));
    for (const option of [...this.#result.options].filter(({ value }) => value === "won" || value === "lost")) {
      option.disabled = player === null;
      if (option.disabled && option.selected) this.#result.value = "any";
    }
    try {
      const { games, next } = await this.#source({ player, opponent, result: this.#result.value }, after);
      if (request !== this.#request) return;
      if (!after) this.#clear();
      this.#next = next;
      this.#list.append(...games.map((record) => this.#item(record)));
      if (!this.#record) this.#list.querySelector("button")?.click();
      this.#more.hidden = !next;
      const listed = this.#list.children.length;
      fill(
        this.#count,
        next ? `${counted(listed, "game")} so far` : listed ? counted(listed, "game") : "No game here matches.",
      );
    } catch (error) {
      this.#error.show(error);
    }
  }

  #clear() {
    this.#record = null;
    this.#viewer.hidden = true;
    this.#error.clear();
    fill(this.#list);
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
      () => {
        for (const other of this.#list.querySelectorAll("button"))
          set(other, { "aria-current": other === item && "true", tabindex: other === item ? 0 : -1 });
        this.#record = record;
        this.#show(record.moves.length);
      },
      { tabindex: -1 },
    );
    return html("li", {}, item);
  }

  /** @param {number} ply */
  #show(ply) {
    const record = this.#record;
    if (!record) return;
    const { fault, moves } = record;
    const names = [record.first, record.second].map((player) => this.#data.names[player]);
    const played =
      ply > 0 && `${ply <= record.opening_plies ? "opening move" : "move"} ${count(ply)}: ${moves[ply - 1]}`;
    this.#ply = ply;
    this.#viewer.hidden = false;
    this.#replay.show(record, ply, { names, remark: fault && ply === moves.length ? "by forfeit" : played || "" });
    fill(
      this.#about,
      fault && html("p", { class: "notice" }, nameOf(names[fault.seat]), ` forfeits (${fault.kind}): ${fault.message}`),
    );
  }
}
