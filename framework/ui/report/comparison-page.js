// The page of `compare --format html`.
/** @import { Drawings } from "./table.js" */
/** @import { Comparison, ComparisonData, Searched } from "./types.js" */
import { card, field, hint, select } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { counted, duration, signed, valueText } from "../common/format.js";
import { smallBoard } from "../common/pieces.js";
import { pruningDrawings, pruningTable } from "./bars.js";
import { chart } from "./charts.js";
import { heading, showPage } from "./heading.js";
import { nameOf } from "./names.js";
import { withPaperForm } from "./paper.js";
import { describedTable } from "./table.js";
import { notices } from "./troubles.js";

/** @param {Comparison} comparison */
function growth({ ais, depths, totals: all }) {
  const totals = all.filter(({ partial }) => !partial);
  /** @type {(title: string, of: (total: Searched) => number, text?: (value: number) => string) => HTMLElement} */
  const byDepth = (title, of, text) =>
    chart(`${title} by depth`, {
      x: { title: "Depth limit", whole: true },
      y: { title, log: true, text },
      joined: true,
      series: ais
        .filter((name) => totals.some(({ ai }) => ai === name))
        .map((name) => ({
          name,
          points: totals
            .filter(({ ai, depth_limit: limit }) => ai === name && typeof limit === "number")
            .map((total) => ({ x: Number(total.depth_limit), y: of(total) })),
        })),
    });
  const deepest = [...new Map(totals.filter((total) => total.nodes_by_ply).map((total) => [total.ai, total])).values()];
  const charts = [
    ...(depths.filter((depth) => typeof depth === "number").length > 1
      ? [byDepth("Nodes", ({ nodes }) => nodes), byDepth("Time", ({ seconds }) => seconds ?? 0, duration)]
      : []),
    deepest.length > 0 &&
      chart("Nodes by ply", {
        x: { title: "Ply", whole: true },
        y: { title: "Nodes", log: true },
        joined: true,
        series: deepest.map(({ ai, depth_limit: limit, nodes_by_ply: nodes }) => ({
          name: limit === null || limit === depths.at(-1) ? ai : `${ai} at depth ${limit}`,
          points: nodes?.map((y, x) => ({ x, y })) ?? [],
        })),
      }),
  ];
  return (
    charts.some(Boolean) &&
    card(
      "Growth",
      html("div", { class: "halves" }, charts),
      totals.length < all.length && hint("Partial totals are left out."),
    )
  );
}

/** @param {ComparisonData} data */
function totalCards({ comparison: { totals }, tables }) {
  /** @type {Drawings} */
  const marks = {
    ai: [
      (name, _, row) => [
        nameOf(name),
        ...(totals[row].partial ? [" ", html("span", { class: "badge" }, "partial")] : []),
      ],
      "name",
    ],
    nodes: [
      (text, _, row) => (totals[row].smallest ? [html("span", { class: "badge good" }, "smallest"), " ", text] : text),
    ],
  };
  const notes = () =>
    hint(
      totals.some(({ smallest }) => smallest) && "The smallest search of a depth is the one with the fewest Nodes. ",
      totals.some(({ partial }) => partial) &&
        "A partial total lacks some positions, so it cannot be compared with the others.",
    );
  return [
    card("Pruning", pruningTable("Pruning table", tables.pruning, marks), notes()),
    tables.cost && card("Cost of shortcuts", describedTable("Cost table", tables.cost, marks), hint(tables.cost_note)),
    card("Counters", describedTable("Counters table", tables.work, marks), notes()),
  ];
}

/**
 * @param {ComparisonData} data
 * @param {number} index
 */
function positionDetails({ comparison, game, tables }, index) {
  const { board, side, stated_score: stated } = comparison.positions[index];
  const searches = tables.by_position[index];
  return html(
    "div",
    { class: "position-details" },
    html(
      "div",
      { class: "stack" },
      smallBoard(game, board, []),
      hint(`${game.sides[game.marks.indexOf(side)]} to move`, stated !== null && `; stated score ${signed(stated)}`),
    ),
    searches.rows.length === 0
      ? hint("No search of this position finished.")
      : describedTable("Searches of this position", searches, {
          ...pruningDrawings,
          value: [(_, value) => valueText(value)],
          mismatch: [(text, differs) => (differs ? html("span", { class: "badge" }, "mismatch") : text)],
        }),
  );
}

/** @param {ComparisonData} data */
function positions(data) {
  const titles = data.comparison.positions.map(({ number, position }) => `${number}: ${position}`);
  const shown = html("div", {}, positionDetails(data, 0));
  const list = select(
    titles.map((title, index) => [String(index), title]),
    (index) => fill(shown, positionDetails(data, Number(index))),
  );
  const one = html("div", { class: "stack" }, field("Position", list), shown);
  const all = () => titles.flatMap((title, index) => [html("h3", {}, title), positionDetails(data, index)]);
  return card(
    "Positions",
    withPaperForm(one, (sheet) => fill(sheet, all())),
  );
}

showPage((main, /** @type {ComparisonData} */ data) => {
  const { comparison, game } = data;
  const troubles = [...comparison.failures, ...comparison.mismatches];
  fill(
    main,
    heading(
      comparison.name ?? "Search comparison",
      [
        game.title,
        counted(comparison.ais.length, "AI"),
        counted(comparison.positions.length, "position"),
        comparison.baseline !== null && `baseline: ${comparison.baseline}`,
      ],
      !comparison.complete && "Incomplete",
    ),
    notices([
      ...comparison.warnings,
      ...troubles.map(({ ai, position, message }) => `${ai}, at ${position}: ${message}`),
    ]),
    growth(comparison),
    comparison.totals.length > 0 && totalCards(data),
    comparison.positions.length > 0 && positions(data),
  );
});
