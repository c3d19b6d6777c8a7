// A table for the printer: one that is too wide is cut into parts, each of which says whose rows they are.
import { paperWidth } from "./paper.js";

const mostUnbrokenRows = 16;

/**
 * Shares out columns to as few parts as have room for them, and as evenly as it can.
 * @param {number[]} widths
 * @param {number} room
 * @returns {number[]} each column's part
 */
function shareOut(widths, room) {
  /** @param {number} limit */
  const partsWithin = (limit) => {
    let [part, used] = [0, 0];
    return widths.map((width) => {
      if (used > 0 && used + width > limit) [part, used] = [part + 1, 0];
      used += width;
      return part;
    });
  };
  const step = 10;
  const fewest = partsWithin(room).at(-1);
  let limit = room;
  while (limit > step && partsWithin(limit - step).at(-1) === fewest) limit -= step;
  return partsWithin(limit);
}

/**
 * @param {HTMLElement} sheet
 * @param {HTMLTableElement} table with all of its rows
 */
export function printTable(sheet, table) {
  sheet.append(table);
  table.classList.add("measured");
  const head = [...table.rows[0].cells];
  const edges = [...head.map((cell) => cell.offsetLeft), table.offsetWidth];
  table.classList.remove("measured");
  table.classList.toggle("short", table.rows.length <= mostUnbrokenRows);
  table.remove();

  const keys = head.map((cell) => cell.matches(".name, .opponent")).lastIndexOf(true) + 1;
  const widths = head.map((_, column) => edges[column + 1] - edges[column]).slice(keys);
  const parts = shareOut(widths, paperWidth - edges[keys]);
  for (let part = 0; part <= (parts.at(-1) ?? 0); ++part) {
    const copy = /** @type {HTMLTableElement} */ (table.cloneNode(true));
    for (const row of copy.rows)
      [...row.cells].slice(keys).forEach((cell, column) => parts[column] === part || cell.remove());
    sheet.append(copy);
  }
}
