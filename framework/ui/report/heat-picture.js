// The cross table of a large field: a pixel for each pair.
/** @import { ReportData, ShowGames } from "./types.js" */
import { fill, html, set } from "../common/dom.js";
import { HeatCursor } from "./heat-cursor.js";
import { nameOf } from "./names.js";

/**
 * @param {number} size
 * @param {(row: number, column: number) => number | null} scoreOf
 */
function paint(size, scoreOf) {
  const image = new ImageData(size, size);
  for (let pixel = 0; pixel < size * size; ++pixel) {
    const score = scoreOf(Math.floor(pixel / size), pixel % size) ?? 0.5;
    image.data.set([...(score > 0.5 ? [59, 125, 235] : [235, 135, 30]), 255 * Math.abs(2 * score - 1)], 4 * pixel);
  }
  const canvas = html("canvas", { width: size, height: size });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/**
 * @param {ReportData} data
 * @param {ShowGames} showGames
 */
export function heatPicture({ summary: { players }, heat }, showGames) {
  const names = players.map(({ name }) => name);
  const size = names.length;
  /** @type {(row: number, column: number) => number | null} */
  const scoreOf = (row, column) => {
    const [better, worse] = [Math.min(row, column), Math.max(row, column)];
    const score = (heat.charCodeAt((worse * (worse - 1)) / 2 + better) - "A".charCodeAt(0)) / 20;
    return row === column || score < 0 ? null : row === better ? score : 1 - score;
  };
  const cursor = new HeatCursor(names, names, (row, column) => scoreOf(row, column) !== null);
  const picture = html(
    "div",
    { class: "heat-picture", role: "img", "aria-label": "The score of every pair", tabindex: 0, "--size": size },
    paint(size, scoreOf),
  );
  const readout = html(
    "p",
    { class: "hint screen-only", "aria-live": "polite" },
    "Point at a pair to read its score, to the nearest 5%.",
  );
  const showCursor = () => {
    const { row, column } = cursor;
    const score = Math.round(100 * (scoreOf(row, column) ?? 0));
    set(picture, { "--row": row, "--column": column });
    fill(readout, nameOf(names[row]), " against ", nameOf(names[column]), `: about ${score}%`);
  };
  const showItsGames = () => showGames(names[cursor.row], names[cursor.column]);
  /** @param {MouseEvent} event */
  const follow = ({ offsetX, offsetY }) =>
    cursor.moveTo(
      Math.floor((size * offsetY) / picture.clientHeight),
      Math.floor((size * offsetX) / picture.clientWidth),
    );

  picture.addEventListener("focus", showCursor);
  picture.addEventListener("pointermove", (event) => follow(event) && showCursor());
  picture.addEventListener("click", (event) => follow(event) && showItsGames());
  picture.addEventListener("keydown", (event) => {
    if (cursor.handleKey(event)) return showCursor();
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    showItsGames();
  });
  return [picture, readout];
}
