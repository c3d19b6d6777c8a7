// What a page does for the printer. paper.css has the rest.
import { html } from "../common/dom.js";

/** In pixels: the width of A4 less the margins, with a little to spare. Letter is wider. */
export const paperWidth = 680;

/** @typedef {(sheet: HTMLElement) => void} PaperForm */

/** @type {WeakMap<Element, PaperForm>} */
const forms = new WeakMap();

/** @type {HTMLDetailsElement[]} */
let unfolded = [];

/**
 * Has something else printed in an element's place, because on the screen it scrolls, is cut short or is a bitmap.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {PaperForm} draw fills a sheet that is in the page and as wide as the paper, so it can be measured
 */
export function withPaperForm(element, draw) {
  element.classList.add("has-paper-form");
  forms.set(element, draw);
  return element;
}

/** @param {ParentNode} parent */
function addSheets(parent) {
  for (const element of parent.querySelectorAll(".has-paper-form")) {
    if (element.closest(".screen-only") || element.parentElement?.closest(".replaced")) continue;
    const sheet = html("div", { class: "stack paper", "--paper-width": `${paperWidth}px` });
    element.classList.add("replaced");
    element.after(sheet);
    forms.get(element)?.(sheet);
    addSheets(sheet);
  }
}

function restoreScreen() {
  for (const sheet of document.querySelectorAll(".paper")) sheet.remove();
  for (const element of document.querySelectorAll(".replaced")) element.classList.remove("replaced");
  for (const details of unfolded) details.open = false;
  unfolded = [];
}

addEventListener("beforeprint", () => {
  restoreScreen();
  unfolded = [...document.querySelectorAll("details")].filter((details) => details.matches(".folded:not([open])"));
  for (const details of unfolded) details.open = true;
  addSheets(document);
});
addEventListener("afterprint", restoreScreen);
