/** @import { LabGame, Place } from "./types.js" */
/** @import { SeedField } from "./seed-field.js" */
import { button } from "../common/controls.js";
import { AiPicker } from "./ai-picker.js";
import { getScores, getStamp } from "./api.js";
import { Prints } from "./prints.js";

const watchMs = 1000;

/** The AI that scores moves for a view. It knows when scores that were given earlier no longer hold. */
export class Scorer {
  prints = new Prints();
  again = button("Score again", () => this.#outdate(), { class: "score-again" });
  #game;
  #seed;
  #label;
  #onChange;
  #edition = 0;
  /** @type {Map<string, string>} by AI, the state of its files when it last scored */
  #stamps = new Map();

  /**
   * @param {LabGame} game
   * @param {{ label: string, initial: string, nobody: string }} picker
   * @param {SeedField} seed
   * @param {() => void} onChange
   */
  constructor(game, picker, seed, onChange) {
    this.#game = game;
    this.#seed = seed;
    this.#label = picker.label;
    this.#onChange = onChange;
    this.picker = new AiPicker({ ...picker, ais: game.ais }, onChange);
    this.#watch();
  }

  /** Scores hold for as long as this stays the same. */
  get key() {
    return JSON.stringify([this.picker.choice, this.#seed.text, this.#edition]);
  }

  /**
   * There must be an AI.
   * @param {Place} place
   */
  async score(place) {
    const { choice, text } = this.picker;
    if (!choice) throw new Error("No AI is chosen.");
    const seed = this.#seed.read();
    const own = this.#usersOwn();
    if (own && !this.#stamps.has(own)) this.#stamps.set(own, await getStamp(this.#game, own));
    const heading = `${text}, scoring move ${place.moves.length + 1}`;
    return this.prints.note(heading, getScores(this.#game, place, choice, this.#label, seed));
  }

  /** The AI's name, if it is one that the user may be editing. */
  #usersOwn() {
    return this.#game.ais.find(({ name, yours }) => yours && name === this.picker.choice?.ai)?.name;
  }

  #outdate() {
    ++this.#edition;
    this.#onChange();
  }

  async #watch() {
    for (;;) {
      await new Promise((done) => setTimeout(done, watchMs));
      const own = this.#usersOwn();
      if (!own || !this.#stamps.has(own) || !this.picker.element.isConnected || document.hidden) continue;
      // The user's next step will report a server that is gone.
      const stamp = await getStamp(this.#game, own).catch(() => null);
      if (stamp === null || stamp === this.#stamps.get(own)) continue;
      this.#stamps.set(own, stamp);
      this.#outdate();
    }
  }
}
