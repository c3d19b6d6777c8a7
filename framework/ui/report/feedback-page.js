// A student's page, from `report --feedback`.
/** @import { FeedbackData, ShownGame } from "./types.js" */
import { card, hint } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { count, counted, percent } from "../common/format.js";
import { GameViewer } from "./game-viewer.js";
import { heading, showPage } from "./heading.js";
import { nameOf } from "./names.js";
import { describedTable, table } from "./table.js";

/** @param {FeedbackData} data */
function outcome({ grade, reason, record, players, alias, complete }) {
  if (reason !== null) return html("p", { class: "notice verdict" }, `Your program did not play: ${reason}`);
  const place =
    grade.rank === null ? "" : `You rank ${count(grade.rank)} of ${count(players)}${complete ? "" : " so far"}. `;
  const games = `You won ${count(record.wins)}, drew ${count(record.draws)} and lost ${count(record.losses)}`;
  return html(
    "p",
    { class: "notice info verdict" },
    `${place}${games}, for a score of ${percent(grade.score)}. In the anonymous report you are ${alias}.`,
  );
}

/** @param {FeedbackData} data */
function checks({ checks: found, why_unchecked }) {
  if (why_unchecked) return card("Checks", hint(`Nothing was checked, since ${why_unchecked}.`));
  /** @type {Record<string, string>} */
  const classes = { pass: "badge good", fail: "badge", skip: "hint" };
  return card(
    "Checks",
    table("Checks table", found, [
      ["Check", ({ name }) => name, "name"],
      ["Result", ({ result }) => html("span", { class: classes[result] }, result), "text"],
      ["Remarks", ({ detail, advice }) => html("div", { class: "forfeit" }, detail, advice && hint(advice)), "text"],
    ]),
    hint("To run them yourself: ", html("code", {}, "taikai check"), " with your program or its tournament.yaml."),
  );
}

/**
 * @param {FeedbackData} data
 * @param {ShownGame[]} games each is shown at the move that its remark is about
 */
function gameList({ game }, games) {
  const figures = games.map(({ names, record, remark, ply }) => {
    const viewer = new GameViewer(game);
    viewer.show(record, names, ply);
    viewer.element.addEventListener("keydown", (event) => {
      if (!(event.target instanceof HTMLInputElement) && viewer.handleKey(event)) event.preventDefault();
    });
    const title = html("h3", {}, nameOf(names[0]), " against ", nameOf(names[1]));
    return html("div", { class: "stack" }, title, html("p", {}, remark), viewer.element);
  });
  return html("div", { class: "game-gallery" }, figures);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} ifEmpty
 */
function printed(title, text, ifEmpty) {
  return card(title, text ? html("pre", { class: "config", tabindex: 0 }, text) : hint(ifEmpty));
}

showPage((main, /** @type {FeedbackData} */ data) => {
  const { grade, losses, forfeits, forfeit_count } = data;
  const hasPlayed = data.reason === null;
  const hasProgram = data.program !== ""; // only a submission has its logs kept apart
  const noLosses =
    data.record.losses > forfeit_count ? "Your lost games were not kept." : "You lost no game on the board.";
  fill(
    main,
    heading(
      grade.name,
      [grade.id !== grade.name && `ID ${grade.id}`, data.tournament, data.game.title, data.format_title, data.program],
      !hasPlayed && grade.status,
    ),
    outcome(data),
    forfeit_count > 0 &&
      card(
        "Faults",
        hint(`You forfeited ${counted(forfeit_count, "game")}. The first of each kind:`),
        gameList(data, forfeits),
      ),
    hasPlayed && card("Lost games", losses.length > 0 ? gameList(data, losses) : hint(noLosses)),
    hasPlayed && card("Opponents", describedTable("Results by opponent", data.opponents)),
    checks(data),
    hasProgram && printed("Build log", data.build_log, "There is no message from a compiler."),
    hasProgram && printed("Your output", data.output, "Your program printed nothing to the log."),
  );
});
