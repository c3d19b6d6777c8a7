/** @import { Player, ReportData, Summary } from "./types.js" */
import { card } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { compact, duration, signed } from "../common/format.js";
import { pruningTable } from "./bars.js";
import { chart, forgetOldCharts, mostSeries } from "./charts.js";
import { nameOf } from "./names.js";
import { describedTable } from "./table.js";

/** @typedef {{ name: string, work: NonNullable<Player["search"]> }} Searcher */

/** @type {Map<string, boolean>} whom the user has put into the chart or taken out, across redrawings */
const charted = new Map();

/** @param {Summary} summary */
export function strengthAgainstCost({ players, execution }) {
  // An axis that fitted a few close ratings would stretch their noise into large differences.
  const spans = players
    .flatMap(({ elo, elo_low: low, elo_high: high }) => [elo, low, high])
    .filter((elo) => elo !== null);
  /** @type {(title: string, costOf: (player: Player, index: number) => number, text: (cost: number) => string) => Node | false} */
  const plot = (title, costOf, text) => {
    const points = players.flatMap((player, index) =>
      player.elo !== null && costOf(player, index) > 0
        ? [{ name: player.name, x: costOf(player, index), y: player.elo }]
        : [],
    );
    return (
      points.length > 0 &&
      chart(`Elo against ${title.toLowerCase()}`, {
        x: { title, log: true, text },
        y: { title: "Elo", text: signed, whole: true, spans },
        series: [{ name: "", points }],
        joined: false,
      })
    );
  };
  const charts = [
    plot("Nodes per move", ({ search }) => (search ? search.nodes / search.moves : 0), compact),
    plot("Time per move", (_, index) => execution.thinking[index].seconds_per_move ?? 0, duration),
  ];
  return charts.some(Boolean) && card("Strength and cost", html("div", { class: "halves" }, charts));
}

/** @param {Searcher[]} searchers */
function nodesByMove(searchers) {
  const holder = html("div");
  const boxes = searchers.map(({ name }, index) => {
    const box = html("input", { type: "checkbox", checked: charted.get(name) ?? index < mostSeries });
    box.addEventListener("change", () => {
      charted.set(name, box.checked);
      draw();
      forgetOldCharts();
    });
    return box;
  });
  const draw = () =>
    fill(
      holder,
      chart("Nodes by move number", {
        x: { title: "Move number", whole: true },
        y: { title: "Mean nodes", log: true },
        joined: true,
        series: searchers
          .filter((_, index) => boxes[index].checked)
          .map(({ name, work }) => ({
            name,
            points: work.by_ply.map(({ ply, moves, nodes }) => ({ x: ply + 1, y: nodes / moves })),
          })),
      }),
    );
  draw();
  return [
    holder,
    searchers.length > mostSeries &&
      html(
        "details",
        { class: "screen-only" },
        html("summary", {}, "Choose the AIs in the chart"),
        html(
          "div",
          { class: "row" },
          searchers.map(({ name }, index) => html("label", { class: "check" }, boxes[index], nameOf(name))),
        ),
      ),
  ];
}

/** @param {ReportData} data */
export function searchWork({ summary: { players }, tables }) {
  const counting = players.flatMap(({ name, search }) => (search?.nodes ? [{ name, work: search }] : []));
  return (
    tables.search.rows.length > 0 &&
    card(
      "Search",
      tables.pruning.rows.length > 0 && pruningTable("Pruning", tables.pruning),
      counting.length > 0 && nodesByMove(counting),
      describedTable("Search counters", tables.search),
    )
  );
}
