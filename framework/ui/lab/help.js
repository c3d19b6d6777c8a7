import { button } from "../common/controls.js";
import { html } from "../common/dom.js";

/** @type {[title: string, about: string, keys: [keys: string, effect: string][]][]} */
const topics = [
  [
    "Play",
    "Each seat is a human or an AI, and may change at any time. A move made while you look back starts a new " +
      "line, and Bring back returns to the old one. The address and a saved game hold everything, and open paused. " +
      "Load also reads `taikai export`, GGF, PGN, SGF, WTHOR and CSV. Paste any of those, moves or a board to go there.",
    [
      ["1 … 9", "On a board of three by three: the cell as on a numeric keypad"],
      ["d 3", "A move by its name. Where a longer name begins with it, end with Enter"],
      ["↑ ↓ ← → Enter", "On the board: pick a cell. For a move from cell to cell, pick each in turn"],
      ["Esc", "Take back what was picked or typed"],
      ["← → Home End", "Elsewhere: step through the game"],
      [
        "u r y p",
        "Undo; reset; bring back; pause or resume the AIs. A letter that begins a move's name types it instead",
      ],
    ],
  ],
  [
    "Tree",
    "The position in hand, with its parent, siblings and children, coloured by value. Like the overlay in Play, it " +
      "scores again when you edit your script, and shows what the script prints.",
    [
      ["← →", "To the parent; to the first child"],
      ["↑ ↓", "To a sibling"],
      ["Home", "To the start"],
    ],
  ],
  [
    "Search",
    "The first player maximizes and the second minimizes. α is what the first is sure of so far, and β is what " +
      "the second is. A value beyond the opponent's bound cuts off the node's other moves, so it is itself only a " +
      "bound, written with ≥ or ≤. Click a board to go to it.",
    [
      ["p", "Play or pause"],
      ["← → Home End", "Step through the frames"],
      [", .", "Step within one node, over its children's subtrees"],
      ["c t r u", "To the next cutoff, table hit, re-search or shortcut. With Shift, to the one before"],
    ],
  ],
  [
    "Monte Carlo tree search",
    "Each iteration follows the moves with the highest sum of mean and bonus, adds one move to the tree, plays the " +
      "game out, and tells the result to its path. The bonus is largest for the moves that are least known.",
    [
      [", .", "Step through the choices made at one node"],
      ["i s l v", "To the next iteration, selection, new leader or proof. With Shift, to the one before"],
    ],
  ],
  [
    "Results",
    "The report and the games of the folder that was given to `taikai serve`.",
    [
      ["↑ ↓ ← → Enter", "In the cross table: choose a pair, and list its games"],
      ["↑ ↓", "In the list: to another game"],
      ["← → Home End", "In the list: step through the game"],
    ],
  ],
];

export function helpDialog() {
  const dialog = html("dialog", { "aria-label": "Help" });
  dialog.append(
    html(
      "div",
      { class: "stack" },
      html(
        "div",
        { class: "row" },
        html("h1", {}, "Help"),
        html(
          "div",
          { class: "tools" },
          button("Close", () => dialog.close()),
        ),
      ),
      topics.flatMap(([title, about, keys]) => [
        html("h2", {}, title),
        html(
          "p",
          {},
          about.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part)),
        ),
        html(
          "dl",
          { class: "keys" },
          keys.flatMap(([names, effect]) => [
            html(
              "dt",
              {},
              names.split(" ").map((name) => (name === "…" ? name : html("kbd", {}, name))),
            ),
            html("dd", {}, effect),
          ]),
        ),
      ]),
    ),
  );
  return dialog;
}
