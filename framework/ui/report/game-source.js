// Reading games from a GameSource: the file's own selection, or the lab's server.
/** @import { GameRecord } from "../common/types.js" */
/** @import { GameFilter, GameKey, GamePlace, GameSource, Summary } from "./types.js" */
import { counted } from "../common/format.js";

/** @type {(a: GameKey, b: GameKey) => boolean} */
const hasSameKey = (a, b) => a.index === b.index && a.first === b.first && a.second === b.second;

/** @type {(a: GameRecord, b: GameRecord) => boolean} A rerun may put another game under the same number. */
export const isSame = (a, b) => hasSameKey(a, b) && JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {GameSource} source
 * @param {GameFilter} filter
 * @param {GamePlace | null} from
 * @param {number} pages
 */
export async function readPages(source, filter, from, pages) {
  const all = await source(filter, from);
  for (let read = 1; read < pages && all.next; ++read) {
    const { games, next } = await source(filter, all.next);
    all.games.push(...games);
    all.next = next;
  }
  return all;
}

/**
 * Nothing if there is no such game, or if the filter leaves it out.
 * @param {GameSource} source
 * @param {GameFilter} filter
 * @param {GameKey} key
 * @param {GameRecord[]} atHand where to look first
 */
export async function findGame(source, filter, key, atHand) {
  /** @param {GameRecord[]} games */
  const among = (games) => games.find((game) => hasSameKey(game, key));
  const from = { a: Math.min(key.first, key.second), b: Math.max(key.first, key.second), index: key.index };
  return among(atHand) ?? among((await source(filter, from)).games);
}

/**
 * Why some games cannot be replayed, or nothing.
 * @param {Summary} summary
 */
export function keptGamesNote({ config }) {
  const kept = /^keep_games: (none|\d+)$/m.exec(config)?.[1];
  if (!kept) return "";
  const others = kept === "none" ? "" : ` and each pair's first ${counted(Number(kept), "game")}`;
  return `The config says “keep_games: ${kept}”, so only forfeits${others} were kept.`;
}
