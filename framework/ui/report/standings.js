/** @import { ReportData, Strength } from "./types.js" */
import { card, hint } from "../common/controls.js";
import { html } from "../common/dom.js";
import { fixed, percent } from "../common/format.js";
import { intervalScale, resultBar, resultLegend } from "./bars.js";
import { describedTable } from "./table.js";

/** @param {Strength} strength */
function scoreInterval({ score_low: low, score_high: high }) {
  const isNarrow = low !== null && high !== null && high - low < 0.005;
  return isNarrow ? `${fixed(100 * low, 2)}% to ${fixed(100 * high, 2)}%` : `${percent(low)} to ${percent(high)}`;
}

/** @param {ReportData} data */
export function standings({ summary: { players }, tables, rating_notes: notes }) {
  const interval = intervalScale(players.flatMap((player) => [player.elo_low, player.elo_high]));
  return card(
    "Standings",
    describedTable("Standings table", tables.standings, {
      elo: [(text) => html("b", {}, text)],
      elo_bar: [(_, [elo, low, high]) => interval(elo, low, high), "bar"],
      elo_interval: [(text) => html("span", { class: "hint" }, text), "wide"],
    }),
    hint(notes.join(" ")),
  );
}

/** @param {ReportData} data */
export function seats({ summary: { first_player: first }, tables }) {
  return card(
    "Results by seat",
    resultLegend(),
    describedTable("Results by seat table", tables.seats, {
      as_first: [(_, counts) => resultBar(counts), "bar"],
      as_second: [(_, counts) => resultBar(counts), "bar"],
    }),
    hint(`Over all games, the first player scores ${percent(first.score)} (95% interval ${scoreInterval(first)}).`),
  );
}
