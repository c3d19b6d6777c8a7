// tuning.html.
/** @import { Tuning, TuningData } from "./types.js" */
import { card, hint } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { counted } from "../common/format.js";
import { chart } from "./charts.js";
import { heading, showPage } from "./heading.js";
import { describedTable } from "./table.js";
import { notices } from "./troubles.js";

/**
 * @param {Tuning} tuning
 * @param {Tuning["ranges"][number]} range
 */
function pathChart({ path, games }, { name, min, max, tuned }) {
  return chart(name, {
    x: { title: "Games", whole: true, limits: [0, Math.max(games, 1)] },
    y: { title: "Value", limits: [min, max], text: (value) => String(Number(value.toPrecision(4))) },
    joined: true,
    series: [
      { name: "Path", points: path.map((point) => ({ x: point.games, y: point.params[name] })) },
      { name: "Tuned", dashed: true, points: [0, games].map((x) => ({ x, y: tuned })) },
    ],
  });
}

showPage((main, /** @type {TuningData} */ { tuning, title, table }) => {
  fill(
    main,
    heading(`Tuning ${tuning.player}`, [title, counted(tuning.games, "game")], !tuning.complete && "Incomplete"),
    notices(tuning.warnings),
    card(
      "Result",
      html("p", {}, html("b", {}, tuning.verdict)),
      describedTable("Parameters", table),
      tuning.gain && hint(html("a", { href: "report.html" }, "The closing match"), " was played on other openings."),
    ),
    card(
      "Paths",
      hint("A path that still climbs or falls at its end wants more games. One that only wanders hardly matters."),
      html(
        "div",
        { class: "small-charts" },
        tuning.ranges.map((range) => pathChart(tuning, range)),
      ),
    ),
  );
});
