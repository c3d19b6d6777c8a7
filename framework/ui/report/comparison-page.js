// The page of `compare --format html`.
/** @import { Game } from "../common/types.js" */
/** @import { Column } from "./table.js" */
/** @import { Comparison, Searched } from "./types.js" */
import { card, field, hint, select } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { count, counted, duration, fixed, signed, valueText } from "../common/format.js";
import { smallBoard } from "../common/pieces.js";
import { pruningLegend } from "./bars.js";
import { chart } from "./charts.js";
import { heading, showPage } from "./heading.js";
import { nameOf, table } from "./table.js";
import { notices } from "./troubles.js";
import { counterColumns, pruningColumns, pruningHint } from "./work-columns.js";

/** @param {Searched} row */
const itself = (row) => row;

/**
 * @param {Comparison} comparison
 * @returns {(Column<Searched> | false)[]}
 */
function keyColumns({ depths }) {
  return [depths.length > 0 && ["Limit", (row) => row.depth_limit], ["AI", ({ ai }) => nameOf(ai), "name"]];
}

/** @param {Comparison} comparison */
function totals(comparison) {
  const rows = comparison.totals;
  /** @param {number | null | undefined} ratio */
  const times = (ratio) => (ratio == null ? "–" : `${ratio < 0.01 ? ratio.toPrecision(2) : fixed(ratio, 2)}×`);
  return [
    card(
      "Pruning",
      pruningLegend(),
      table("Pruning table", rows, [...keyColumns(comparison), ...pruningColumns(itself)]),
      hint(pruningHint),
    ),
    card(
      "Counters",
      table("Counters table", rows, [
        ...keyColumns(comparison),
        ["Nodes", ({ nodes }) => count(nodes)],
        ["Time", ({ seconds }) => duration(seconds)],
        comparison.baseline !== null && ["Nodes / baseline", ({ baseline }) => times(baseline?.nodes)],
        comparison.baseline !== null && ["Time / baseline", ({ baseline }) => times(baseline?.seconds)],
        ...counterColumns(rows, itself),
      ]),
    ),
  ];
}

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

/**
 * @param {Comparison} comparison
 * @param {Game} game
 */
function positions(comparison, game) {
  const details = html("div", { class: "position-details" });
  /** @param {string} index */
  const show = (index) => {
    const { number, board, side, stated_score: stated } = comparison.positions[Number(index)];
    fill(
      details,
      html(
        "div",
        { class: "stack" },
        smallBoard(game, board, -1),
        hint(`${game.sides[game.marks.indexOf(side)]} to move`, stated !== null && `; stated score ${signed(stated)}`),
      ),
      table(
        "Searches of this position",
        comparison.rows.filter((row) => row.position_number === number),
        [
          ...keyColumns(comparison),
          ["Move", (row) => row.best_move ?? "–"],
          [
            "Value",
            ({ value, mismatch }) => [mismatch && html("span", { class: "badge" }, "mismatch"), " ", valueText(value)],
          ],
          ["Depth", ({ depth }) => count(depth)],
          ["Nodes", ({ nodes }) => count(nodes)],
          ["Time", ({ seconds }) => duration(seconds)],
          pruningColumns(itself)[0],
        ],
      ),
    );
  };
  show("0");
  const choices = comparison.positions.map(
    ({ number, position }, index) => /** @type {[string, string]} */ ([String(index), `${number}: ${position}`]),
  );
  return card("Positions", field("Position", select(choices, show)), details);
}

showPage((main, /** @type {{ comparison: Comparison, games: Game[] }} */ { comparison, games }) => {
  const game = games.find(({ name }) => name === comparison.game) ?? games[0];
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
    totals(comparison),
    comparison.positions.length > 0 && positions(comparison, game),
  );
});
