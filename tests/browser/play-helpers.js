// Steps that the tests of the Play view share.
import fs from "node:fs";
import { eventually, press } from "./harness.js";

export const showsPlace = (page, text) => eventually(() => page.locator(".place").textContent(), text);
export const showsError = (page, text) => page.getByRole("alert").getByText(text).waitFor();
export const seat = (page, side) => page.getByRole("combobox", { name: new RegExp(`\\(${side}\\)$`) });
export const showsSeats = (page, names) => eventually(() => page.locator(".player bdi").allTextContents(), names);
export const openView = (page, name) => page.getByRole("link", { name }).click();

export const load = (page, name, content) =>
  page.getByLabel("Game file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Waits for the view and the position in the address, whatever else it holds. */
export const showsAddress = (page, text) =>
  eventually(() => new URL(page.url()).hash.replace(/&(?!moves=|ply=)[^&]*/g, ""), text);

export async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  return fs.readFileSync(await download.path(), "utf8");
}

export async function click(page, cells) {
  for (const cell of cells.split(" ")) await page.locator(`[data-name="${cell}"][aria-disabled=false]`).click();
}

export async function setSeed(page, text) {
  await page.getByLabel("Seed").fill(text);
  await page.getByLabel("Seed").press("Enter");
}
