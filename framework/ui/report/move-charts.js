// What both players said through one game: their values, depths and times.
/** @import { GameRecord, MoveRecord } from "../common/types.js" */
/** @import { Plot, Series } from "./charts.js" */
import { hint } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { compact, counted, duration, valueText } from "../common/format.js";
import { sideAt } from "../common/line.js";
import { chart, forgetOldCharts, repaintCharts } from "./charts.js";

// From here on a search's value is a finished game.
const win = 1e6;

/** @type {(series: Series) => number} */
const reach = ({ points }) => points.reduce((most, { y }) => Math.max(most, Math.abs(y)), 0);

/**
 * A forced win would flatten all other values, so it is drawn just beyond them.
 * @param {Series} series
 * @returns {Series}
 */
function withWinsAtTheEdge(series) {
  const edge = 1.15 * reach({ ...series, points: series.points.filter(({ y }) => Math.abs(y) < win) }) || 1;
  const points = series.points.map(({ x, y }) =>
    Math.abs(y) < win ? { x, y } : { x, y: Math.sign(y) * edge, text: valueText(y) },
  );
  return { ...series, points };
}

/** The charts beside a replay. They mark the move on show, and a click on one goes to that move. */
export class MoveCharts {
  element = html("div", { class: "move-charts", hidden: true });
  #said = hint();
  #onSeek;
  /** @type {GameRecord | null} */
  #game = null;
  #ply = 0;

  /** @param {(ply: number) => void} onSeek */
  constructor(onSeek) {
    this.#onSeek = onSeek;
  }

  /**
   * @param {GameRecord | null} game
   * @param {number} ply
   * @param {string[]} names of the first player and the second
   */
  show(game, ply, names) {
    this.#ply = ply;
    this.element.hidden = !game?.records;
    if (game === this.#game) repaintCharts(this.element);
    else this.#draw(game, names);
    const record = game?.records?.find(([at]) => at === ply - 1);
    fill(this.#said, game && record ? this.#words(record, names[sideAt(game, ply - 1)]) : "Nobody chose this move.");
  }

  /**
   * @param {MoveRecord} record
   * @param {string} name
   */
  #words([ply, value, depth, nodes, seconds], name) {
    const parts = [
      value !== null && `value ${valueText(value)}`,
      depth !== null && `depth ${depth}`,
      nodes !== null && counted(nodes, "node"),
      duration(seconds),
    ];
    return `Move ${ply + 1}, ${name}: ${parts.filter(Boolean).join(" · ")}`;
  }

  /**
   * @param {GameRecord | null} game
   * @param {string[]} names
   */
  #draw(game, names) {
    this.#game = game;
    fill(this.element, this.#said, game?.records ? this.#charts(game, game.records, names) : []);
    forgetOldCharts();
  }

  /**
   * @param {GameRecord} game
   * @param {MoveRecord[]} records
   * @param {string[]} names
   */
  #charts(game, records, names) {
    /** @type {(of: (record: MoveRecord, side: number) => number | null) => Series[]} */
    const bySide = (of) =>
      names.map((name, side) => ({
        name,
        points: records.flatMap((record) => {
          const y = sideAt(game, record[0]) === side ? of(record, side) : null;
          return y === null ? [] : [{ x: record[0] + 1, y }];
        }),
      }));
    /** @type {(title: string, plot: Pick<Plot, "y" | "series" | "right">) => HTMLElement | false} */
    const small = (title, plot) =>
      plot.series.some(({ points }) => points.length > 0) &&
      chart(title, {
        ...plot,
        x: { title: "Move", whole: true, spans: [0, game.moves.length] },
        joined: true,
        cursor: () => this.#ply,
        onPick: (x) => this.#onSeek(Math.min(Math.max(Math.round(x), 0), game.moves.length)),
      });

    const values = bySide(([, value], side) => (value && side === 1 ? -value : value)).map(withWinsAtTheEdge);
    const [left, right] = values.map(reach);
    // Two AIs need not count in the same units.
    const differ = left > 0 && right > 0 && Math.max(left / right, right / left) > 4;
    /** @type {(title: string, most: number) => import("./charts.js").Axis} */
    const valueAxis = (title, most) => ({ title, limits: [-1.05 * most, 1.05 * most], text: compact });
    return [
      small(`Value, for ${names[0]}`, {
        y: differ ? valueAxis("First player's", left) : valueAxis("Value", Math.max(left, right) || 1),
        right: differ ? valueAxis("Second player's", right) : undefined,
        series: values,
      }),
      small("Depth", { y: { title: "Plies", whole: true, spans: [0] }, series: bySide(([, , depth]) => depth) }),
      small("Time", { y: { title: "Time", log: true, text: duration }, series: bySide((record) => record[4]) }),
    ];
  }
}
