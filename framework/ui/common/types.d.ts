// What html/html_games.cpp writes.

export type Shape = "disc" | "ring" | "cross";

/** From the BoardLook of games/description.hpp. */
export interface Look {
  layout: "squares" | "lines" | "holes";
  /** By side. */
  pieces: { shape: Shape; outlined: boolean }[];
  /** By their names in board.css. */
  colours: Record<string, { light: string; dark: string }>;
}

export interface Game {
  name: string;
  title: string;
  width: number;
  height: number;
  /** The first player's mark in board text, then the second's. */
  marks: string;
  /** Their names. */
  sides: string[];
  /** Perfect play is known. */
  small: boolean;
  /** A move names a column. */
  by_column: boolean;
  counts_pieces: boolean;
  look: Look;
}

export type Result = "first" | "draw" | "second";

export interface Line {
  board: string;
  side: number;
  /** The board is not the start of the game. */
  from_board: boolean;
  moves: string[];
  /** For each move, the cells that the mover gained, the one played on first. Empty for a pass. */
  changes: number[][];
  result: Result | null;
}

export interface GameRecord extends Line {
  /** Indexes of players. */
  first: number;
  second: number;
  index: number;
  opening_plies: number;
  fault: { kind: string; seat: number; seed: number; message: string } | null;
}

/** A position along a line. */
export interface Snapshot {
  board: string;
  side: number;
  /** The cell that was last played on, or -1. */
  last: number;
}

export interface LegalMove {
  move: string;
  cell: number;
  /** The result of perfect play after it, where that is known. */
  truth?: Result | null;
}

/** Text on a cell. */
export interface CellNote {
  cell: number;
  text: string;
  below?: string;
  best?: boolean;
}
