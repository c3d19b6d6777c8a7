// Numbers for people. A missing one is a dash.

/** @typedef {number | null | undefined} Figure */

const whole = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const short = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });
const dash = "–";

/** @param {string} text */
const withMinus = (text) => text.replace("-", "−");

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
  return number == null ? dash : withMinus(number.toFixed(decimals));
}

/** @param {Figure} share */
export function percent(share) {
  if (share == null) return dash;
  if (share > 0 && share < 0.0005) return share < 1e-6 ? "<0.0001%" : `${(100 * share).toPrecision(1)}%`;
  return `${(100 * share).toFixed(1)}%`;
}

/** @param {Figure} number */
export function signed(number) {
  if (number == null || Number.isNaN(number)) return dash;
  if (number === 0) return "0";
  const size = Math.abs(number);
  const digits = size >= 1e5 ? compact(size) : String(size >= 100 ? Math.round(size) : Number(size.toPrecision(3)));
  return (number > 0 ? "+" : "−") + (size === Infinity ? "∞" : digits);
}

/**
 * A search's value. Under a depth limit the search templates add a win's score to a million, so that rounding would
 * make all wins look alike.
 * @param {Figure} value
 */
export function valueText(value) {
  const score = Math.abs(value ?? 0) - 1e6;
  if (!value || !Number.isInteger(score) || score < 1 || score > 999) return signed(value);
  return (value > 0 ? "win" : "loss") + (score > 1 ? ` ${score}` : "");
}

/** @param {Figure} seconds */
export function duration(seconds) {
  if (seconds == null) return dash;
  if (seconds >= 7200) return `${(seconds / 3600).toFixed(1)} h`;
  if (seconds >= 120) return `${(seconds / 60).toFixed(1)} min`;
  /** @type {[number, string][]} */
  const units = [
    [1, "s"],
    [1e-3, "ms"],
    [1e-6, "µs"],
  ];
  const [size, unit] = units.find(([size]) => seconds >= size) ?? [1e-9, "ns"];
  return `${Number((seconds / size).toPrecision(3))} ${unit}`;
}
