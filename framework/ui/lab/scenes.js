/** @import { LabGame, Scene } from "./types.js" */
import { MctsScene } from "./mcts-scene.js";
import { SearchScene } from "./search-scene.js";

/**
 * A trace says which kind it is, so the page need not know the AI.
 * @param {LabGame} game
 * @param {ArrayBuffer} buffer
 * @returns {Scene}
 */
export function sceneOf(game, buffer) {
  const end = 4 + new Uint32Array(buffer, 0, 1)[0];
  const about = JSON.parse(new TextDecoder().decode(buffer.slice(4, end)));
  return about.kind === "playouts" ? new MctsScene(game, about, buffer.slice(end)) : new SearchScene(game, buffer);
}
