import { button, field, hint } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { count } from "../common/format.js";

const mostListed = 100;

/**
 * Asks for one of many, with a field that narrows the list down.
 * @param {string} title
 * @param {string} about
 * @param {string[]} labels
 * @returns {Promise<number | null>} its index, or null if the user gives up
 */
export function askWhich(title, about, labels) {
  /** @type {number | null} */
  let chosen = null;
  const filter = html("input", { type: "text", spellcheck: "false", autocapitalize: "off" });
  const list = html("ul", { class: "stack choices" });
  const more = hint();
  const cancel = button("Cancel", () => dialog.close());
  const content = [html("h2", {}, title), hint(about), field("Find", filter), list, more];
  const dialog = html(
    "dialog",
    { "aria-label": title },
    html("div", { class: "stack" }, content, html("div", { class: "row" }, cancel)),
  );

  /** @param {number} index */
  function item(index) {
    const choose = () => {
      chosen = index;
      dialog.close();
    };
    return html("li", {}, button(labels[index], choose));
  }

  function draw() {
    const wanted = filter.value.trim().toLowerCase();
    const found = [...labels.keys()].filter((index) => labels[index].toLowerCase().includes(wanted));
    fill(list, found.slice(0, mostListed).map(item));
    fill(more, found.length > mostListed && `These are the first ${mostListed} of ${count(found.length)}.`);
    if (!found.length) fill(more, "None matches.");
  }

  filter.addEventListener("input", draw);
  draw();
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((done) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      done(chosen);
    }),
  );
}
