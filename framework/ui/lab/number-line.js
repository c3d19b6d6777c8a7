/** @import { Frame } from "./trace.js" */
import { html } from "../common/dom.js";
import { valueText } from "../common/format.js";
import { Phase } from "./trace.js";

const mostTicks = 7;

/**
 * The numbers that matter in one node, evenly spaced: a win may be a million times an evaluation.
 * @param {Frame[]} frames
 */
function scaleOf(frames) {
  const seen = frames.flatMap(({ alpha, beta, value }) => [alpha, beta, value]).filter(Number.isFinite);
  const usual = seen.every((number) => [-1, 0, 1].includes(number)) ? [-1, 0, 1] : [0];
  return [-Infinity, ...[...new Set([...usual, ...seen])].sort((a, b) => a - b), Infinity];
}

/**
 * The window and the value of one frame, over the three zones in which a child's value can fall.
 * @param {Frame} frame
 * @param {Frame[]} nodeFrames all of its node's, so that the scale stands still within the node
 * @param {boolean} maximizes
 */
export function numberLine({ phase, alpha, beta, value }, nodeFrames, maximizes) {
  const scale = scaleOf(nodeFrames);
  const spacing = Math.min(25, 60 / Math.max(1, scale.length - 3));
  /** @param {number} number */
  const at = (number) =>
    Number.isFinite(number) ? 50 + spacing * (scale.indexOf(number) - (scale.length - 1) / 2) : number < 0 ? 0 : 100;
  // After a cut, the updated bound has crossed the other one.
  const [low, high] = maximizes ? [Math.min(alpha, beta), beta] : [alpha, Math.max(alpha, beta)];
  const edges = [0, at(low), at(high), 100];
  const names = maximizes ? ["no update", "update", "cut"] : ["cut", "update", "no update"];
  const hasValue = phase > Phase.enter;
  /** @type {(kind: string, number: number, text: string) => HTMLElement} */
  const marker = (kind, number, text) => html("span", { class: kind, "--at": `${at(number)}%` }, text);

  const words = `α ${valueText(alpha)}, β ${valueText(beta)}${hasValue ? `, value ${valueText(value)}` : ""}`;
  return html(
    "div",
    { class: "number-line", role: "img", "aria-label": words },
    html(
      "div",
      { class: "bounds" },
      alpha === beta
        ? marker("bound", alpha, `α = β = ${valueText(alpha)}`)
        : [
            marker(`bound ${alpha < beta ? "low" : "high"}`, alpha, `α ${valueText(alpha)}`),
            marker(`bound ${alpha < beta ? "high" : "low"}`, beta, `β ${valueText(beta)}`),
          ],
    ),
    html(
      "div",
      { class: "zones" },
      names.map(
        (name, zone) =>
          edges[zone + 1] > edges[zone] &&
          html(
            "span",
            { class: `zone-${name.replace(" ", "-")}`, "--share": `${edges[zone + 1] - edges[zone]}%` },
            name,
          ),
      ),
    ),
    html(
      "div",
      { class: "ticks" },
      scale
        .filter((number) => scale.length <= mostTicks || number === 0 || !Number.isFinite(number))
        .map((number) => marker("tick", number, valueText(number))),
      hasValue && marker("value", value, `${phase === Phase.child ? "child" : "value"} ${valueText(value)}`),
    ),
  );
}
