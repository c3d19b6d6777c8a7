// Saved games, and the other files that hold games. Our own JSON is read here, and the server reads all else.
/** @import { FiledGame, LabState } from "./types.js" */
import { html } from "../common/dom.js";
import { call } from "./api.js";
import { toFields } from "./state.js";

// An export may hold millions of games.
const mostBytes = 8 << 20;
// A request could not carry more.
const mostSentBytes = 30_000;

/**
 * The first four keys are all that release 1 reads, so the format's version is still 1.
 * @param {LabState} state
 */
export function saveGame(state) {
  const { board, moves, ...fields } = toFields(state);
  const { game, view } = state;
  const saved = { format_version: 1, game, board, moves: moves?.split(" ") ?? [], view, fields };
  const url = URL.createObjectURL(new Blob([JSON.stringify(saved), "\n"], { type: "application/json" }));
  html("a", { href: url, download: `${game.replace(/[:,=]/g, "-")}-game.json` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * @param {[string, unknown]} field
 * @returns {[string, string]}
 */
function readField([name, value]) {
  // JSON.parse has already rounded a larger number.
  if (typeof value === "string" || Number.isSafeInteger(value)) return [name, String(value)];
  throw new Error(`its field “${name}” must be text in quotes`);
}

/**
 * @param {any} record a saved game, or a line of an export
 * @returns {FiledGame}
 */
function readRecord(record) {
  if (record?.format_version > 1) throw new Error("it comes from a newer version of Taikai");
  if (!Array.isArray(record?.moves)) throw new Error("it has no list of moves");
  const { game, view, first, second, result, reason } = record;
  const isExported = game === undefined && typeof result === "string";
  return {
    game: game === undefined ? undefined : String(game),
    view: view === undefined ? undefined : String(view),
    place: { board: String(record.board ?? ""), moves: record.moves.map(String) },
    fields: Object.fromEntries(Object.entries(record.fields ?? {}).map(readField)),
    exported: isExported ? { first, second, result, reason } : undefined,
  };
}

/** @param {string} text */
function parseOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * @param {string} text
 * @returns {FiledGame[]}
 */
function readRecords(text) {
  const whole = parseOrNull(text);
  if (whole) return [readRecord(whole)];
  return text.split("\n").flatMap((line, index) => {
    try {
      return line.trim() ? [readRecord(JSON.parse(line))] : [];
    } catch (error) {
      throw new Error(`line ${index + 1}: ${/** @type {Error} */ (error).message}`);
    }
  });
}

/**
 * @param {File} file
 * @param {string} game whose rules to read it by
 */
async function readOnServer(file, game) {
  const isCut = file.size > mostSentBytes;
  const head = new Uint8Array(await file.slice(0, mostSentBytes).arrayBuffer());
  const bytes = Array.from(head, (byte) => byte.toString(16).padStart(2, "0")).join("");
  /** @type {{ games: import("./types.js").Place[] }} */
  const { games } = await call("file", { game, name: file.name, bytes, cut: Number(isCut) });
  return { games: games.map((place) => ({ place, fields: {} })), isCut };
}

/**
 * The server checks the moves.
 * @param {File} file
 * @param {string} game the one on show
 * @returns {Promise<{ games: FiledGame[], isCut: boolean }>} at least one
 */
export async function readGames(file, game) {
  const isCut = file.size > mostBytes;
  const head = decode(new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()));
  const wholeLines = isCut ? head.slice(0, head.lastIndexOf("\n")) : head;
  const text = wholeLines.replace(/^[ \t]*#.*$/gm, "");
  if (!isCut && !text.trim()) throw new Error("it is empty");
  return /^\s*\{/.test(text) ? { games: readRecords(text), isCut } : readOnServer(file, game);
}
