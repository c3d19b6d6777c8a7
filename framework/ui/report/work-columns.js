// The columns about search effort that the tournament's report and the comparison share.
/** @import { Column } from "./table.js" */
/** @import { Work } from "./types.js" */
import { compact, count, fixed, percent } from "../common/format.js";
import { pruningBar } from "./bars.js";

/** @param {number} number */
const large = (number) => (number >= 1e10 ? compact(number) : count(number));

/**
 * @template Row
 * @param {(row: Row) => Work} workOf
 * @returns {Column<Row>[]}
 */
export function pruningColumns(workOf) {
  /** @type {(key: "pruned" | "full_tree" | "ratio", text: (number: number) => string) => (row: Row) => string} */
  const figure = (key, text) => (row) => {
    const { pruning } = workOf(row);
    return pruning ? (pruning.exact ? "" : "~") + text(pruning[key]) : "–";
  };
  return [
    ["Share of the full tree", (row) => pruningBar(workOf(row).pruning), "bar"],
    ["Visited", (row) => count(workOf(row).pruning?.visited)],
    ["Pruned", figure("pruned", large)],
    ["Full tree", figure("full_tree", large)],
    ["Ratio", figure("ratio", percent)],
  ];
}

/**
 * Those of the counters that some row has.
 * @template Row
 * @param {Row[]} rows
 * @param {(row: Row) => Work} workOf
 * @returns {Column<Row>[]}
 */
export function counterColumns(rows, workOf) {
  /** @type {[string, (work: Work) => number | null, (number: number | null) => string][]} */
  const counters = [
    ["Depth", (work) => work.mean_depth, (depth) => fixed(depth, 1)],
    ["Branching", (work) => work.branching, (branching) => fixed(branching, 2)],
    ["Cutoffs", (work) => work.cutoffs, count],
    ["At first move", (work) => work.first_move_cutoff_rate, percent],
    ["Table hits", (work) => work.table_hits, count],
    ["Evaluations", (work) => work.evaluations, count],
    ["Playouts", (work) => work.playouts, count],
  ];
  /** @type {Column<Row>[]} */
  const columns = counters
    .filter(([, of]) => rows.some((row) => of(workOf(row))))
    .map(([title, of, text]) => [title, (row) => text(of(workOf(row)))]);
  /** @param {Row} row */
  const own = (row) =>
    Object.entries(workOf(row).counters)
      .map(([name, value]) => `${name} ${count(value)}`)
      .join(", ");
  return rows.some(own) ? [...columns, ["Own counters", own, "text"]] : columns;
}

export const pruningHint =
  "The full tree is what plain minimax would visit to the same depth, and the ratio is " +
  "visited / full tree. ~ marks an estimate or a sample.";
