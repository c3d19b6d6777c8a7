// What happens at each frame of a Monte Carlo tree search, in words. Every reason is checked against the AI's figures,
// since a user's own search may choose by other rules.
/** @import { Game } from "../common/types.js" */
/** @import { MctsNode, MctsTrace, Terms } from "./mcts-trace.js" */
import { count, counted, fixed } from "../common/format.js";
import { Flag, Phase, Proof } from "./mcts-trace.js";

/** @param {number} number a mean, a bonus or a sum */
export function figure(number) {
  if (number === Infinity) return "∞";
  return fixed(Number.isFinite(number) ? number : null, 3);
}

/** @param {number} points of one result */
export function pointsText(points) {
  return { 0: "0", 0.5: "½", 1: "1" }[points] ?? figure(points);
}

/** What a proof says of a move. */
export const proofWords = { [Proof.win]: "wins", [Proof.draw]: "draws", [Proof.loss]: "loses" };

/**
 * @param {Game} game
 * @param {MctsNode} node
 * @param {number} points for its mover
 */
export function resultText({ sides }, { mover }, points) {
  if (points === 0.5) return "a draw";
  if (points === 0 || points === 1) return `a win for ${sides[points ? mover : 1 - mover]}`;
  return `${figure(points)} points for ${sides[mover]}`;
}

/**
 * @param {Game} game
 * @param {MctsNode} node
 * @param {number} proof
 */
const provenText = (game, node, proof) =>
  resultText(game, node, proof === Proof.draw ? 0.5 : Number(proof === Proof.win));

/**
 * Whether the mean or the bonus decided.
 * @param {Terms} chosen
 * @param {Terms[]} rivals
 * @param {(terms: Terms) => number} visits
 */
function whatDecided(chosen, rivals, visits) {
  const { name } = chosen.node;
  const best = rivals.reduce((a, b) => (b.mean > a.mean ? b : a));
  // Equal means can differ in a float's last digits.
  const lead = Math.abs(chosen.mean - best.mean) < 1e-6 ? 0 : chosen.mean - best.mean;
  if (lead > 0) return "It has the best mean too: the search exploits what has worked.";
  if (lead === 0) return "No move has a better mean: the search exploits what has worked.";
  const hasFewer = visits(chosen) < visits(best);
  const why = hasFewer
    ? `is less known (${counted(visits(chosen), "visit")} against ${count(visits(best))}), so it `
    : "";
  return (
    `${best.node.name} has a better mean, ${figure(best.mean)}, but ${name} ${why}gets a larger bonus: ` +
    "the search explores."
  );
}

/**
 * @param {Game} game
 * @param {MctsTrace} trace
 * @param {number} at
 */
function choiceText(game, trace, at) {
  const { node } = trace.frame(at);
  const terms = trace.terms(at);
  const chosen = terms.find((each) => each.node === node);
  const chooses = `${game.sides[node.mover]} chooses ${node.name}`;
  if (node.above?.moves === 1) return `${chooses}, the only move.`;
  if (!chosen) return `${chooses}. The AI gives no figures for it.`;
  const rivals = terms.filter((each) => each !== chosen && each.sum > -Infinity);
  if (rivals.length === 0) return `${chooses}, the only move that is not ruled out.`;
  const sum = `mean ${figure(chosen.mean)} + bonus ${figure(chosen.bonus)} = ${figure(chosen.sum)}`;
  if (rivals[0].sum > chosen.sum) return `${chooses}, with ${sum}, although ${rivals[0].node.name} has a higher sum.`;
  const ties = rivals.filter((each) => each.sum === chosen.sum).length;
  const rank = ties ? `which ties with ${counted(ties, "other move")} for the highest sum` : "whose sum is highest";
  return `${chooses}, ${rank}: ${sum}. ${whatDecided(chosen, rivals, (each) => trace.tally(each.node, at).visits)}`;
}

/**
 * @param {Game} game
 * @param {MctsTrace} trace
 * @param {number} at
 */
function expansionText(game, trace, at) {
  const { node } = trace.frame(at);
  if (trace.terms(at).length > 0) return `${choiceText(game, trace, at)} It is new, and joins the tree.`;
  const parent = node.above ?? node;
  const untried = parent.moves - trace.children(parent, at - 1).length;
  const side = game.sides[node.mover];
  if (parent.moves === 1) return `${side} has only one move here, so ${node.name} joins the tree.`;
  if (untried === 1) return `${node.name} is the last move that ${side} has not tried here, so it joins the tree.`;
  return (
    `${side} has ${count(untried)} moves here that were never tried. Each needs one result before they can be ` +
    `compared, so one of them, ${node.name}, joins the tree.`
  );
}

/**
 * @param {Game} game
 * @param {MctsNode} node
 */
function extraTurnText({ sides }, { above, mover }) {
  return above?.above && above.mover === mover ? `${above.name} gave ${sides[mover]} another move. ` : "";
}

/**
 * @param {Game} game
 * @param {MctsTrace} trace
 * @param {number} at
 */
function playOutText(game, trace, at) {
  const { node, value, flags } = trace.frame(at);
  const result = resultText(game, node, value);
  const place = node.name || "the root";
  if (!(flags & Flag.known) && !node.over)
    return `The game is played out from ${place}, by random moves that the tree does not keep. It ends in ${result}.`;
  if (node.repeats) return `${place} ends the game by repetition, so there is nothing to play out. It is ${result}.`;
  if (node.over) return `${place} ends the game, so there is nothing to play out. It is ${result}.`;
  return `The result of ${place} is already proven, so there is nothing to play out. It is ${result}.`;
}

/**
 * @param {Game} game
 * @param {MctsTrace} trace
 * @param {number} at
 */
function propagationText(game, trace, at) {
  const { node, value } = trace.frame(at);
  const [first, second] = (node.mover ? [1 - value, value] : [value, 1 - value]).map(pointsText);
  const points =
    value === 0.5
      ? "every move on it scores ½"
      : `a move scores ${first} if ${game.sides[0]} made it and ${second} if ${game.sides[1]} did`;
  const proofs = trace.newlyProven(at).map((each) => {
    const { proof } = trace.tally(each, at);
    if (!each.above) return `the root is ${provenText(game, each, proof)}`;
    return `${game.sides[each.mover]}'s ${each.name} ${proofWords[proof]}`;
  });
  return [
    `The result goes back up the path. Each node gains a visit, and ${points}.`,
    proofs.length > 0 && `Now proven: ${proofs.join(", so ")}.`,
    proofs.length > 1 && "One winning move proves a position; any other result needs a proof of every move.",
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Game} game
 * @param {MctsTrace} trace
 */
function whyItEnds(game, trace) {
  const after = `after ${counted(trace.counters(trace.last).playouts, "playout")}`;
  const { proof } = trace.tally(trace.root, trace.last);
  if (proof) return `The position is proven to be ${provenText(game, trace.root, proof)}, so the search ends ${after}.`;
  if (trace.about.spent === "time") return `Time is up ${after}; a search that is not recorded gets further.`;
  if (trace.about.spent === "nodes") return `The limit on nodes is reached ${after}.`;
  return `The search ends ${after}.`;
}

/** @param {MctsTrace} trace */
function whatItPlays(trace) {
  const { node } = trace.frame(trace.last);
  const { visits, mean, proof } = trace.tally(node, trace.last);
  const plays = `The AI plays ${node.name}`;
  if (proof === Proof.win) return `${plays}, a proven win.`;
  if (visits === 0) return `${plays}, which it never tried.`;
  const figures = `${counted(visits, "visit")}, with a mean of ${figure(mean)}`;
  const others = trace.byVisits(trace.root, trace.last).filter((other) => other.node !== node);
  const ahead = others.filter((other) => other.visits > visits);
  if (ahead.some((other) => other.proof !== Proof.loss)) return `${plays}: ${figures}.`;
  if (ahead.length > 0) return `${plays}, the most visited move that is not a proven loss: ${figures}.`;
  const rank = others[0]?.visits === visits ? "one of the most visited moves" : "the most visited move";
  const luckier = others.find((other) => other.mean > mean && other.visits < visits && !other.proof);
  const aside = luckier ? ` ${luckier.node.name} has a better mean, but fewer playouts stand behind it.` : "";
  return `${plays}, ${rank}: ${figures}.${aside}`;
}

/**
 * @param {Game} game
 * @param {MctsTrace} trace
 * @param {number} at
 */
export function narrate(game, trace, at) {
  const { phase, node } = trace.frame(at);
  switch (phase) {
    case Phase.select:
      return extraTurnText(game, node) + choiceText(game, trace, at);
    case Phase.expand:
      return extraTurnText(game, node) + expansionText(game, trace, at);
    case Phase.playOut:
      return playOutText(game, trace, at);
    case Phase.propagate:
      return propagationText(game, trace, at);
    case Phase.end:
      return `${whyItEnds(game, trace)} ${whatItPlays(trace)}`;
    default:
      return (
        "The tree is only its root so far. Each iteration selects a path down the tree, expands it by one move, " +
        "plays the game out from there, and propagates the result back up."
      );
  }
}
