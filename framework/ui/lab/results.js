/** @import { ReportData } from "../report/types.js" */
/** @import { Lab, View } from "./types.js" */
import { button, ErrorBox } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { GameBrowser } from "../report/game-browser.js";
import { drawReport } from "../report/report.js";
import { call, Latest } from "./api.js";

const pollMs = 2000;

/**
 * The report of the results folder, kept up to date while a run adds to it, and all of its kept games.
 * @implements {View}
 */
export class ResultsView {
  #lab;
  #error = new ErrorBox();
  #report = html("div", { class: "stack" });
  #games = html("div");
  #polling = new Latest();
  #revision = "";
  #players = "";
  /** @type {GameBrowser | null} */
  #browser = null;
  #toGames = button("Go to the games", () => this.#games.querySelector("select")?.focus(), {
    class: "to-games",
    hidden: true,
  });
  element = html(
    "div",
    { class: "stack" },
    this.#error.element,
    html("div", { class: "stack results" }, this.#toGames, this.#report, this.#games),
  );

  /** @param {Lab} lab */
  constructor(lab) {
    this.#lab = lab;
  }

  async enter() {
    const wanted = this.#polling.begin();
    while (wanted()) {
      const started = performance.now();
      try {
        const data = document.hidden && this.#browser ? null : await call("report", { known: this.#revision });
        this.#error.clear();
        // A redrawing under a pressed button would lose the click or the selection that is being made.
        if (data?.summary && wanted() && !this.#report.matches(":active")) await this.#show(data);
      } catch (error) {
        this.#error.show(error);
      }
      // A large report is asked for less often, so that it takes little from the run.
      await new Promise((done) => setTimeout(done, Math.max(pollMs, 5 * (performance.now() - started))));
    }
  }

  leave() {
    this.#polling.begin();
  }

  handleKey() {
    return false;
  }

  /** @param {ReportData & { revision: string }} data */
  async #show(data) {
    this.#revision = data.revision;
    this.#toGames.hidden = false;
    const players = JSON.stringify([data.game, data.names]);
    const isNew = players !== this.#players;
    if (!this.#browser || isNew) {
      this.#players = players;
      this.#browser = new GameBrowser(
        data,
        (filter, from) => call("games", { ...filter, ...from }),
        (place) => button("Play from here", () => this.#lab.open("play", place(), data.game.name)),
      );
      fill(this.#games, this.#browser.element);
    }
    const { scrollY } = window;
    drawReport(this.#report, data, this.#browser);
    window.scrollTo({ top: scrollY });
    if (!isNew) await this.#browser.follow(data);
  }
}
