/** @import { Child } from "./dom.js" */
import { iconButton } from "./controls.js";
import { html, svg } from "./dom.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {boolean} dark */
function applyTheme(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  document.dispatchEvent(new Event("themechange"));
}

function logo() {
  return svg(
    "svg",
    { viewBox: "0 0 32 32", "aria-hidden": "true" },
    svg("rect", { width: 32, height: 32, rx: 7, fill: "#2457c5" }),
    svg("path", { d: "M23 9L9 16L23 23", stroke: "#fff", "stroke-width": 2.5, fill: "none" }),
    svg("circle", { cx: 9, cy: 16, r: 4.5, fill: "#fff" }),
    svg("circle", { cx: 23, cy: 9, r: 4, fill: "#fff" }),
    svg("circle", { cx: 23, cy: 23, r: 4, fill: "#ffb35c" }),
  );
}

/**
 * The bar at the top of every page. It starts with the system's theme.
 * @param {Child} navigation
 * @param {...Child} tools
 */
export function topBar(navigation, ...tools) {
  applyTheme(systemDark.matches);
  systemDark.addEventListener("change", () => applyTheme(systemDark.matches));
  const toggle = () => applyTheme(document.documentElement.dataset.theme !== "dark");
  return html(
    "header",
    { class: "top-bar" },
    html(
      "div",
      { class: "page-width" },
      html("span", { class: "brand" }, logo(), "Taikai"),
      navigation,
      html("div", { class: "tools" }, ...tools, iconButton("theme", "Switch between light and dark", toggle)),
    ),
  );
}
