// The colours that say whom a value favours.
/** @import { Game } from "../common/types.js" */

/** @param {string} colour as #rrggbb */
const blueness = (colour) => parseInt(colour.slice(5), 16) - parseInt(colour.slice(1, 3), 16);

/**
 * The class of a view. Blue favours the first player, unless the second one's own pieces are the blue ones.
 * @param {Game} game
 */
export function tonesClass({ look }) {
  const [first, second] = ["piece-0", "piece-1"].map((name) => blueness(look.colours[name].light));
  return second > 60 && second > first ? "swapped-tones" : "";
}
