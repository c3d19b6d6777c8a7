/** @import { ErrorBox } from "../common/controls.js" */
/** @import { Lab } from "./types.js" */
import { button } from "../common/controls.js";
import { html } from "../common/dom.js";

/**
 * The server's messages start with a place in the file.
 * @type {(file: File, message: string) => string}
 */
const withName = ({ name }, message) => (message.startsWith(`${name}:`) ? message : `${name}: ${message}`);

/**
 * Save and Load, for any view.
 * @param {Lab} lab
 * @param {ErrorBox} errorBox
 */
export function fileButtons(lab, errorBox) {
  const input = html("input", { type: "file", hidden: true, "aria-label": "Game file" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) lab.load(file).catch((error) => errorBox.show(`Cannot load ${withName(file, error.message)}`));
  });
  const buttons = [button("Save", () => lab.save()), button("Load", () => input.click())];
  return html("div", { class: "row" }, buttons, input);
}
