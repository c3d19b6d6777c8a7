/** @import { LabGame, Offer } from "./types.js" */
import { button, ErrorBox, iconButton, select } from "../common/controls.js";
import { fill, html, set } from "../common/dom.js";
import { ParamForm, readParams, withParams } from "./param-form.js";

/** Chooses a game from a list, and its parameters in a dialog. */
export class GamePicker {
  #offers;
  #page;
  #list;
  /** @type {Map<string, string>} each game with the parameters that it had last */
  #fullNames = new Map();
  #title = html("h2");
  #form = new ParamForm(() => {});
  #error = new ErrorBox();

  /**
   * @param {Offer[]} offers
   * @param {{ open: (name: string) => Promise<LabGame>, show: (name: string) => void }} page `open` may refuse a game
   */
  constructor(offers, page) {
    this.#offers = offers;
    this.#page = page;
    this.#list = select(
      offers.map(({ name, title }) => [name, title]),
      (name) => page.show(this.#fullNames.get(name) ?? name),
    );
    set(this.#list, { "aria-label": "Game" });
    const settings = iconButton("settings", "Rules and size", () => this.#edit());
    this.element = html("div", { class: "tools" }, this.#list, settings);

    const apply = html("button", { class: "primary" }, "Apply");
    const cancel = button("Cancel", () => this.dialog.close());
    const actions = html("div", { class: "row" }, apply, cancel);
    const form = html("form", { class: "stack" }, this.#title, this.#form.element, this.#error.element, actions);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#apply().catch((error) => this.#error.show(error));
    });
    this.dialog = html("dialog", { class: "game-settings", "aria-label": "Rules and size" }, form);
  }

  /** Each game with the parameters that it had last. */
  get names() {
    return this.#offers.map(({ name }) => this.#fullNames.get(name) ?? name);
  }

  /** @param {string} fullName */
  show(fullName) {
    const [name] = fullName.split(":");
    this.#list.value = name;
    this.#list.title = fullName;
    this.#fullNames.set(name, fullName);
  }

  #edit() {
    const { name, title, description, params } = this.#offers[this.#list.selectedIndex];
    const settings = readParams((this.#fullNames.get(name) ?? name).slice(name.length + 1));
    fill(this.#title, title);
    this.#form.build(description, params, settings);
    if (this.#form.isEmpty) this.#form.element.append(html("p", { class: "hint" }, "It has no parameters."));
    this.#error.clear();
    this.dialog.showModal();
  }

  async #apply() {
    const game = await this.#page.open(withParams(this.#list.value, this.#form.values));
    if (!this.dialog.open) return;
    this.dialog.close();
    this.#page.show(game.name);
  }
}
