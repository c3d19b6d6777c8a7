/** @import { GameBrowser } from "./game-browser.js" */
/** @import { ReportData, ShowGames, Summary } from "./types.js" */
import { card, hint } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { count, counted, duration } from "../common/format.js";
import { forgetOldCharts } from "./charts.js";
import { crossTable, pairTable } from "./cross-table.js";
import { heading } from "./heading.js";
import { keepingPlace } from "./reader-place.js";
import { roundsOrBracket } from "./rounds.js";
import { searchWork, strengthAgainstCost } from "./search-work.js";
import { sprtPath } from "./sprt.js";
import { seats, standings } from "./standings.js";
import { faults, notices } from "./troubles.js";

/** @param {Summary} summary */
function config({ config, execution: run }) {
  const work = `${counted(run.games_played, "game")} played in ${duration(run.seconds)} on ${counted(run.threads, "thread")}`;
  if (!config) return null; // an anonymous report has none
  return card(
    "Config",
    hint(
      "Save this where the tournament was defined, and give it to ",
      html("code", {}, "taikai run"),
      " to play it again.",
    ),
    html("pre", { class: "config", tabindex: 0 }, config),
    hint(
      [
        `Taikai ${run.version}`,
        run.machine,
        run.seconds > 0 && work,
        run.games_reused && `${count(run.games_reused)} reused`,
      ]
        .filter(Boolean)
        .join(" · "),
    ),
  );
}

/**
 * @param {ReportData} data
 * @param {GameBrowser} browser
 */
function results(data, browser) {
  const { summary, tables } = data;
  /** @type {ShowGames} */
  const showGames = (player, opponent) => browser.showPair(player, opponent);
  // With rounds, most of a cross table would be blank.
  const cross = roundsOrBracket(data, showGames) ?? crossTable(data, showGames);
  const pairs = tables.pairs && pairTable(tables.pairs);
  const narrow = !summary.rounds && (summary.players.length <= 8 || !tables.pairs || summary.format === "gauntlet");
  return [
    summary.sprt && sprtPath(summary.sprt, data.sprt_state, summary.games),
    html("div", { class: narrow ? "halves" : "stack" }, cross, seats(data)),
    pairs && html("div", { class: "card" }, pairs),
    strengthAgainstCost(summary),
    searchWork(data),
    faults(data, browser),
  ];
}

/**
 * @param {HTMLElement} container
 * @param {ReportData} data
 * @param {GameBrowser} browser
 */
function fillReport(container, data, browser) {
  const { summary, game } = data;
  fill(
    container,
    heading(
      summary.name,
      [
        game.title,
        `${data.format_title} of ${counted(summary.players.length, "player")}`,
        counted(summary.games, "game"),
        summary.unplayed > 0 && `${count(summary.unplayed)} unplayed`,
        `openings: ${summary.openings}`,
        `seed ${data.seeds.run}`,
      ],
      !summary.complete && "Incomplete",
    ),
    summary.verdict && html("p", { class: "notice info verdict" }, summary.verdict),
    notices([...summary.warnings, ...summary.execution.incidents.map((text) => `Incident: ${text}`)]),
    standings(data),
    summary.games > 0 && results(data, browser),
    config(summary),
  );
}

/**
 * Draws a tournament's report. Drawing it again keeps the reader's place.
 * @param {HTMLElement} container
 * @param {ReportData} data
 * @param {GameBrowser} browser
 */
export function drawReport(container, data, browser) {
  keepingPlace(container, () => fillReport(container, data, browser));
  forgetOldCharts();
}
