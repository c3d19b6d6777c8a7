/** @import { Child } from "../common/dom.js" */
/** @import { DescribedCell, DescribedTable } from "./types.js" */
import { button } from "../common/controls.js";
import { html } from "../common/dom.js";
import { count, withMinus } from "../common/format.js";

/** @typedef {"name" | "text" | "bar" | "wide"} Kind */
/**
 * @template Row
 * @typedef {[title: Child, cell: (row: Row) => Child | Child[], kind?: Kind]} Column
 */
/** @typedef {Record<string, [draw: (text: string, value: any) => Child, kind?: Kind]>} Drawings by a column's key */

const firstRows = 25;
const moreRows = 500;

/** How many rows each table shows, by its label. It outlasts a live report's redrawing. */
const shownRows = new Map();

/**
 * Lets wide content scroll sideways, by keyboard too.
 * @param {string} label
 * @param {Node} content
 */
export function scroller(label, content) {
  return html("div", { class: "scroller", role: "group", "aria-label": label, tabindex: 0 }, content);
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
    body.append(
      ...rows.slice(body.children.length, end).map((row) =>
        html(
          "tr",
          {},
          columns.map(([, cell, kind]) =>
            html(kind === "name" ? "th" : "td", { class: kind, scope: kind === "name" && "row" }, cell(row)),
          ),
        ),
      ),
    );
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
  const head = html(
    "thead",
    {},
    html(
      "tr",
      {},
      columns.map(([title, , kind]) => html("th", { class: kind, scope: "col" }, title)),
    ),
  );
  const region = scroller(label, html("table", {}, head, body));
  showRows(shownRows.get(label) ?? firstRows);
  return html("div", { class: "table" }, region, more);
}

/** @type {Drawings} */
const names = { name: [nameOf, "name"], player: [nameOf, "name"], ai: [nameOf, "name"], opponent: [nameOf, "text"] };

/**
 * A table whose columns and text come from the program. A cell is its text, unless its column has a drawing.
 * @param {string} label
 * @param {DescribedTable} described
 * @param {Drawings} drawings
 */
export function describedTable(label, { columns, rows }, drawings = {}) {
  /** @type {Column<DescribedCell[]>[]} */
  const drawn = [];
  columns.forEach(({ key, title, numeric }, index) => {
    // A column without a title is the interval of the one before it.
    if (!title) return;
    const hasInterval = columns[index + 1]?.title === "";
    const [draw, kind] = drawings[key] ?? names[key] ?? [(text) => text, numeric ? undefined : "text"];
    /** @param {DescribedCell[]} row */
    const cell = (row) => {
      const [text, value] = row[index];
      const content = draw(numeric ? withMinus(text) : text, value);
      return hasInterval ? html("span", { title: `95% interval ${row[index + 1][0]}` }, content) : content;
    };
    drawn.push([title, cell, kind]);
  });
  return table(label, rows, drawn);
}

/**
 * A user's text, kept from reordering or stretching what stands around it.
 * @param {string} text
 */
export function nameOf(text) {
  // Where a name must wrap, it does so between its parameters rather than inside a number.
  const parts = text.split(/(?<=[:,])/).flatMap((part, index) => (index ? [html("wbr"), part] : [part]));
  return html("bdi", { class: "clipped", title: text }, parts);
}
