// report.html.
/** @import { GameRecord } from "../common/types.js" */
/** @import { GameFilter, ReportData } from "./types.js" */
import { hint } from "../common/controls.js";
import { html } from "../common/dom.js";
import { GameBrowser } from "./game-browser.js";
import { showPage } from "./heading.js";
import { drawReport } from "./report.js";

/**
 * @param {GameRecord} game
 * @param {GameFilter} filter
 */
function matches({ first, second, result, fault }, { player, opponent, result: wanted }) {
  const seated = [player, opponent].every((who) => who === null || who === first || who === second);
  const own = result === "draw" ? "draw" : (result === "first") === (first === player) ? "won" : "lost";
  return (
    seated && (player === null || player !== opponent) && ["any", result, own, fault && "forfeit"].includes(wanted)
  );
}

showPage((main, /** @type {ReportData & { games: GameRecord[] }} */ data) => {
  const browser = new GameBrowser(
    data,
    async (filter, from) => ({
      games: data.games.filter((game) => matches(game, filter) && game.index >= (from?.index ?? 0)),
      next: null,
    }),
    () =>
      hint(
        "This file holds a selection, with forfeits first. ",
        html("code", {}, "taikai serve DIR"),
        " shows every kept game.",
      ),
  );
  drawReport(main, data, browser);
  if (data.summary.games > 0) main.lastElementChild?.before(browser.element);
});
