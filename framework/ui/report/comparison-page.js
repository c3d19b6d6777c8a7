// The page of `compare --format html`.
/** @import { Comparison, ComparisonData, Searched } from "./types.js" */
import { card, field, hint, select } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { counted, duration, signed, valueText } from "../common/format.js";
import { smallBoard } from "../common/pieces.js";
import { pruningDrawings, pruningTable } from "./bars.js";
import { chart } from "./charts.js";
import { heading, showPage } from "./heading.js";
import { describedTable } from "./table.js";
import { notices } from "./troubles.js";

/** @param {Comparison} comparison */
function growth({ ais, depths, totals }) {
  /** @type {(title: string, of: (total: Searched) => number, text?: (value: number) => string) => HTMLElement} */
  const byDepth = (title, of, text) =>
    chart(`${title} by depth`, {
      x: { title: "Depth limit", whole: true },
      y: { title, log: true, text },
      joined: true,
      series: ais.map((name) => ({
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
        series: deepest.map(({ ai, nodes_by_ply: nodes }) => ({
          name: ai,
          points: nodes?.map((y, x) => ({ x, y })) ?? [],
        })),
      }),
  ];
  return charts.some(Boolean) && card("Growth", html("div", { class: "halves" }, charts));
}

/** @param {ComparisonData} data */
function positions({ comparison, game, tables }) {
  const details = html("div", { class: "position-details" });
  /** @param {string} index */
  const show = (index) => {
    const { board, side, stated_score: stated } = comparison.positions[Number(index)];
    fill(
      details,
      html(
        "div",
        { class: "stack" },
        smallBoard(game, board, []),
        hint(`${game.sides[game.marks.indexOf(side)]} to move`, stated !== null && `; stated score ${signed(stated)}`),
      ),
      describedTable("Searches of this position", tables.by_position[Number(index)], {
        ...pruningDrawings,
        value: [(_, value) => valueText(value)],
        mismatch: [(text, differs) => (differs ? html("span", { class: "badge" }, "mismatch") : text)],
      }),
    );
  };
  show("0");
  const choices = comparison.positions.map(
    ({ number, position }, index) => /** @type {[string, string]} */ ([String(index), `${number}: ${position}`]),
  );
  return card("Positions", field("Position", select(choices, show)), details);
}

showPage((main, /** @type {ComparisonData} */ data) => {
  const { comparison, game, tables } = data;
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
    card("Pruning", pruningTable("Pruning table", tables.pruning)),
    card("Counters", describedTable("Counters table", tables.work)),
    comparison.positions.length > 0 && positions(data),
  );
});
