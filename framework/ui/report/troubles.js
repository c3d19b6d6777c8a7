/** @import { GameBrowser } from "./game-browser.js" */
/** @import { ReportData } from "./types.js" */
import { button, card, hint } from "../common/controls.js";
import { html } from "../common/dom.js";
import { count, counted } from "../common/format.js";
import { nameOf } from "./names.js";
import { describedTable, table } from "./table.js";

/**
 * A long list is folded after its first few.
 * @param {string[]} warnings
 */
export function notices(warnings) {
  const open = 3;
  const all = warnings.map((text) => html("p", { class: "notice" }, text));
  if (all.length <= open + 1) return all;
  return [
    ...all.slice(0, open),
    html(
      "details",
      { class: "folded" },
      html("summary", {}, `${count(all.length - open)} more warnings`),
      html("div", { class: "stack" }, all.slice(open)),
    ),
  ];
}

/**
 * @param {ReportData} data
 * @param {GameBrowser} browser
 */
export function faults({ summary: { forfeited, forfeits, execution }, seeds, tables }, browser) {
  /** @param {number} number */
  const example = (number) => {
    const { player, first, second, index, reason, message, position } = forfeits[number];
    const replay = button("Replay", () => browser.showForfeit(first, second, index), {
      class: "screen-only",
      "aria-label": `Replay game ${index} of ${first} against ${second}`,
    });
    return html(
      "div",
      { class: "forfeit" },
      html(
        "p",
        {},
        html("b", {}, nameOf(player)),
        " ",
        html("span", { class: "badge" }, reason),
        ` ${message}`,
        replay,
      ),
      hint(
        ...(position === null ? ["Seed "] : ["Position ", html("code", {}, position), ", seed "]),
        seeds.forfeits[number],
      ),
      html("pre", {}, execution.replay_commands[number]),
    );
  };
  const hasExamples = forfeits.length > 0;
  return (
    forfeited > 0 &&
    card(
      "Faults",
      describedTable("Faults by player", tables.faults),
      hint(
        `${counted(forfeited, "game")} ended in a forfeit.`,
        hasExamples && " These are the first of each player and kind:",
      ),
      hasExamples &&
        table("Forfeits", [...forfeits.keys()], [["What happened, and how to see it again", example, "text"]]),
    )
  );
}
