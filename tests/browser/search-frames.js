// What the tests of the Search view share.
import { Trace } from "../../framework/ui/lab/trace.js";
import { eventually } from "./harness.js";

export const panel = (page, name = "Algorithm") => page.getByRole("region", { name, exact: true });
export const frameOf = async (page) => Number(await page.getByRole("slider").inputValue());
export const showsCounters = (part, text) =>
  eventually(async () => (await part.locator("dd").allTextContents()).join(" / "), text);
export const showsStory = (part, text) => eventually(() => part.locator(".story").first().textContent(), text);

/** Opens the view on a new page, and waits for its searches. */
export async function openSearch(page, lab, fields) {
  await page.goto(`${lab}#search?${new URLSearchParams(fields)}`);
  await searchesAreIn(page);
}

export async function searchesAreIn(page) {
  await page.locator(".story").first().waitFor();
  await eventually(() => page.locator(".search-panel[aria-busy]").count(), 0);
}

/** The recording that the page gets for the same question. */
export async function traceOf(lab, { game, moves = "", ai }) {
  const [name, settings = ""] = ai.split(":");
  const params = Object.fromEntries(new URLSearchParams(settings.replaceAll(",", "&")));
  const body = JSON.stringify({ game, moves, ai: name, params, seed: 1 });
  const reply = await fetch(`${lab}api/trace`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body,
  });
  if (!reply.ok) throw new Error(await reply.text());
  return new Trace(await reply.arrayBuffer());
}

/** What the page shows at each of these frames. */
export function readFrames(page, frames) {
  return page.getByRole("slider").evaluate((slider, frames) => {
    const text = (selector) => document.querySelector(selector)?.textContent ?? "";
    return frames.map((frame) => {
      slider.value = frame;
      slider.dispatchEvent(new Event("input"));
      return {
        story: text(".story"),
        node: text(".tree-node.current .line-1"),
        remark: text(".tree-node.current .line-2"),
        marker: text(".number-line .value"),
        ray: document.querySelector(".number-line .ray")?.classList[1] ?? "",
        window: [...document.querySelectorAll(".number-line .bound")].map((edge) => edge.textContent).join(", "),
        zones: [...document.querySelectorAll(".zones span")].map((zone) => zone.textContent).join(", "),
      };
    });
  }, frames);
}

export const allFrames = (trace) => Array.from({ length: trace.last + 1 }, (_, at) => at);
