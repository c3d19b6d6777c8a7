// The page of `replay --format html`.
/** @import { Game, GameRecord } from "../common/types.js" */
import { card, hint } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { GameViewer } from "./game-viewer.js";
import { heading, showPage } from "./heading.js";

showPage((main, /** @type {{ game: Game, names: string[], record: GameRecord }} */ { game, names, record }) => {
  const viewer = new GameViewer(game);
  const charts = record.records
    ? viewer.charts
    : hint("For each player's values and times, run with ", html("code", {}, "record: moves"), " or add --rerun.");
  fill(
    main,
    heading(`${names[0]} against ${names[1]}`, [game.title, `game ${record.index}`], false),
    card("Game", html("div", { class: "halves" }, viewer.element, charts)),
  );
  viewer.show(record, names);
  document.addEventListener("keydown", (event) => {
    const isTaken = event.target instanceof HTMLInputElement || event.altKey || event.ctrlKey || event.metaKey;
    if (!isTaken && viewer.handleKey(event)) event.preventDefault();
  });
});
