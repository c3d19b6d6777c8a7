/** @import { DescribedTable, ReportData, ShowGames } from "./types.js" */
import { card, hint } from "../common/controls.js";
import { html } from "../common/dom.js";
import { heatPicture } from "./heat-picture.js";
import { heatTable } from "./heat-table.js";
import { nameOf } from "./names.js";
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
      "Each row's score in percent against each column, in the order of the standings. ",
      html("span", { class: "screen-only" }, "For a cell's games, click it, or use the arrow keys and Enter."),
    ),
  );
}

/** @param {DescribedTable} pairs */
export function pairTable(pairs) {
  // On a phone this stays in sight, in place of the opponent's column.
  const opponent = pairs.columns.findIndex(({ key }) => key === "opponent");
  /** @param {number} row */
  const against = (row) => html("span", { class: "against" }, "v ", nameOf(pairs.rows[row][opponent][0]));
  return html(
    "details",
    { class: "folded", open: pairs.rows.length === 1 },
    html("summary", {}, "Elo and likelihood of superiority for each pair"),
    describedTable("Pairs", pairs, { player: [(name, _, row) => [nameOf(name), against(row)], "name"] }),
    hint(
      "LOS is the likelihood that the player is the stronger. Distinct counts the different games. ",
      pairs.columns.some(({ key }) => key === "pentanomial") &&
        "Pentanomial counts the openings in which it took 0, 0.5, 1, 1.5 and 2 points.",
    ),
  );
}
