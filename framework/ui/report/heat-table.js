// The cross table of a field that is small enough for a cell for each pair.
/** @import { CrossCell, ReportData, ShowGames } from "./types.js" */
import { button } from "../common/controls.js";
import { fill, html, set } from "../common/dom.js";
import { HeatCursor } from "./heat-cursor.js";
import { nameOf } from "./names.js";
import { printTable } from "./paper-table.js";
import { withPaperForm } from "./paper.js";
import { scroller } from "./scroller.js";

const mostRoomyColumns = 20;

/**
 * @param {CrossCell} cell
 * @param {ShowGames} showGames
 */
function heatCell([player, opponent, shown, score, label], showGames) {
  return html(
    "td",
    { "--hue": score > 0.5 ? "var(--blue)" : "var(--orange)", "--heat": Math.abs(2 * score - 1) },
    button(shown, () => showGames(player, opponent), { title: label, "aria-label": label, tabindex: -1 }),
  );
}

/**
 * Makes the cells one stop for Tab, with the arrow keys inside it.
 * @param {HTMLElement[][]} cells
 * @param {string[]} rows
 * @param {string[]} columns
 * @returns {HTMLElement} says what the focused cell's tooltip would
 */
function addKeyboard(cells, rows, columns) {
  const buttons = cells.map((row) => row.map((cell) => cell.querySelector("button")));
  const cursor = new HeatCursor(rows, columns, (row, column) => buttons[row][column] !== null);
  const current = () => buttons[cursor.row][cursor.column];
  const readout = html("p", { class: "hint screen-only" });
  current()?.setAttribute("tabindex", "0");
  let stop = current();
  buttons.forEach((ofRow, row) =>
    ofRow.forEach((cell, column) => {
      cell?.addEventListener("focus", () => {
        cursor.moveTo(row, column);
        stop?.setAttribute("tabindex", "-1");
        stop = set(cell, { tabindex: 0 });
        fill(readout, cell.title);
      });
      cell?.addEventListener("keydown", (event) => {
        if (!cursor.handleKey(event)) return;
        current()?.focus({ preventScroll: true });
        current()?.scrollIntoView({ block: "nearest", inline: "nearest" });
      });
    }),
  );
  return readout;
}

/**
 * @param {ReportData} data
 * @param {ShowGames} showGames
 */
export function heatTable({ summary: { players, format }, names: [challenger], cross_cells: played }, showGames) {
  const results = new Map(played.map((cell) => [JSON.stringify(cell.slice(0, 2)), cell]));
  const gauntlet = format === "gauntlet" && players.length > 2;
  const names = players.map(({ name }) => name);
  const columns = gauntlet ? [challenger] : names;
  const cells = names.map((player) =>
    columns.map((opponent) => {
      const cell = results.get(JSON.stringify([player, opponent]));
      if (cell) return heatCell(cell, showGames);
      return player === opponent ? html("td", { class: "self" }) : html("td", {}, "–");
    }),
  );
  const head = columns.map((name, index) =>
    html("th", { scope: "col", title: name, "aria-label": name }, gauntlet ? nameOf(name) : index + 1),
  );
  const rows = names.map((player, index) =>
    html(
      "tr",
      {},
      html("th", { scope: "row", class: "name" }, html("span", { class: "hint" }, index + 1), " ", nameOf(player)),
      cells[index],
    ),
  );
  const grid = html(
    "table",
    { class: columns.length > mostRoomyColumns ? "heat dense" : "heat" },
    html("thead", {}, html("tr", {}, html("td", { class: "name" }), head)),
    html("tbody", {}, rows),
  );
  const region = set(scroller("Cross table cells", grid), { tabindex: -1 });
  withPaperForm(region, (sheet) => printTable(sheet, /** @type {HTMLTableElement} */ (grid.cloneNode(true))));
  return [region, addKeyboard(cells, names, columns)];
}
