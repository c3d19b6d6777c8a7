/** @import { Sprt } from "./types.js" */
import { card } from "../common/controls.js";
import { html } from "../common/dom.js";
import { counted, fixed, signed } from "../common/format.js";
import { chart } from "./charts.js";

/**
 * @param {Sprt} test
 * @param {string} state its decision, or why there is none
 * @param {number} games all that were played, which may be more than at the last checkpoint
 */
export function sprtPath(test, state, games) {
  const when = test.games === games ? "" : " at the last checkpoint";
  const llr = test.path.length ? `an LLR of ${fixed(test.llr, 2)}${when}` : "no checkpoint reached";
  /** @type {(name: string, y: number) => import("./charts.js").Series} */
  const bound = (name, y) => ({
    name,
    dashed: true,
    points: [
      { x: 0, y },
      { x: Math.max(1, games), y },
    ],
  });
  return card(
    "SPRT",
    html(
      "p",
      {},
      html("b", {}, state),
      `. ${counted(games, "game")}, with ${llr}. H0 is ${signed(test.elo0)} Elo and H1 is ` +
        `${signed(test.elo1)} (${test.model} model, α = ${test.alpha}, β = ${test.beta}).`,
    ),
    chart("The log-likelihood ratio at each checkpoint", {
      x: { title: "Games", whole: true },
      y: { title: "LLR" },
      joined: true,
      series: [
        { name: "LLR", points: [{ x: 0, y: 0 }, ...test.path.map(({ games, llr }) => ({ x: games, y: llr }))] },
        bound(`Accept H1 above ${fixed(test.upper_bound, 2)}`, test.upper_bound),
        bound(`Accept H0 below ${fixed(test.lower_bound, 2)}`, test.lower_bound),
      ],
    }),
  );
}
