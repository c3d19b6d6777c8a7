/** @import { Child } from "./dom.js" */
import { iconButton } from "./controls.js";
import { html } from "./dom.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {boolean} dark */
function applyTheme(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  document.dispatchEvent(new Event("themechange"));
}

/**
 * The bar at the top of every page. It starts with the system's theme.
 * @param {Child} navigation
 * @param {...Child} tools
 */
export function topBar(navigation, ...tools) {
  applyTheme(systemDark.matches);
  systemDark.addEventListener("change", () => applyTheme(systemDark.matches));
  const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  const toggle = () => applyTheme(document.documentElement.dataset.theme !== "dark");
  return html(
    "header",
    { class: "top-bar" },
    html(
      "div",
      { class: "page-width" },
      html("span", { class: "brand", "--logo": `url("${icon.href}")` }, "Taikai"),
      navigation,
      html("div", { class: "tools" }, ...tools, iconButton("theme", "Switch between light and dark", toggle)),
    ),
  );
}
