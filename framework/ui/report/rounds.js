// The rounds of a Swiss, and the bracket of a knockout.
/** @import { Match, ReportData, Round, ShowGames } from "./types.js" */
import { button, card, hint } from "../common/controls.js";
import { html } from "../common/dom.js";
import { nameOf } from "./names.js";
import { describedTable } from "./table.js";

/** Whether the reader has opened or closed a round, by its title. It outlasts a live report's redrawing. */
const opened = new Map();

/**
 * @param {Match} match
 * @param {ShowGames} showGames
 */
function gamesButton({ first, second }, showGames) {
  const label = `Games of ${first} against ${second}`;
  return button("Games", () => showGames(first, second), { class: "screen-only", "aria-label": label });
}

/**
 * @param {ReportData} data
 * @param {Round[]} rounds
 * @param {ShowGames} showGames
 */
function swissRounds({ rounds: { titles, tables } }, rounds, showGames) {
  const sections = rounds.map(({ matches, byes }, index) => {
    const title = titles[index];
    const section = html(
      "details",
      { class: "folded", open: opened.get(title) ?? index === rounds.length - 1 },
      html("summary", {}, title),
      describedTable(title, tables[index], {
        first: [nameOf, "name"],
        second: [nameOf, "text"],
        winner: [nameOf, "text"],
        points: [(text, _, row) => [text, " ", gamesButton(matches[row], showGames)]],
      }),
      byes.map((name) => hint("Bye: ", nameOf(name))),
    );
    section.querySelector("summary")?.addEventListener("click", () => opened.set(title, !section.open));
    return section;
  });
  return card("Rounds", sections);
}

/**
 * @param {string | null} name
 * @param {number | string} points
 * @param {boolean} goesOn
 */
function bracketLine(name, points, goesOn) {
  return html(
    "div",
    { class: goesOn ? "bracket-line goes-on" : "bracket-line" },
    name === null ? html("span", { class: "hint" }, "to be decided") : nameOf(name),
    html("span", {}, points),
  );
}

/**
 * @param {Round | undefined} round
 * @param {(string | null)[]} places those of the bracket that lead here
 * @param {ShowGames} showGames
 */
function bracketBox(round, places, showGames) {
  const match = round?.matches.find(({ first }) => places.includes(first));
  const bye = round?.byes.find((name) => places.includes(name));
  if (bye !== undefined) return html("div", { class: "bracket-box" }, bracketLine(bye, "bye", true));
  if (!match) return html("div", { class: "bracket-box" }, bracketLine(null, "", false));
  const { first, second, first_points, second_points, winner, remark } = match;
  const lines = [
    bracketLine(first, first_points, winner === first),
    bracketLine(second, second_points, winner === second),
  ];
  if (places.indexOf(second) < places.indexOf(first)) lines.reverse();
  return html(
    "div",
    { class: "bracket-box" },
    lines,
    html("div", { class: "bracket-line" }, html("span", { class: "hint" }, remark), gamesButton(match, showGames)),
  );
}

/**
 * @param {ReportData} data
 * @param {Round[]} rounds
 * @param {ShowGames} showGames
 */
function bracket({ rounds: { titles, bracket: places } }, rounds, showGames) {
  const columns = titles.map((title, index) => {
    const span = 2 ** (index + 1);
    const boxes = Array.from({ length: places.length / span }, (_, box) =>
      html("li", {}, bracketBox(rounds[index], places.slice(box * span, (box + 1) * span), showGames)),
    );
    return html("div", { class: "bracket-round" }, html("h3", {}, title), html("ol", { "aria-label": title }, boxes));
  });
  return card(
    "Bracket",
    html("div", { class: "bracket", tabindex: 0, role: "group", "aria-label": "Rounds" }, columns),
  );
}

/**
 * @param {ReportData} data
 * @param {ShowGames} showGames
 */
export function roundsOrBracket(data, showGames) {
  const { rounds, format } = data.summary;
  return rounds && (format === "knockout" ? bracket : swissRounds)(data, rounds, showGames);
}
