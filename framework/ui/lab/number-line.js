/** @import { Trace } from "./trace.js" */
/** @import { Window } from "./trace-bounds.js" */
import { html } from "../common/dom.js";
import { Phase } from "./trace.js";
import { findingShownAt, findingText, inNullWindow, numberText, windowAt, windowTexts } from "./trace-bounds.js";

const mostTicks = 7;
const longestTick = 7;
const valueNames = { [Phase.child]: "child", [Phase.update]: "best", [Phase.done]: "value" };

/** The numbers that matter in one node, evenly spaced: a win may be a million times an evaluation. */
class Scale {
  /**
   * @param {Trace} trace
   * @param {number} node all of its frames count, so that the scale stands still within it
   */
  constructor(trace, node) {
    const frames = trace.framesOf(node).map((at) => trace.frame(at));
    const seen = frames.flatMap(({ alpha, beta, value }) => [alpha, beta, value]).filter(Number.isFinite);
    const usual = trace.largestValue <= 1 && seen.every(Number.isInteger) ? [-1, 0, 1] : [0];
    this.numbers = [-Infinity, ...[...new Set([...usual, ...seen])].sort((a, b) => a - b), Infinity];
  }

  /**
   * In per cent of the line.
   * @param {number} number
   */
  at(number) {
    const { numbers } = this;
    if (!Number.isFinite(number)) return number < 0 ? 0 : 100;
    const spacing = Math.min(25, 60 / Math.max(1, numbers.length - 3));
    return 50 + spacing * (numbers.indexOf(number) - (numbers.length - 1) / 2);
  }

  /**
   * @param {string} kind
   * @param {number} number
   * @param {string} [text]
   */
  marker(kind, number, text) {
    return html("span", { class: kind, "--at": `${this.at(number)}%` }, text);
  }

  /** @param {Trace} trace */
  ticks(trace) {
    const texts = this.numbers.map((number) => numberText(trace, number));
    const haveRoom = texts.length <= mostTicks && texts.every((text) => text.length <= longestTick);
    const showAll = haveRoom && new Set(texts).size === texts.length;
    return this.numbers.map(
      (number, index) =>
        (showAll || number === 0 || !Number.isFinite(number)) && this.marker("tick", number, texts[index]),
    );
  }
}

/**
 * @param {Scale} scale
 * @param {Window} window
 * @param {{ alpha: string, beta: string }} texts
 */
function edgeMarkers(scale, { alpha, beta }, texts) {
  if (alpha === beta) return [scale.marker("bound", alpha, `α = β = ${texts.alpha}`)];
  return [
    scale.marker(`bound ${alpha < beta ? "low" : "high"}`, alpha, `α ${texts.alpha}`),
    scale.marker(`bound ${alpha < beta ? "high" : "low"}`, beta, `β ${texts.beta}`),
  ];
}

/**
 * The three zones in which a child's value can fall.
 * @param {Scale} scale
 * @param {Window} window
 * @param {boolean} maximizes
 * @param {boolean} isNull no value fits between the edges
 */
function zones(scale, { alpha, beta }, maximizes, isNull) {
  // After a cut, the updated bound has crossed the other one.
  const [low, high] = maximizes ? [Math.min(alpha, beta), beta] : [alpha, Math.max(alpha, beta)];
  const edges = [0, scale.at(low), scale.at(high), 100];
  const names = ["no update", isNull ? "null" : "update", "cut"];
  return (maximizes ? names : names.reverse()).map((name, zone) => {
    const share = edges[zone + 1] - edges[zone];
    return share > 0 && html("span", { class: `zone-${name.replace(" ", "-")}`, "--share": `${share}%` }, name);
  });
}

/**
 * The window and the value of one frame. A bound has an arrow towards the values that remain possible.
 * @param {Trace} trace
 * @param {number} at
 */
export function numberLine(trace, at) {
  const { hasWindow } = trace;
  const scale = new Scale(trace, trace.nodeOf(at));
  const window = windowAt(trace, at);
  const texts = windowTexts(trace, window);
  const finding = findingShownAt(trace, at);
  const value = finding && findingText(trace, finding);
  const words = [hasWindow && `α ${texts.alpha}, β ${texts.beta}`, value && `value ${value}`].filter(Boolean);
  return html(
    "div",
    { class: "number-line", role: "img", "aria-label": words.join(", ") || "No value yet" },
    html("div", { class: "bounds" }, hasWindow && edgeMarkers(scale, window, texts)),
    html("div", { class: "zones" }, hasWindow && zones(scale, window, trace.maximizes(at), inNullWindow(trace, at))),
    html(
      "div",
      { class: "ticks" },
      scale.ticks(trace),
      finding?.bound && scale.marker(finding.bound === "≥" ? "ray upward" : "ray downward", finding.value),
      finding && scale.marker("value", finding.value, `${valueNames[trace.frame(at).phase]} ${value}`),
    ),
  );
}
