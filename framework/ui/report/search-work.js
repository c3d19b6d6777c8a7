/** @import { Player, Summary } from "./types.js" */
import { card, hint } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { compact, count, duration } from "../common/format.js";
import { pruningLegend } from "./bars.js";
import { chart, forgetOldCharts, mostSeries } from "./charts.js";
import { eloText } from "./standings.js";
import { nameOf, table } from "./table.js";
import { counterColumns, pruningColumns, pruningHint } from "./work-columns.js";

/** @typedef {{ name: string, work: NonNullable<Player["search"]>, speed: number | null }} Searcher */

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
        y: { title: "Elo", text: eloText, whole: true, spans },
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
        {},
        html("summary", {}, "Choose the AIs in the chart"),
        html(
          "div",
          { class: "row" },
          searchers.map(({ name }, index) => html("label", { class: "check" }, boxes[index], nameOf(name))),
        ),
      ),
  ];
}

/** @param {Searcher["work"]} work */
function movesMeasured({ moves, pruning }) {
  return pruning?.moves === moves ? "all" : `${count(pruning?.moves)} of ${count(moves)}`;
}

/** @param {Summary} summary */
export function searchWork({ players, execution }) {
  const searchers = players.flatMap(({ name, search }, index) =>
    search ? [{ name, work: search, speed: execution.thinking[index].nodes_per_second }] : [],
  );
  const pruners = searchers.filter(({ work }) => work.pruning);
  const counting = searchers.filter(({ work }) => work.nodes > 0);
  /** @param {Searcher} searcher */
  const workOf = ({ work }) => work;
  return (
    searchers.length > 0 &&
    card(
      "Search",
      pruners.length > 0 && [
        pruningLegend(),
        table("Pruning", pruners, [
          ["Player", ({ name }) => nameOf(name), "name"],
          ...pruningColumns(workOf),
          ["Moves measured", ({ work }) => movesMeasured(work)],
        ]),
        hint(pruningHint),
      ],
      counting.length > 0 && nodesByMove(counting),
      table("Search counters", searchers, [
        ["Player", ({ name }) => nameOf(name), "name"],
        ["Nodes / move", ({ work }) => count(work.nodes / work.moves)],
        ["Nodes / s", ({ speed }) => (speed ? compact(speed) : "–")],
        ...counterColumns(searchers, workOf),
      ]),
    )
  );
}
