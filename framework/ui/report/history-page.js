// The page of `history --format html`.
/** @import { HistoryData, RatedVersion } from "./types.js" */
import { card, hint } from "../common/controls.js";
import { fill } from "../common/dom.js";
import { counted } from "../common/format.js";
import { chart, mostSeries } from "./charts.js";
import { heading, showPage } from "./heading.js";
import { describedTable } from "./table.js";

/**
 * Only ratings that share the zero can stand in one chart.
 * @param {RatedVersion[]} ratings
 */
function progress(ratings) {
  const drawn = ratings.filter(({ linked, elo }) => linked && elo !== null);
  const series = [...new Set(drawn.map(({ name }) => name))]
    .map((name) => ({
      name,
      points: drawn
        .filter((version) => version.name === name)
        .map(({ first_run, elo }) => ({ x: first_run, y: elo ?? 0 })),
    }))
    .filter(({ points }) => points.length > 1)
    .slice(0, mostSeries);
  const axes = { x: { title: "Run", whole: true }, y: { title: "Elo", spans: [0] } };
  return series.length > 0 && chart("Each new version's rating", { ...axes, joined: true, series });
}

showPage((main, /** @type {HistoryData} */ { history, title, runs, ratings }) => {
  fill(
    main,
    heading(history.runs.at(-1)?.name ?? "History", [title, counted(history.runs.length, "run")], false),
    card(
      "Ratings",
      progress(history.ratings),
      describedTable("Ratings across all runs", ratings),
      hint(history.notes.join(" ")),
    ),
    card("Runs", describedTable("Runs", runs, { verdict: [(text) => text, "wide"] })),
  );
});
