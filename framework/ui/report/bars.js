/** @import { Drawings } from "./table.js" */
/** @import { Counts, DescribedTable } from "./types.js" */
import { hint, legend } from "../common/controls.js";
import { html } from "../common/dom.js";
import { count, percent, smallPercent } from "../common/format.js";
import { describedTable } from "./table.js";

/**
 * @param {string} label
 * @param {[fill: string, share: number, text?: string][]} parts
 */
function stackedBar(label, parts) {
  return html(
    "div",
    { class: "stacked", role: "img", "aria-label": label, title: label },
    parts.map(
      ([fill, share, text]) =>
        share > 0 && html("span", { class: fill, "--share": 1000 * share }, html("small", {}, text)),
    ),
  );
}

/** @param {Counts} counts */
export function resultBar({ games, wins, draws, losses }) {
  if (!games) return "–";
  /** @type {(fill: string, part: number) => [string, number, string]} */
  const part = (fill, number) => [fill, number / games, `${Math.round((100 * number) / games)}%`];
  return stackedBar(
    `Won ${count(wins)} (${percent(wins / games)}), drew ${count(draws)} (${percent(draws / games)}), ` +
      `lost ${count(losses)} (${percent(losses / games)})`,
    [part("fill-blue", wins), part("fill-grey", draws), part("fill-orange", losses)],
  );
}

export const resultLegend = () =>
  legend([
    ["fill-blue", "Wins"],
    ["fill-grey", "Draws"],
    ["fill-orange", "Losses"],
  ]);

/** @param {number | null} ratio */
function pruningBar(ratio) {
  if (ratio === null) return "–";
  const visited = Math.min(1, ratio);
  return stackedBar(`Visited ${smallPercent(ratio)} of the full tree, pruned ${percent(1 - visited)}`, [
    ["fill-blue", visited],
    ["fill-pruned", 1 - visited],
  ]);
}

/** @type {Drawings} */
export const pruningDrawings = { pruning_bar: [(_, ratio) => pruningBar(ratio), "bar"] };

/**
 * @param {string} label
 * @param {DescribedTable} described
 * @param {Drawings} drawings
 */
export function pruningTable(label, described, drawings = {}) {
  return [
    legend([
      ["fill-blue", "Visited"],
      ["fill-pruned", "Pruned"],
    ]),
    describedTable(label, described, { ...pruningDrawings, ...drawings }),
    hint(
      "Nodes counts all of a search's work. Visited counts only its last finished round, so under deepening it is " +
        "less. The full tree is what plain minimax would visit to the same depth, and the ratio is visited / full " +
        "tree. ~ marks an estimate.",
    ),
  ];
}

/**
 * Returns a function that draws an estimate and its interval, on a scale that holds all of these figures and 0.
 * @param {(number | null)[]} figures
 */
export function intervalScale(figures) {
  const known = figures.filter((figure) => figure !== null);
  const [least, most] = [Math.min(-1, ...known), Math.max(1, ...known)];
  /** @param {number} figure */
  const at = (figure) => `${2 + (96 * (figure - least)) / (most - least)}%`;
  /** @type {(value: number | null, low: number | null, high: number | null) => HTMLElement} */
  return (value, low, high) =>
    html(
      "div",
      { class: "interval", "aria-hidden": "true", "--zero": at(0) },
      (low ?? high) !== null && html("i", { "--low": at(low ?? least), "--high": at(high ?? most) }),
      value !== null && html("b", { "--at": at(value) }),
    );
}
