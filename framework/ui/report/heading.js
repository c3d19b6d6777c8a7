/** @import { Child } from "../common/dom.js" */
import { html } from "../common/dom.js";
import { topBar } from "../common/shell.js";

/**
 * @param {string} title
 * @param {(string | false)[]} facts
 * @param {Child} badge
 */
export function heading(title, facts, badge) {
  return html(
    "div",
    { class: "report-heading" },
    html("div", { class: "row" }, html("h1", {}, title), badge && html("span", { class: "badge" }, badge)),
    html("p", { class: "facts" }, facts.filter(Boolean).join(" · ")),
  );
}

/**
 * Builds a page that stands alone, with a link to each of its cards.
 * @param {(main: HTMLElement, data: any) => void} draw gets the JSON that is embedded in the page
 */
export function showPage(draw) {
  const navigation = html("nav", { "aria-label": "Sections" });
  const main = html("main", { class: "page-width stack" });
  document.body.append(topBar(navigation), main);
  draw(main, JSON.parse(document.getElementById("data")?.textContent ?? ""));
  for (const section of main.querySelectorAll("section")) {
    const title = section.ariaLabel ?? "";
    section.id = title.toLowerCase().replaceAll(" ", "-");
    navigation.append(html("a", { href: `#${section.id}` }, title));
  }
}
