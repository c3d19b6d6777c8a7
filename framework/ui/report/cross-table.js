/** @import { DescribedTable, ReportData, ShowGames } from "./types.js" */
import { card, hint } from "../common/controls.js";
import { html } from "../common/dom.js";
import { heatPicture } from "./heat-picture.js";
import { heatTable } from "./heat-table.js";
import { describedTable } from "./table.js";

/**
 * @param {ReportData} data
 * @param {ShowGames} showGames
 */
export function crossTable(data, showGames) {
  return card(
    "Cross table",
    html("p", { class: "hint heat-key" }, "The row loses", html("i"), "The row wins"),
    data.heat ? heatPicture(data, showGames) : heatTable(data, showGames),
    hint(
      "Each row's score in percent against each column, in the order of the standings. " +
        "For a cell's games, click it, or use the arrow keys and Enter.",
    ),
  );
}

/** @param {DescribedTable} pairs */
export function pairTable(pairs) {
  return html(
    "details",
    { open: pairs.rows.length === 1 },
    html("summary", {}, "Elo and likelihood of superiority for each pair"),
    describedTable("Pairs", pairs),
    hint(
      "LOS is the likelihood that the player is the stronger. Distinct counts the different games. ",
      pairs.columns.some(({ key }) => key === "pentanomial") &&
        "Pentanomial counts the openings in which it took 0, 0.5, 1, 1.5 and 2 points.",
    ),
  );
}
