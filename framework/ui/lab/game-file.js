// Saved games, and the other files that hold a game: an export, or a plain list of moves.
/** @import { FiledGame, LabState } from "./types.js" */
import { html } from "../common/dom.js";
import { toFields } from "./state.js";

// An export may hold millions of games.
const mostBytes = 8 << 20;
// A request could not carry more.
const longestMoveList = 60_000;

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
 * The server checks the moves.
 * @param {File} file
 * @returns {Promise<{ games: FiledGame[], isCut: boolean }>} at least one
 */
export async function readGames(file) {
  const isCut = file.size > mostBytes;
  const head = decode(new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()));
  const wholeLines = isCut ? head.slice(0, head.lastIndexOf("\n")) : head;
  const text = wholeLines.replace(/^[ \t]*#.*$/gm, "");
  if (!text.trim()) throw new Error("it is empty");
  if (/^\s*\{/.test(text)) return { games: readRecords(text), isCut };
  if (text.startsWith("first,second,")) throw new Error("it is an export in CSV, and the lab reads --format jsonl");
  if (text.length > longestMoveList) throw new Error("it is too large to be one game");
  return { games: [{ place: { board: "", moves: text.trim().split(/\s+/) }, fields: {} }], isCut };
}
