// Numbers for people, by the rules of output/cell.hpp. A missing one is a dash.

/** @typedef {number | null | undefined} Figure */

const whole = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const short = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });
const dash = "–";
const largestScore = 30_000; // TAIKAI_MAX_SCORE

/**
 * Text from the program, with a real dash or minus sign for its hyphen.
 * @param {string} text
 */
export const withMinus = (text) => (text === "-" ? dash : text.replace(/(^|\s)-(?=\d)/g, "$1−"));

/** @type {(number: number, digits: number) => number} */
const significant = (number, digits) => Number(number.toPrecision(digits));

/** @param {Figure} number */
export function count(number) {
  if (number == null) return dash;
  return number >= 1e15 ? number.toExponential(2).replace("+", "") : whole.format(number);
}

/** @param {number} number */
export function compact(number) {
  return Math.abs(number) >= 1e15 ? number.toExponential(1).replace("+", "") : withMinus(short.format(number));
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * @param {Figure} number
 * @param {number} decimals
 */
export function fixed(number, decimals) {
  if (number == null) return dash;
  // toFixed() rounds an exact half up, and C++ to the even digit.
  const evenBelowHalf = number.toFixed(decimals + 20).match(/^(.*[02468])\.?50{19}$/)?.[1];
  return withMinus(evenBelowHalf ?? number.toFixed(decimals));
}

/**
 * 0% or 100% only if it is so.
 * @param {Figure} share
 */
export function percent(share) {
  if (share == null) return dash;
  const text = `${fixed(100 * share, 1)}%`;
  if (text === "0.0%" && share > 0) return "<0.1%";
  return text === "100.0%" && share < 1 ? ">99.9%" : text;
}

/**
 * Keeps two digits, however small it is.
 * @param {Figure} share
 */
export function smallPercent(share) {
  if (share == null) return dash;
  if (share >= 0.01) return `${fixed(100 * share, 1)}%`;
  const rounded = significant(100 * share, 2);
  return `${rounded > 0 && rounded < 1e-4 ? rounded.toExponential().replace(/-(\d)$/, "-0$1") : rounded}%`;
}

/** @param {Figure} number */
export function signed(number) {
  if (number == null || Number.isNaN(number)) return dash;
  if (number === 0) return "0";
  const size = Math.abs(number);
  const digits = size >= 1e5 ? compact(size) : String(size >= 100 ? Math.round(size) : significant(size, 3));
  return (number > 0 ? "+" : "−") + (size === Infinity ? "∞" : digits);
}

/**
 * A search's value. Under a depth limit the search templates add a win's score to a million, so that rounding would
 * make all wins look alike.
 * @param {Figure} value
 */
export function valueText(value) {
  const score = Math.abs(value ?? 0) - 1e6;
  if (!value || !Number.isInteger(score) || score < 1 || score > largestScore) return signed(value);
  return (value > 0 ? "win" : "loss") + (score > 1 ? ` ${score}` : "");
}

/** @param {Figure} seconds */
export function duration(seconds) {
  if (seconds == null) return dash;
  if (seconds < 0.9995e-6) return `${fixed(seconds * 1e9, 0)} ns`;
  if (seconds < 0.9995e-3) return `${significant(seconds * 1e6, 3)} µs`;
  if (seconds < 0.9995) return `${significant(seconds * 1e3, 3)} ms`;
  if (seconds < 60) return `${significant(seconds, 3)} s`;
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes} min ${Math.floor(seconds % 60)} s`;
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `${hours} h ${minutes % 60} min` : counted(Math.floor(hours / 24), "day");
}
