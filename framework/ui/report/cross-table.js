/** @import { Counts, Pair, ReportData, Summary } from "./types.js" */
import { button, card, hint } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { count, percent } from "../common/format.js";
import { eloInterval, eloText } from "./standings.js";
import { nameOf, scroller, table } from "./table.js";

/** @typedef {(player: string, opponent: string) => void} ShowGames */

/**
 * @param {string} player
 * @param {string} opponent
 * @param {Counts | undefined} counts
 * @param {ShowGames} showGames
 */
function heatCell(player, opponent, counts, showGames) {
  if (!counts?.games) return html("td", { class: player === opponent && "self" }, player !== opponent && "–");
  const score = (counts.wins + counts.draws / 2) / counts.games;
  const label =
    `${player} against ${opponent}: ${percent(score)}; won ${count(counts.wins)}, ` +
    `drew ${count(counts.draws)}, lost ${count(counts.losses)}`;
  // A pair's two cells add up to 100, and only a clean sweep is shown as one.
  const lead = counts.wins - counts.losses;
  const most = Math.abs(lead) === counts.games ? 50 : 49;
  const shown = 50 + Math.sign(lead) * Math.min(most, Math.round((50 * Math.abs(lead)) / counts.games));
  return html(
    "td",
    { "--hue": score > 0.5 ? "var(--blue)" : "var(--orange)", "--heat": Math.abs(2 * score - 1) },
    button(shown, () => showGames(player, opponent), { title: label, "aria-label": label, tabindex: -1 }),
  );
}

/**
 * @param {Summary} summary
 * @param {Pair[]} pairs
 * @param {ShowGames} showGames
 */
function heatTable({ players, format }, pairs, showGames) {
  /** @type {Map<string, Counts>} */
  const results = new Map();
  for (const pair of pairs) {
    results.set(JSON.stringify([pair.player, pair.opponent]), pair);
    results.set(JSON.stringify([pair.opponent, pair.player]), { ...pair, wins: pair.losses, losses: pair.wins });
  }
  const gauntlet = format === "gauntlet" && players.length > 2;
  const names = players.map(({ name }) => name);
  const columns = gauntlet ? [pairs[0].player] : names;
  return scroller(
    "Cross table cells",
    html(
      "table",
      { class: "heat" },
      html(
        "thead",
        {},
        html(
          "tr",
          {},
          html("td"),
          columns.map((name, index) =>
            html("th", { scope: "col", title: name, "aria-label": name }, gauntlet ? nameOf(name) : index + 1),
          ),
        ),
      ),
      html(
        "tbody",
        {},
        names.map((player, index) =>
          html(
            "tr",
            {},
            html(
              "th",
              { scope: "row", class: "name" },
              html("span", { class: "hint" }, index + 1),
              " ",
              nameOf(player),
            ),
            columns.map((opponent) =>
              heatCell(player, opponent, results.get(JSON.stringify([player, opponent])), showGames),
            ),
          ),
        ),
      ),
    ),
  );
}

/**
 * A pixel for each pair of a large field.
 * @param {ReportData} data
 * @param {ShowGames} showGames
 */
function heatPicture({ summary: { players }, heat }, showGames) {
  const size = players.length;
  /** @type {(row: number, column: number) => number | null} */
  const scoreOf = (row, column) => {
    const [better, worse] = [Math.min(row, column), Math.max(row, column)];
    const score = (heat.charCodeAt((worse * (worse - 1)) / 2 + better) - "A".charCodeAt(0)) / 20;
    return row === column || score < 0 ? null : row === better ? score : 1 - score;
  };
  const image = new ImageData(size, size);
  for (let pixel = 0; pixel < size * size; ++pixel) {
    const score = scoreOf(Math.floor(pixel / size), pixel % size) ?? 0.5;
    image.data.set([...(score > 0.5 ? [59, 125, 235] : [235, 135, 30]), 255 * Math.abs(2 * score - 1)], 4 * pixel);
  }
  const canvas = html("canvas", {
    class: "heat-picture",
    width: size,
    height: size,
    role: "img",
    "aria-label": "The score of every pair",
  });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  const readout = hint("Point at a pair to read its score, to the nearest 5%.");
  /** @param {MouseEvent} event */
  const pairAt = ({ offsetX, offsetY }) =>
    [offsetY, offsetX].map((offset) =>
      Math.max(0, Math.min(size - 1, Math.floor((size * offset) / canvas.clientWidth))),
    );
  canvas.addEventListener("pointermove", (event) => {
    const [row, column] = pairAt(event);
    fill(
      readout,
      nameOf(players[row].name),
      " against ",
      nameOf(players[column].name),
      `: ${percent(scoreOf(row, column))}`,
    );
  });
  canvas.addEventListener("click", (event) => {
    const [row, column] = pairAt(event);
    if (row !== column) showGames(players[row].name, players[column].name);
  });
  return html("div", {}, canvas, readout);
}

/**
 * @param {ReportData} data
 * @param {ShowGames} showGames
 */
export function crossTable(data, showGames) {
  const { summary } = data;
  return card(
    "Cross table",
    html("p", { class: "hint heat-key" }, "The row loses", html("i"), "The row wins"),
    summary.pairs ? heatTable(summary, summary.pairs, showGames) : heatPicture(data, showGames),
    hint("Each row's score in percent against each column, in the order of the standings. Click a cell for its games."),
  );
}

/** @param {Pair[]} pairs */
export function pairTable(pairs) {
  return html(
    "details",
    { open: pairs.length === 1 },
    html("summary", {}, "Elo and likelihood of superiority for each pair"),
    table("Pairs", pairs, [
      ["Player", ({ player }) => nameOf(player), "name"],
      ["Opponent", ({ opponent }) => nameOf(opponent), "text"],
      ["Won, drew, lost", ({ wins, draws, losses }) => [wins, draws, losses].map(count).join(" · ")],
      ["Score", ({ score }) => percent(score)],
      ["Elo", ({ elo }) => eloText(elo)],
      ["95% interval", eloInterval],
      [
        "Superiority",
        ({ los }) => (los === null ? "–" : los > 0.999 ? ">99.9%" : los < 0.001 ? "<0.1%" : percent(los)),
      ],
      pairs.some(({ pentanomial }) => pentanomial) && [
        "Game pairs, 0 to 2 points",
        ({ pentanomial }) => pentanomial?.map(count).join(" · "),
      ],
      [
        "Distinct games",
        ({ distinct_games: distinct, games }) => `${count(distinct)} of ${count(Math.min(games, 1000))}`,
      ],
    ]),
  );
}
