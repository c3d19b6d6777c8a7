// From a file to a state of the lab: which of its games is meant, and by whose rules it was played.
/** @import { FiledGame, LabGame, LabState } from "./types.js" */
import { count, counted } from "../common/format.js";
import { getLine, ServerLost } from "./api.js";
import { askWhich } from "./choice-dialog.js";
import { readGames } from "./game-file.js";
import { fromFields } from "./state.js";

/**
 * @typedef {object} Shelf
 * @property {string[]} names of the lab's games, the one on show first
 * @property {(name: string) => Promise<LabGame>} open
 */

/** @type {(filed: FiledGame) => boolean} */
const wasPlayedOut = ({ exported }) => exported?.reason === "normal";

/**
 * @param {FiledGame} filed
 * @param {number} index
 */
function label({ game, place, exported }, index) {
  const length = counted(place.moves.length, "move");
  if (!exported) return `${index + 1}. ${game ?? "A game"}, ${length}`;
  const { first, second, result, reason } = exported;
  const outcome = result === "draw" ? "draw" : `${result === "first" ? first : second} wins`;
  return `${index + 1}. ${first} vs ${second}: ${outcome}${reason === "normal" ? "" : ` (${reason})`}, ${length}`;
}

/**
 * Many games share the names of their moves, so the result must agree too.
 * @param {Shelf} shelf
 * @param {string} name
 * @param {FiledGame} filed
 */
async function fits(shelf, name, filed) {
  try {
    const { result } = await getLine(await shelf.open(name), filed.place);
    return result === (wasPlayedOut(filed) ? filed.exported?.result : null);
  } catch (error) {
    if (error instanceof ServerLost) throw error;
    return false;
  }
}

/**
 * An export does not name its game.
 * @param {Shelf} shelf
 * @param {FiledGame} sample
 * @returns {Promise<string | null>} null if the user gives up
 */
async function findRules(shelf, sample) {
  const found = [];
  for (const name of shelf.names) {
    if (!(await fits(shelf, name, sample))) continue;
    if (wasPlayedOut(sample)) return name;
    found.push(name);
  }
  if (!found.length)
    throw new Error(
      "an export does not name its game, and these moves and their result fit none of the lab's games. " +
        "Choose the game, set its “Rules and size” as in the tournament, and load the file again",
    );
  if (found.length === 1) return found[0];
  const index = await askWhich("Choose the rules", "An export does not name its game. These moves fit several.", found);
  return index === null ? null : found[index];
}

/**
 * Throws if the file is wrong, before anything has changed.
 * @param {File} file
 * @param {Shelf} shelf
 * @returns {Promise<LabState | null>} null if the user gives up
 */
export async function loadState(file, shelf) {
  const { games, isCut } = await readGames(file, shelf.names[0]);
  const about = isCut
    ? `${file.name} is large, so only its first ${count(games.length)} games were read.`
    : `${file.name} holds ${count(games.length)} games.`;
  const index = games.length === 1 ? 0 : await askWhich("Choose a game", about, games.map(label));
  if (index === null) return null;

  const filed = games[index];
  // A forfeit's few moves say less about the rules than a whole game of the same file.
  const sample = [filed, ...games].find(wasPlayedOut) ?? filed;
  const name = filed.exported ? await findRules(shelf, sample) : (filed.game ?? shelf.names[0]);
  if (name === null) return null;
  const game = await shelf.open(name);
  await getLine(game, filed.place);
  const { board, moves } = filed.place;
  return fromFields(filed.view ?? "play", game.name, { ...filed.fields, board, moves: moves.join(" ") });
}
