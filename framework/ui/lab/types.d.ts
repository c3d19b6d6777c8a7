// What the routes under /api take and give, and what the views share.
import { Game, LegalMove, Line, Result } from "../common/types.js";

export interface Param {
  name: string;
  type: "integer" | "real" | "boolean" | "choice" | "choices" | "bytes";
  default: string;
  choices: string[];
  accepts: string;
  help: string;
}

export interface Ai {
  name: string;
  description: string;
  kind: string;
  /** It was given on the command line. */
  yours: boolean;
  /** Its flags TAIKAI_SUGGESTED and TAIKAI_UNPRUNED. */
  suggested: boolean;
  unpruned: boolean;
  params: Param[];
}

export interface LabGame extends Game {
  ais: Ai[];
}

/** A game that may be chosen. */
export interface Offer {
  name: string;
  title: string;
  description: string;
  params: Param[];
}

export interface Setup {
  /** Those that are open already. */
  games: LabGame[];
  offers: Offer[];
  first_game: string;
  has_results: boolean;
}

export interface AiChoice {
  ai: string;
  params: Record<string, string>;
  move_time: string;
}

/** A position: moves played from a board with its side to move, or from the start if `board` is empty. */
export interface Place {
  board: string;
  moves: string[];
  /** How many of the moves are in view, if not all. Only Play looks back along a line. */
  ply?: number;
}

/** A view's own settings. One that is undefined is left out. No name has a dot, or is `game` or one of a Place's. */
export type Fields = Record<string, string | undefined>;

export interface ViewState {
  place?: Place;
  fields?: Fields;
}

/** All that the address and a saved game hold. */
export interface LabState {
  view: string;
  game: string;
  views: Map<string, ViewState>;
}

/** One game from a file. */
export interface FiledGame {
  game?: string;
  view?: string;
  place: Place;
  fields: Record<string, string>;
  /** What a line of `taikai export` says of it. */
  exported?: { first: string; second: string; result: string; reason: string };
}

export interface LabLine extends Line {
  /** For each position along the line, from the one that was asked for. */
  legal: LegalMove[][];
}

export interface TreeNode {
  board: string;
  side: number;
  must_pass: boolean;
  result: Result | null;
  truth: Result | null;
}

export interface Branching extends TreeNode {
  children: (TreeNode & LegalMove)[];
}

/** The end of what an AI printed while it worked on a request. */
export interface Printed {
  output?: string;
}

export interface Answer extends Printed {
  move: string;
  value: number | null;
  nodes: number;
  playouts: number;
  depth: number;
  seconds: number;
  /** The rest of the wait: each move has a new instance of the AI. */
  start_seconds: number;
}

export interface Scores extends Printed {
  kind: "scores" | "probabilities" | "none";
  /** By move, for the side to move. */
  numbers: Record<string, number | null>;
}

/** What the overlay says of a move. */
export interface MoveNote {
  move: string;
  text: string;
  below?: string;
  best: boolean;
}

/** A kind of frame that one can jump to. */
export interface Landmark {
  name: string;
  /** A small letter. */
  key: string;
  /** In rising order. */
  frames: number[];
}

/** A recorded search, which a panel of the Search view can show at any frame. */
export interface Scene {
  last: number;
  /** The lab's limit that ended the recording, if one did. */
  limit: string;
  landmarks: Landmark[];
  /** What its own marks and figures mean. */
  legend: { swatches: [swatch: string, label: string][]; text: string };
  /** The counters, by their names. */
  figures(at: number): Record<string, string>;
  /** In the tree, a click on an element with `data-frame` goes to that frame. */
  draw(at: number, parts: Record<"state" | "story" | "aside" | "tree", HTMLElement>): void;
  /** The frame that Back in node or Next in node goes to. */
  neighbour(at: number, direction: 1 | -1): number | undefined;
  /** For the board: what is known of the root's moves. */
  notes(at: number): MoveNote[];
}

export type ViewName = "play" | "tree" | "search" | "results";

/** What a view may ask of the page. */
export interface Lab {
  /** Tells the other views, and the address bar, which position is in hand. */
  setPlace(place: Place): void;
  /**
   * Replaces the fields that the address and a saved game hold for the view on show. It is cheap to call often.
   * `frame` belongs to the position, and is dropped when another view moves on from there.
   */
  keep(fields: Fields): void;
  open(view: ViewName, place: Place, game?: string): void;
  /** Keeps the present state for the Back button. */
  checkpoint(): void;
  save(): void;
  /** Rejects if the file is wrong, and nothing has then changed. */
  load(file: File): Promise<void>;
}

export interface View {
  /** It is in the document only between `enter` and `leave`. */
  element: HTMLElement;
  /**
   * `chosen` is true if the user sent this very position here. `fields` come from an address or a file: the view
   * takes them, with its defaults for those that are missing, and waits paused. They may hold any text.
   */
  enter(place: Place, chosen: boolean, fields?: Fields): void;
  leave(): void;
  /** Returns whether it used the key. */
  handleKey(event: KeyboardEvent): boolean;
}
