// A table that scrolls sideways. Its first columns stay, and no figure is shown in part.
import { html, set } from "../common/dom.js";

/** In pixels: how much of the right edge fades while there is more. */
const fading = 14;

/**
 * The columns up to the name stay in place, each beside the one before.
 * @param {HTMLTableElement} table
 * @returns {number} their width
 */
function pinColumns(table) {
  let left = 0;
  table.querySelectorAll("thead :is(.lead, .name)").forEach((cell, column) => {
    set(table, { [`--left-${column}`]: `${left}px` });
    left += cell.getBoundingClientRect().width;
  });
  return left;
}

/**
 * The rest of a number reads as another number, so a column that an edge cuts is left blank.
 * @param {HTMLElement} region
 * @param {HTMLTableElement} table
 */
function blankCutColumns(region, table) {
  const box = region.getBoundingClientRect();
  const hasMore = region.scrollLeft + region.clientWidth < region.scrollWidth - 1;
  const left = box.left + pinColumns(table);
  const right = box.right - (hasMore ? fading : 0);
  const cut = [...table.rows[0].cells].map((cell) => {
    if (cell.matches(".lead, .name, .text")) return false;
    const edges = cell.getBoundingClientRect();
    const slack = parseFloat(getComputedStyle(cell).paddingLeft) + 1;
    const canFit = edges.width - 2 * slack < right - left;
    return canFit && (edges.left + slack < left || edges.right - slack > right);
  });
  for (const row of table.rows) cut.forEach((isCut, column) => row.cells[column].classList.toggle("cut", isCut));
}

/**
 * @param {string} label
 * @param {HTMLTableElement} table
 */
export function scroller(label, table) {
  const region = html("div", { class: "scroller", role: "group", "aria-label": label, tabindex: 0 }, table);
  const update = () => region.isConnected && blankCutColumns(region, table);
  const observer = new ResizeObserver(update);
  observer.observe(region);
  observer.observe(table);
  region.addEventListener("scroll", update);
  return region;
}
