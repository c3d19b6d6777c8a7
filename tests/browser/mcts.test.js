import assert from "node:assert/strict";
import { assertFitsTheScreen, build, eventually, phone, press, suite } from "./harness.js";

let lab;

const panel = (page, name = "Algorithm") => page.getByRole("region", { name, exact: true });
const story = (page) => page.locator(".story").first().textContent();
const phase = (page) => page.locator(".phases [aria-current]").textContent();
const rows = (page) =>
  page
    .locator(".mcts-figures tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((c) => c.textContent)));

async function open(page, fields) {
  await page.goto(`${lab}#search?${new URLSearchParams(fields)}`);
  await page.locator(".mcts-tree").waitFor();
}

async function goTo(page, name) {
  const before = await page.getByRole("slider").inputValue();
  await press(page, name);
  await eventually(async () => (await page.getByRole("slider").inputValue()) !== before, true);
}

async function ask(page, route, question) {
  return (await page.request.post(`${lab}api/${route}`, { data: { ai: "mcts", ...question } })).json();
}

/** What the page says at each of its first frames. */
function readFrames(page, most) {
  return page.getByRole("slider").evaluate((slider, most) => {
    const texts = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
    return Array.from({ length: Math.min(most, Number(slider.max) + 1) }, (_, frame) => {
      slider.value = frame;
      slider.dispatchEvent(new Event("input"));
      return {
        phase: texts(".phases [aria-current]")[0],
        story: texts(".story")[0],
        rows: [...document.querySelectorAll(".mcts-figures tbody tr")].map((row) => ({
          cells: [...row.cells].map((cell) => cell.textContent),
          marked: row.hasAttribute("aria-current"),
        })),
      };
    });
  }, most);
}

suite(
  "Monte Carlo tree search",
  async (bench) => (lab = await bench.serve("--plugin-path", `${build}/lib/own_mcts`)),
  (test) => {
    test("an iteration selects, expands, plays out and propagates", async (page) => {
      await page.goto(`${lab}#search`);
      await page.getByRole("combobox", { name: "Algorithm", exact: true }).selectOption("mcts");
      await page.getByText(/^The tree is only its root so far/).waitFor();
      await goTo(page, "Next selection");
      assert.equal(await page.locator(".role").textContent(), "Iteration 10");
      assert.equal(await phase(page), "select");
      // Each of the nine moves has had one visit, so each bonus is √(ln 9).
      assert.deepEqual(
        (await rows(page)).map((row) => [row[1], row[3]]),
        Array(9).fill(["1", "1.482"]),
      );
      await page.getByText(/that is 1 × √\(ln\(9\) \/ 1\)/).waitFor();
      await goTo(page, "Next frame");
      assert.equal(await phase(page), "expand");
      assert.match(await story(page), /^X has 8 moves here that were never tried/);
      await goTo(page, "Next frame");
      assert.equal(await phase(page), "play out");
      const [, winner] = /It ends in (?:a win for (.)|a draw)\.$/.exec(await story(page));
      await goTo(page, "Next frame");
      assert.equal(await phase(page), "propagate");
      const scores = (side) => (!winner ? "½" : winner === side ? "1" : "0");
      assert.deepEqual(
        (await rows(page)).map((row) => row.slice(1, 4)),
        [
          ["", "", "9 → 10"],
          ["O", scores("O"), "1 → 2"],
          ["X", scores("X"), "0 → 1"],
        ],
      );
      await page.keyboard.press("S");
      await page.keyboard.press(".");
      await eventually(() => page.locator(".role").textContent(), "Iteration 11");
    });

    test("each selection marks the highest sum, and says rightly whether its mean or its bonus won", async (page) => {
      await open(page, { game: "kalah:pits=3,seeds=2", ai: "mcts:playouts=60" });
      const frames = await readFrames(page, Infinity);
      const choices = frames.filter(({ story }) => /explores|exploits/.test(story));
      for (const { story, rows } of choices) {
        const figures = rows.filter(({ cells }) => cells[4] !== "–").map(({ cells }) => cells.slice(2, 5).map(Number));
        const [mean, , sum] = figures[0];
        assert.ok(rows[0].marked && story.includes(`chooses ${rows[0].cells[0]},`), story);
        for (const other of figures) assert.ok(other[2] <= sum && Math.abs(other[0] + other[1] - other[2]) < 0.0011);
        const isOutdone = figures.some((other) => other[0] > mean);
        assert.match(story, isOutdone ? /explores\.$/ : /exploits/);
      }
      for (const words of [/explores/, /exploits/, /gave \w+ another move/, /Now proven/])
        assert.ok(
          frames.some(({ story }) => words.test(story)),
          String(words),
        );
      assert.doesNotMatch(JSON.stringify(frames), /NaN|undefined|Infinity|null/);
    });

    test("the last frame has the AI's own move, scores and counts, also beside alpha-beta", async (page) => {
      const question = { game: "connect4", params: { playouts: "300" } };
      const [answer, { numbers }] = [await ask(page, "move", question), await ask(page, "scores", question)];
      await open(page, { game: "connect4", ai: "mcts:playouts=300", ai2: "alphabeta:depth=2" });
      await panel(page, "Second algorithm").locator(".search-tree").waitFor();
      await goTo(page, "Last frame");
      assert.match(await story(page), new RegExp(`after 300 playouts. The AI plays ${answer.move}, the most visited`));
      assert.match(await panel(page, "Second algorithm").locator(".story").textContent(), /The AI plays/);
      const counters = await panel(page).locator("dd").allTextContents();
      assert.deepEqual(counters.slice(0, 3), ["300", answer.nodes.toLocaleString("en-US"), "301"]);
      const table = await rows(page);
      assert.equal(table.length, 7);
      for (const [move, , mean] of table) assert.ok(Math.abs(2 * mean - 1 - numbers[move]) < 0.0011, move);
    });

    test("a proof ends the search, and so does the clock", async (page) => {
      await open(page, { game: "tictactoe", moves: "a1 a2 b1 b2", ai: "mcts" });
      await goTo(page, "Next proof");
      assert.match(await story(page), /Now proven: O's c1 wins, so the root is a win for O\./);
      await goTo(page, "Next frame");
      assert.match(await story(page), /^The position is proven to be a win for O.* plays c1, a proven win\.$/);

      await page.goto(`${lab}#search?game=othello&ai=mcts:playouts=1000000000,move+time=5ms&frame=9999999`);
      await page.getByText(/^Time is up after [\d,]+ playouts?;.* The AI plays \w\d/).waitFor();
    });

    test(
      "a wide game shows its best moves on a phone, all on request, and its address keeps the frame",
      async (page) => {
        await open(page, { game: "gomoku", ai: "mcts:playouts=240" });
        await goTo(page, "Next selection");
        assert.equal(await page.locator(".role").textContent(), "Iteration 226");
        assert.equal((await rows(page)).length, 9);
        await assertFitsTheScreen(page);
        await page.getByLabel("Show all rows").check();
        assert.equal((await rows(page)).length, 225);
        const told = await story(page);
        await page.waitForURL(/frame=676/);
        await page.reload();
        await eventually(() => story(page), told);
      },
      phone,
    );

    test(
      "a long path's figures fit on a phone",
      async (page) => {
        await open(page, { game: "connect4", ai: "mcts", frame: "3000" });
        await eventually(() => phase(page), "propagate");
        await assertFitsTheScreen(page);
        const overflow = await page.locator(".mcts-figures > div").evaluate((box) => box.scrollWidth - box.clientWidth);
        assert.equal(overflow, 0);
      },
      phone,
    );

    test("a user's own search is told by its own figures", async (page) => {
      await open(page, { game: "tictactoe", ai: "bandit" });
      await goTo(page, "Next frame");
      assert.match(await story(page), /^O chooses a1, which ties with 8 other moves .* bonus ∞ = ∞\..* joins the tree/);
      await goTo(page, "Next selection");
      assert.equal((await rows(page))[0][3], "1.000");
      assert.equal(await page.getByText("√").count(), 0);
    });
  },
);
