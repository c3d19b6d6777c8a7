// The figures behind a frame of a Monte Carlo tree search: the moves that are compared, or the path that is updated.
/** @import { Child } from "../common/dom.js" */
/** @import { Game } from "../common/types.js" */
/** @import { MctsNode, MctsTrace, Terms } from "./mcts-trace.js" */
import { html } from "../common/dom.js";
import { count, counted } from "../common/format.js";
import { Flag, pathTo, Phase, Proof } from "./mcts-trace.js";
import { figure, pointsText, proofWords } from "./mcts-words.js";

/**
 * @typedef {{ node: MctsNode, cells: () => Child[] }} Row `cells` is lazy, since a wide game shows few of its rows
 * @typedef {{ caption: string, columns: string[], rows: Row[], notes: (string | false)[] }} Figures
 */

const usualRows = 9;

/**
 * @param {Record<string, number>} parts
 * @param {number} whole
 */
function bar(parts, whole) {
  const pieces = Object.entries(parts).map(([kind, size]) =>
    html("i", { class: kind, "--share": `${100 * Math.max(0, Math.min(1, size / whole || 0))}%` }),
  );
  return html("span", { class: "term-bar", "aria-hidden": "true" }, pieces);
}

/** @param {number} proof */
const proofText = (proof) => (proof ? proofWords[proof] : "");

/**
 * @param {MctsTrace} trace
 * @param {MctsNode} node
 * @param {number} at
 */
function untriedNote(trace, node, at) {
  const untried = node.moves - trace.children(node, at).length;
  return untried > 0 && `${counted(untried, "move")} not tried yet.`;
}

/** @param {MctsNode} node */
const placeText = (node) => (node.above ? `after ${node.name}` : "at the root");

/**
 * @param {MctsTrace} trace
 * @param {number} at
 */
function formulaNote(trace, at) {
  const { node, flags, value } = trace.frame(at);
  if (!(flags & Flag.ucb1) || !node.above) return false;
  const [all, own] = [node.above, node].map((each) => count(trace.tally(each, at).visits));
  const constant = Number(value.toPrecision(6));
  return (
    `Bonus = exploration × √(ln(parent's visits) / own visits). For ${node.name} that is ` +
    `${constant} × √(ln(${all}) / ${own}).`
  );
}

/**
 * @param {Game} game
 * @param {MctsTrace} trace
 * @param {number} at
 * @returns {Figures}
 */
function comparison(game, trace, at) {
  const { node } = trace.frame(at);
  const terms = trace.terms(at);
  const highest = terms.find(({ sum }) => sum < Infinity)?.sum ?? 1;
  /** @param {Terms} each */
  const cells = ({ node, mean, bonus, sum }) => {
    const tally = trace.tally(node, at);
    if (sum > -Infinity) return [count(tally.visits), ...[mean, bonus, sum].map(figure), bar({ mean, bonus }, highest)];
    return [count(tally.visits), figure(tally.mean), "–", "–", tally.proof === Proof.loss ? "loses" : "ruled out"];
  };
  return {
    caption: `${game.sides[node.mover]}'s moves ${placeText(node.above ?? node)}, by sum`,
    columns: ["Visits", "Mean", "Bonus", "Sum", ""],
    rows: terms.map((each) => ({ node: each.node, cells: () => cells(each) })),
    notes: [formulaNote(trace, at)],
  };
}

/**
 * @param {Game} game
 * @param {MctsTrace} trace
 * @param {MctsNode} parent
 * @param {number} at
 * @returns {Figures}
 */
function standing(game, trace, parent, at) {
  const children = trace.byVisits(parent, at);
  return {
    caption: `${game.sides[parent.side]}'s moves ${placeText(parent)}, by visits`,
    columns: ["Visits", "Mean", "Proof", ""],
    rows: children.map(({ node, visits, mean, proof }) => ({
      node,
      cells: () => [count(visits), figure(mean), proofText(proof), bar({ visits }, children[0].visits)],
    })),
    notes: [untriedNote(trace, parent, at)],
  };
}

/**
 * @param {Game} game
 * @param {MctsTrace} trace
 * @param {number} at
 * @returns {Figures}
 */
function pathFigures(game, trace, at) {
  const { node: leaf, value, phase } = trace.frame(at);
  /** @param {MctsNode} node */
  const cells = (node) => {
    const [before, after] = [trace.tally(node, at - 1), trace.tally(node, at)];
    /** @type {(from: string, to: string) => string} */
    const change = (from, to) => (phase === Phase.propagate ? `${from} → ${to}` : to);
    const visits = change(count(before.visits), count(after.visits));
    if (!node.above) return ["", "", visits, ""];
    const points = pointsText(node.mover === leaf.mover ? value : 1 - value);
    return [game.sides[node.mover], points, visits, change(figure(before.mean), figure(after.mean))];
  };
  return {
    caption: "The path of this iteration",
    columns: ["By", "Scores", "Visits", "Mean"],
    rows: pathTo(leaf).map((node) => ({ node, cells: () => cells(node) })),
    notes: [],
  };
}

/**
 * @param {Game} game
 * @param {MctsTrace} trace
 * @param {number} at
 */
function figuresAt(game, trace, at) {
  const { phase, node } = trace.frame(at);
  if (phase === Phase.playOut || phase === Phase.propagate) return pathFigures(game, trace, at);
  const isChoice = phase === Phase.select || phase === Phase.expand;
  if (isChoice && trace.terms(at).length > 0) return comparison(game, trace, at);
  return standing(game, trace, node.above ?? node, at);
}

/**
 * The row of the frame's node is marked, and is never among those left out.
 * @param {Game} game
 * @param {MctsTrace} trace
 * @param {number} at
 * @param {boolean} showsAll
 */
export function drawFigures(game, trace, at, showsAll) {
  const { caption, columns, rows, notes } = figuresAt(game, trace, at);
  const current = trace.frame(at).node;
  const room = rows.findIndex(({ node }) => node === current) < usualRows ? usualRows : usualRows - 1;
  const shown = rows.filter(({ node }, index) => showsAll || index < room || node === current);
  const head = html(
    "tr",
    {},
    ["Move", ...columns].map((name) =>
      name ? html("th", { scope: "col", class: name.toLowerCase() }, name) : html("td"),
    ),
  );
  const body = shown.map(({ node, cells }) =>
    html(
      "tr",
      { "aria-current": node === current && "true" },
      html("th", { scope: "row" }, node.name || "root"),
      cells().map((cell) => html("td", {}, cell)),
    ),
  );
  const leftOut = rows.length > shown.length && `${counted(rows.length - shown.length, "more row")} not shown.`;
  const parts = [
    html("table", {}, html("caption", {}, caption), html("thead", {}, head), html("tbody", {}, body)),
    html("p", { class: "hint" }, [leftOut, ...notes].filter(Boolean).join(" ")),
  ];
  return { parts, isLong: rows.length > usualRows };
}
