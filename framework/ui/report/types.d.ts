// The parts of summary.json and of compare's JSON that the pages draw, and what the pages' own data adds.
import { Chart as ChartClass } from "chart.js";
import { Game, GameRecord } from "../common/types.js";

declare global {
  /** Chart.js is loaded as a plain script. */
  const Chart: typeof ChartClass;
}

type Figure = number | null;

export type DescribedCell = [text: string, value: unknown];

/** What output/row.cpp writes. Each row has a cell for each column. */
export interface DescribedTable {
  columns: { key: string; title: string; numeric: boolean }[];
  rows: DescribedCell[][];
}

export interface Counts {
  games: number;
  wins: number;
  draws: number;
  losses: number;
}

export interface Strength {
  score: Figure;
  score_low: Figure;
  score_high: Figure;
  elo: Figure;
  elo_low: Figure;
  elo_high: Figure;
}

export interface Player extends Strength {
  name: string;
  search: { moves: number; nodes: number; by_ply: { ply: number; moves: number; nodes: number }[] } | null;
}

export type CrossCell = [player: string, opponent: string, shown: string, score: number, label: string];

export interface Sprt {
  llr: number;
  /** At the last checkpoint. */
  games: number;
  lower_bound: number;
  upper_bound: number;
  elo0: number;
  elo1: number;
  alpha: number;
  beta: number;
  model: string;
  path: { games: number; llr: number }[];
}

export interface Forfeit {
  player: string;
  first: string;
  second: string;
  index: number;
  reason: string;
  message: string;
  /** Null if the game's library is missing. */
  position: string | null;
}

export interface Match {
  first: string;
  second: string;
  first_points: number;
  second_points: number;
  winner: string | null;
  remark: string;
}

export interface Round {
  matches: Match[];
  byes: string[];
}

export interface Summary {
  name: string;
  format: string;
  openings: string;
  complete: boolean;
  games: number;
  unplayed: number;
  forfeited: number;
  verdict: string;
  /** In the order of the standings. */
  players: Player[];
  /** Only in a Swiss or a knockout. */
  rounds?: Round[];
  first_player: Strength;
  forfeits: Forfeit[];
  sprt: Sprt | null;
  warnings: string[];
  config: string;
  execution: {
    seconds: number;
    threads: number;
    games_played: number;
    games_reused: number;
    thinking: { seconds_per_move: Figure }[];
    replay_commands: string[];
    incidents: string[];
    version: string;
    machine: string;
  };
}

export interface ReportData {
  summary: Summary;
  tables: Record<"standings" | "seats" | "search" | "pruning" | "faults", DescribedTable> & {
    pairs: DescribedTable | null;
  };
  game: Game;
  /** In the config's order, which is how games name their players. */
  names: string[];
  /** As text: the summary's own lose their last digits when they are parsed. */
  seeds: { run: string; forfeits: string[] };
  sprt_state: string;
  format_title: string;
  /** A title for each planned round, a table for each so far, and a knockout's places from the top. */
  rounds: { titles: string[]; tables: DescribedTable[]; bracket: (string | null)[] };
  rating_notes: string[];
  /** A large field has `heat`, a letter for each pair, in place of `cross_cells`. */
  cross_cells: CrossCell[];
  heat: string;
}

export type ShowGames = (player: string, opponent: string) => void;

export interface GameFilter {
  player: number | null;
  opponent: number | null;
  result: string;
}

export type GameKey = Pick<GameRecord, "first" | "second" | "index">;

/** A pair of players, with a < b, and the number of one of its games. */
export interface GamePlace {
  a: number;
  b: number;
  index: number;
}

/** `next` is null on the last page, and is otherwise the way to the next one. */
export type GameSource = (
  filter: GameFilter,
  from: GamePlace | null,
) => Promise<{ games: GameRecord[]; next: GamePlace | null }>;

export interface Searched {
  ai: string;
  depth_limit: number | string | null;
  nodes: number;
  seconds: Figure;
  nodes_by_ply: number[] | null;
  partial: boolean;
  smallest: boolean;
}

export interface Comparison {
  name: string | null;
  game: string;
  complete: boolean;
  baseline: string | null;
  ais: string[];
  depths: (number | string)[];
  positions: { number: number; position: string; board: string; side: string; stated_score: Figure }[];
  totals: Searched[];
  mismatches: { position: string; ai: string; message: string }[];
  failures: { position: string; ai: string; message: string }[];
  warnings: string[];
}

export interface ComparisonData {
  comparison: Comparison;
  game: Game;
  tables: {
    work: DescribedTable;
    pruning: DescribedTable;
    cost?: DescribedTable;
    cost_note?: string;
    by_position: DescribedTable[];
  };
}

export interface Tuning {
  player: string;
  complete: boolean;
  games: number;
  gain: object | null;
  verdict: string;
  ranges: { name: string; min: number; max: number; tuned: number }[];
  path: { games: number; params: Record<string, number> }[];
  warnings: string[];
}

export interface TuningData {
  tuning: Tuning;
  title: string;
  table: DescribedTable;
}

export interface RatedVersion {
  name: string;
  first_run: number;
  elo: number | null;
  linked: boolean;
}

export interface HistoryData {
  history: { runs: { name: string }[]; ratings: RatedVersion[]; notes: string[] };
  title: string;
  runs: DescribedTable;
  ratings: DescribedTable;
}

export interface ShownGame {
  names: string[];
  record: GameRecord;
  remark: string;
  ply: number;
}

export interface FeedbackData {
  tournament: string;
  format_title: string;
  game: Game;
  complete: boolean;
  players: number;
  grade: { id: string; name: string; status: string; rank: Figure; score: Figure };
  alias: string;
  program: string;
  /** Why it was left out. */
  reason: string | null;
  record: Counts;
  opponents: DescribedTable;
  build_log: string;
  checks: { name: string; result: string; detail: string; advice: string }[];
  why_unchecked: string;
  output: string;
  forfeit_count: number;
  forfeits: ShownGame[];
  losses: ShownGame[];
}
