/** @import { Child } from "../common/dom.js" */
/** @import { DescribedTable } from "./types.js" */
import { button } from "../common/controls.js";
import { html } from "../common/dom.js";
import { count, withMinus } from "../common/format.js";
import { nameOf } from "./names.js";
import { printTable } from "./paper-table.js";
import { withPaperForm } from "./paper.js";
import { scroller } from "./scroller.js";

/** @typedef {"lead" | "name" | "text" | "text opponent" | "bar" | "wide"} Kind a lead stands before the name */
/**
 * @template Row
 * @typedef {[title: Child, cell: (row: Row) => Child | Child[], kind?: Kind]} Column
 */
/** @typedef {Record<string, [draw: Draw, kind?: Kind]>} Drawings by a column's key */
/** @typedef {(text: string, value: any, row: number) => Child | Child[]} Draw */

const firstRows = 25;
const moreRows = 500;

/** How many rows each table shows, by its label. It outlasts a live report's redrawing. */
const shownRows = new Map();

/**
 * @template Row
 * @param {Row[]} rows
 * @param {Column<Row>[]} columns
 */
function bodyRows(rows, columns) {
  return rows.map((row) =>
    html(
      "tr",
      {},
      columns.map(([, cell, kind]) =>
        html(kind === "name" ? "th" : "td", { class: kind, scope: kind === "name" && "row" }, cell(row)),
      ),
    ),
  );
}

/**
 * @template Row
 * @param {Column<Row>[]} columns
 * @param {HTMLElement} body
 */
function withHead(columns, body) {
  const titles = columns.map(([title, , kind]) => html("th", { class: kind, scope: "col" }, title));
  return html("table", {}, html("thead", {}, html("tr", {}, titles)), body);
}

/**
 * Columns hold numbers unless they say otherwise. A long table starts with its first rows.
 * @template Row
 * @param {string} label
 * @param {Row[]} rows
 * @param {Column<Row>[]} columns
 */
export function table(label, rows, columns) {
  const body = html("tbody");
  /** @param {number} end */
  const showRows = (end) => {
    body.append(...bodyRows(rows.slice(body.children.length, end), columns));
    more.hidden = end >= rows.length;
    more.textContent = rows.length - end <= moreRows ? `Show all ${count(rows.length)}` : `Show ${moreRows} more`;
  };
  const more = button(
    "",
    () => {
      shownRows.set(label, body.children.length + moreRows);
      showRows(shownRows.get(label));
      region.focus({ preventScroll: true });
    },
    { class: "more" },
  );
  const region = scroller(label, withHead(columns, body));
  showRows(shownRows.get(label) ?? firstRows);
  return withPaperForm(html("div", { class: "table" }, region, more), (sheet) =>
    printTable(sheet, withHead(columns, html("tbody", {}, bodyRows(rows, columns)))),
  );
}

/** @type {Drawings} */
const names = {
  name: [nameOf, "name"],
  player: [nameOf, "name"],
  ai: [nameOf, "name"],
  opponent: [nameOf, "text opponent"],
};

/**
 * A table whose columns and text come from the program. A cell is its text, unless its column has a drawing.
 * @param {string} label
 * @param {DescribedTable} described
 * @param {Drawings} drawings
 */
export function describedTable(label, { columns, rows }, drawings = {}) {
  /** @type {Column<number>[]} */
  const drawn = [];
  const nameColumn = columns.findIndex(({ key }) => key in names);
  columns.forEach(({ key, title, numeric }, index) => {
    // A column without a title is the interval of the one before it.
    if (!title) return;
    const hasInterval = columns[index + 1]?.title === "";
    const [draw, kind] = drawings[key] ?? names[key] ?? [(text) => text, numeric ? undefined : "text"];
    /** @param {number} row */
    const cell = (row) => {
      const [text, value] = rows[row][index];
      const content = draw(numeric ? withMinus(text) : text, value, row);
      return hasInterval ? html("span", { title: `95% interval ${rows[row][index + 1][0]}` }, content) : content;
    };
    drawn.push([title, cell, index < nameColumn ? "lead" : kind]);
  });
  return table(label, [...rows.keys()], drawn);
}
