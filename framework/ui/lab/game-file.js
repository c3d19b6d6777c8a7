/** @import { Game } from "../common/types.js" */
/** @import { Place } from "./types.js" */
import { html } from "../common/dom.js";

const largestFile = 32 * 1024;

/**
 * @param {Game} game
 * @param {Place} place
 */
export function saveGame(game, { board, moves }) {
  const text = JSON.stringify({ format_version: 1, game: game.name, board: board || undefined, moves });
  const url = URL.createObjectURL(new Blob([text, "\n"], { type: "application/json" }));
  html("a", { href: url, download: `${game.name.replace(/[:,=]/g, "-")}-game.json` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * Reads a saved game, a line of `taikai export`, or a plain move list. The server checks the moves.
 * @param {File} file
 * @returns {Promise<Place & { game?: string }>}
 */
export async function readGame(file) {
  if (file.size > largestFile) throw new Error("it is too large to be one game");
  const text = decode(new Uint8Array(await file.arrayBuffer()))
    .replace(/^\s*#.*$/gm, "")
    .trim();
  if (!text) throw new Error("it is empty");
  if (!text.startsWith("{")) return { board: "", moves: text.split(/\s+/) };
  const saved = JSON.parse(text);
  if (saved.format_version > 1) throw new Error("it comes from a newer version of Taikai");
  if (!Array.isArray(saved.moves)) throw new Error("it has no list of moves");
  return { game: saved.game, board: String(saved.board ?? ""), moves: saved.moves.map(String) };
}
