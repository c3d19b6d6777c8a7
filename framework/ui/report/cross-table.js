/** @import { Pair, ReportData, ShowGames } from "./types.js" */
import { card, hint } from "../common/controls.js";
import { html } from "../common/dom.js";
import { count, percent } from "../common/format.js";
import { heatPicture } from "./heat-picture.js";
import { heatTable } from "./heat-table.js";
import { eloInterval, eloOf } from "./standings.js";
import { nameOf, table } from "./table.js";

/**
 * @param {ReportData} data
 * @param {ShowGames} showGames
 */
export function crossTable(data, showGames) {
  const { summary } = data;
  return card(
    "Cross table",
    html("p", { class: "hint heat-key" }, "The row loses", html("i"), "The row wins"),
    summary.pairs ? heatTable(summary, summary.pairs, showGames) : heatPicture(data, showGames),
    hint(
      "Each row's score in percent against each column, in the order of the standings. " +
        "For a cell's games, click it, or use the arrow keys and Enter.",
    ),
  );
}

/** @param {Pair[]} pairs */
export function pairTable(pairs) {
  return html(
    "details",
    { open: pairs.length === 1 },
    html("summary", {}, "Elo and likelihood of superiority for each pair"),
    table("Pairs", pairs, [
      ["Player", ({ player }) => nameOf(player), "name"],
      ["Opponent", ({ opponent }) => nameOf(opponent), "text"],
      ["Won, drew, lost", ({ wins, draws, losses }) => [wins, draws, losses].map(count).join(" · ")],
      ["Score", ({ score }) => percent(score)],
      ["Elo", eloOf],
      ["95% interval", eloInterval],
      [
        "Superiority",
        ({ los }) => (los === null ? "–" : los > 0.999 ? ">99.9%" : los < 0.001 ? "<0.1%" : percent(los)),
      ],
      pairs.some(({ pentanomial }) => pentanomial) && [
        "Game pairs, 0 to 2 points",
        ({ pentanomial }) => pentanomial?.map(count).join(" · "),
      ],
      [
        "Distinct games",
        ({ distinct_games: distinct, games }) => `${count(distinct)} of ${count(Math.min(games, 1000))}`,
      ],
    ]),
  );
}
