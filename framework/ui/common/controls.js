/** @import { Attributes, Child } from "./dom.js" */
import { fill, html, set, svg } from "./dom.js";

const icons = {
  first: "M5 4v12M15 4l-7 6 7 6z",
  previous: "M12.5 4l-6 6 6 6",
  next: "M7.5 4l6 6-6 6",
  last: "M15 4v12M5 4l7 6-7 6z",
  play: "M6 4l10 6-10 6z",
  pause: "M7 4v12M13 4v12",
  settings: "M3 6h14M3 14h14M7 3.5v5M13 11.5v5",
  theme: "M10 3a7 7 0 1 0 0 14a7 7 0 1 0 0-14v14M12 4v12M14 5v10",
};

/** @param {keyof icons} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: icons[name] }));
}

/**
 * @param {Child | Child[]} content
 * @param {() => void} action
 * @param {Attributes} attributes
 */
export function button(content, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, content);
  element.addEventListener("click", () => {
    if (element.getAttribute("aria-disabled") !== "true") action();
  });
  return element;
}

/**
 * @param {keyof icons} name
 * @param {string} label
 * @param {() => void} action
 */
export function iconButton(name, label, action) {
  return button(icon(name), action, { class: "square", "aria-label": label, title: label });
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {HTMLElement} control
 * @param {boolean} enabled
 */
export function enable(control, enabled) {
  set(control, { "aria-disabled": enabled ? null : "true" });
}

let fieldCount = 0;

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.id = `field-${++fieldCount}`;
  return html("div", { class: "stack field" }, html("label", { for: control.id }, label), control);
}

/**
 * @param {[value: string, label: string][]} choices
 * @param {(value: string) => void} onChange
 */
export function select(choices, onChange) {
  const element = html(
    "select",
    {},
    choices.map(([value, label]) => html("option", { value }, label)),
  );
  element.addEventListener("change", () => onChange(element.value));
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onChange
 */
export function checkbox(label, onChange) {
  const input = html("input", { type: "checkbox" });
  input.addEventListener("change", onChange);
  return { input, element: html("label", { class: "check" }, input, label) };
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export function card(title, ...content) {
  return html("section", { class: "card", "aria-label": title }, html("h2", {}, title), ...content);
}

/** @param {...Child} content */
export function hint(...content) {
  return html("p", { class: "hint" }, ...content);
}

/** @param {[swatch: string, label: string][]} entries */
export function legend(entries) {
  return html(
    "ul",
    { class: "legend" },
    entries.map(([swatch, label]) => html("li", {}, html("i", { class: `swatch ${swatch}` }), label)),
  );
}

/** A place for one error message. It takes no room while there is none. */
export class ErrorBox {
  element = html("p", { class: "notice error", role: "alert" });

  /** @param {unknown} error */
  show(error) {
    const text = error instanceof Error ? error.message : String(error);
    // A screen reader repeats an alert each time that it is replaced.
    if (this.element.textContent !== text) fill(this.element, text);
  }

  clear() {
    fill(this.element);
  }
}
