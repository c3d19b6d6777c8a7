// What html/html_games.cpp and html/html_look.cpp write. Lengths are in cells; see draw/geometry.hpp.

export interface Piece {
  /** 0, 1, or -1 for nobody's. */
  side: number;
  name: string;
  label: string;
  /** The label's colour, if it has one of its own. */
  ink: { light: string; dark: string } | null;
  upside_down: boolean;
  shape: "disc" | "ring" | "cross" | "king" | "tile" | "label" | "seeds";
  /** Path data that goes on from its centre, or nothing. */
  outline: string;
  emblem: string;
}

export interface Cell {
  name: string;
  x: number;
  y: number;
  /** Of the pieces on it. */
  size: number;
  /** An index of the look's outlines. */
  outline: number;
  /** It has the colour of the grid, and not that of the ground. */
  tinted: boolean;
}

export interface Layer {
  /** Its class in board.css. */
  kind: string;
  path: string;
}

/** From the BoardLook of games/description.hpp. */
export interface Look {
  layout: "squares" | "lines" | "holes" | "checkered" | "intersections" | "hexagons" | "places";
  /** By their names in board.css. */
  colours: Record<string, { light: string; dark: string }>;
  bounds: { x: number; y: number; width: number; height: number };
  /** The marks of the last move lie between these two. */
  below: Layer[];
  above: Layer[];
  cells: Cell[];
  outlines: string[];
  coordinates: { text: string; x: number; y: number; right: number; down: number }[];
  captions: { cell: number; x: number; y: number; room: number }[];
  /** By their letters in a board's text. */
  pieces: Record<string, Piece>;
  /** By side. */
  icons: (Piece & { outlined: boolean })[];
}

export interface Game {
  name: string;
  title: string;
  /** Its library is gone or has changed, so no board can be drawn. */
  absent: boolean;
  width: number;
  height: number;
  /** The first player's mark in board text, then the second's. */
  marks: string;
  /** Their names. */
  sides: string[];
  /** Perfect play is known. */
  small: boolean;
  moves_are: "cells" | "columns" | "codes";
  /** A move names a column. */
  by_column: boolean;
  counts_pieces: boolean;
  look: Look;
}

export type Result = "first" | "draw" | "second";

export interface Line {
  board: string;
  /** The first position as the game reads it, or nothing for the start of the game. */
  start: string;
  /** A digit for each position: the side to move. */
  sides: string;
  moves: string[];
  /** For each move, the cells that a person picks to make it. */
  paths: number[][];
  /** For each move, the cells that it changed, and what they then hold as in a board's text. */
  changes: number[][];
  contents: string[];
  /** The plies that are forced passes. */
  passes: number[];
  /** It ends by repetition. */
  repeats: boolean;
  /** The rows or chains of cells that won the game, each in order. Only the lab works them out. */
  winning?: number[][];
  result: Result | null;
}

export interface GameRecord extends Line {
  /** Indexes of players. */
  first: number;
  second: number;
  index: number;
  opening_plies: number;
  fault: { kind: string; seat: number; message: string } | null;
  /** Of the moves that players chose, if those were recorded. */
  records?: MoveRecord[];
}

/** Its value is for the side that moves. */
export type MoveRecord = [
  ply: number,
  value: number | null,
  depth: number | null,
  nodes: number | null,
  seconds: number,
];

/** A position along a line. */
export interface Snapshot {
  board: string;
  side: number;
  /** The path of the last move that was no forced pass. */
  last: number[];
  winning?: number[][];
}

export interface LegalMove {
  move: string;
  path: number[];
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

/** What a board shows of the move that a person is making. */
export interface Prompt {
  picked: number[];
  /** The cells that may be picked now. */
  next: number[];
  /** Where longer moves end. */
  ends: number[];
  notes: CellNote[];
}
