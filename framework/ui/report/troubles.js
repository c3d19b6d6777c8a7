/** @import { Summary } from "./types.js" */
import { card, hint } from "../common/controls.js";
import { html } from "../common/dom.js";
import { count, counted } from "../common/format.js";
import { nameOf, table } from "./table.js";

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

/** @param {Summary} summary */
export function faults({ players, forfeited, forfeits, execution }) {
  const faulty = players.filter((player) => Object.values(player.faults).some(Boolean));
  const examples = forfeits.map((forfeit, index) => ({ ...forfeit, command: execution.replay_commands[index] }));
  return (
    forfeited > 0 &&
    card(
      "Faults",
      table("Faults by player", faulty, [
        ["Player", ({ name }) => nameOf(name), "name"],
        ["Illegal moves", ({ faults }) => count(faults.illegal)],
        ["Timeouts", ({ faults }) => count(faults.timeout)],
        ["Crashes", ({ faults }) => count(faults.crash)],
        ["Errors", ({ faults }) => count(faults.error)],
      ]),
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
