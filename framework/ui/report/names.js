// Players' names. They often differ only in a last parameter, so no page cuts off their ends.
import { html } from "../common/dom.js";

const longestLabel = 44;

/**
 * A user's text, kept from reordering or stretching what stands around it. A long one wraps.
 * @param {string} text
 */
export function nameOf(text) {
  // It does so between its parameters rather than inside a number.
  const parts = text.split(/(?<=[:,])/).flatMap((part, index) => (index ? [html("wbr"), part] : [part]));
  return html("bdi", { class: "own-name" }, parts);
}

/**
 * For a chart, where text cannot wrap: a long name keeps its start, its end, and wherever it parts from another.
 * @param {string[]} names
 */
export function shortNames(names) {
  const spelled = names.map((name) => [...name]);
  return spelled.map((letters, index) => {
    if (letters.length <= longestLabel) return names[index];
    const forks = spelled.map((other) => letters.findIndex((letter, at) => letter !== other[at]));
    /** @param {number} at */
    const isKept = (at) =>
      at < 12 || at >= letters.length - 12 || forks.some((fork) => fork - 7 <= at && at < fork + 5);
    return letters.map((letter, at) => (isKept(at) ? letter : isKept(at - 1) ? "…" : "")).join("");
  });
}
