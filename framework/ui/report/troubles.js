/** @import { ReportData } from "./types.js" */
import { card, hint } from "../common/controls.js";
import { html } from "../common/dom.js";
import { count, counted } from "../common/format.js";
import { describedTable, nameOf, table } from "./table.js";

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
      {},
      html("summary", {}, `${count(all.length - open)} more warnings`),
      html("div", { class: "stack" }, all.slice(open)),
    ),
  ];
}

/** @param {ReportData} data */
export function faults({ summary: { forfeited, forfeits, execution }, tables }) {
  const examples = forfeits.map((forfeit, index) => ({ ...forfeit, command: execution.replay_commands[index] }));
  return (
    forfeited > 0 &&
    card(
      "Faults",
      describedTable("Faults by player", tables.faults),
      hint(`${counted(forfeited, "game")} ended in a forfeit. These are the first of each player and kind:`),
      table("Forfeits", examples, [
        [
          "What happened, and how to see it again",
          ({ player, reason, message, position, seed, command }) =>
            html(
              "div",
              { class: "forfeit" },
              html(
                "p",
                {},
                html("b", {}, nameOf(player)),
                " ",
                html("span", { class: "badge" }, reason),
                ` ${message}`,
              ),
              hint("Position ", html("code", {}, position), `, seed ${seed}`),
              html("pre", {}, command),
            ),
          "text",
        ],
      ]),
    )
  );
}
