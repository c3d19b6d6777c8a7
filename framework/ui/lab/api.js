// The server knows the rules and runs the AIs.
/** @import { Game } from "../common/types.js" */
/** @import { AiChoice, Answer, Branching, LabGame, LabLine, Place, Scores } from "./types.js" */

export class ServerLost extends Error {}

const thisTab = Math.random().toString(36).slice(2);

/**
 * Rejects with a message for the user.
 * @param {string} route
 * @param {object} [fields]
 */
export async function call(route, fields) {
  const options = fields && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
  };
  const reply = await fetch(`api/${route}`, options)
    .then((response) =>
      response.headers.get("Content-Type") === "application/json" ? response.json() : response.arrayBuffer(),
    )
    .catch(() => {
      throw new ServerLost("The lab's server does not answer. Is “taikai serve” still running?");
    });
  if (reply.error) throw Object.assign(new Error(reply.error), { output: reply.output });
  return reply;
}

/**
 * @param {Game} game
 * @param {Place} place
 */
function position(game, { board, moves }) {
  return { game: game.name, board, moves: moves.join(" ") };
}

/** @type {(name: string) => Promise<LabGame>} */
export const getGame = (name) => call("game", { game: name });

/**
 * The legal moves of a long game on a large board are many, so those before `legalFrom` are left out.
 * @type {(game: Game, place: Place, legalFrom?: number) => Promise<LabLine>}
 */
export const getLine = (game, place, legalFrom = place.moves.length) =>
  call("line", { ...position(game, place), legal_from: legalFrom });

/** @type {(game: Game, place: Place) => Promise<Branching>} */
export const getNode = (game, place) => call("node", position(game, place));

/**
 * Text that changes when one of an AI's files does.
 * @type {(game: Game, ai: string) => Promise<string>}
 */
export const getStamp = async (game, ai) => (await call("stamp", { game: game.name, ai })).stamp;

/**
 * The server drops a search when another one asks for its `slot`.
 * @template T
 * @typedef {(game: Game, place: Place, ai: AiChoice, slot: string, seed?: string) => Promise<T>} Question
 */

/** @type {(route: string) => Question<any>} */
const question =
  (route) =>
  (game, place, ai, slot, seed = "1") =>
    call(route, { ...position(game, place), ...ai, seed, slot: `${thisTab} ${slot}` });

/** @type {Question<Answer>} */
export const getMove = question("move");
/** @type {Question<Scores>} */
export const getScores = question("scores");
/** @type {Question<ArrayBuffer>} */
export const getTrace = question("trace");

/** Tells whether a reply is still wanted: only the latest request's is. */
export class Latest {
  #count = 0;

  /** Outdates all earlier requests. The function that it returns is true until the next call. */
  begin() {
    const mine = ++this.#count;
    return () => mine === this.#count;
  }
}
