import assert from "node:assert/strict";
import { build, eventually, phone, press, showsBoard, suite } from "./harness.js";
import { frameOf, panel, showsCounters } from "./search-frames.js";

let lab;

const showsPhase = (page, name) => eventually(() => page.locator(".phases [aria-current]").textContent(), name);

suite(
  "trees and searches",
  async (bench) => (lab = await bench.serve("--plugin-path", `${build}/lib/own_evaluation`)),
  (test, bench) => {
    test("alphabeta on the empty board, from the first frame to the last", async (page) => {
      await page.goto(`${lab}#search`);
      await showsCounters(panel(page), "0 / 0 / 0 / 0.0%");
      await press(page, "Last frame");
      await showsCounters(panel(page), "18,297 / 531,649 / 549,946 / 3.3%");
      await page.getByText("The node returns 0. The AI plays a1.").waitFor();
    });

    test("any frame is drawn within the slider's event, without the server", async (page) => {
      await page.goto(`${lab}#search`);
      await showsCounters(panel(page), "0 / 0 / 0 / 0.0%");
      await page.context().setOffline(true);
      const visited = await page.getByRole("slider").evaluate((slider) =>
        [60_000, 3, 41_234, 3, 60_000].map((frame) => {
          slider.value = frame;
          slider.dispatchEvent(new Event("input"));
          return Number(document.querySelector(".counters dd").textContent.replace(",", ""));
        }),
      );
      assert.ok(visited[1] === 3 && visited[2] > 3 && visited[0] > visited[2], String(visited));
      assert.deepEqual(visited.slice(3), [visited[1], visited[0]]);
    });

    test("stepping within a node, up to a cutoff", async (page) => {
      await page.goto(`${lab}#search?game=tictactoe&moves=a1+a2+b1+b2`);
      await press(page, "Next in node");
      await showsPhase(page, "enter");
      assert.equal(await page.locator(".role").textContent(), "O maximizes");
      await press(page, "Next in node");
      await showsPhase(page, "child's value");
      await page.getByText("c1 comes back with +1, which lies inside the window.").waitFor();
      await press(page, "Next in node");
      await showsPhase(page, "update");
      await page.getByRole("img", { name: "α +1, β +∞, value +1" }).waitFor();

      await press(page, "Next frame");
      assert.equal(await page.locator(".role").textContent(), "X minimizes");
      assert.deepEqual(await page.locator(".zones span").allTextContents(), ["cut", "update"]);
      for (let step = 0; step < 3; ++step) await page.keyboard.press(".");
      await page.getByText(/^Cutoff: it returns/).waitFor();
      assert.equal(await page.locator(".tree-node.pruned").count(), 3);
    });

    test(
      "the tree stands still from one leaf to the next",
      async (page) => {
        await page.goto(`${lab}#search?game=connect4`);
        await showsCounters(panel(page), "0 / 0 / 0 / 0.0%");
        for (let frame = 4; frame < 14; ++frame) {
          await page.getByRole("slider").fill(String(frame));
          assert.equal(await page.locator(".search-tree .heading").first().textContent(), "… ply 2 · max");
        }
      },
      phone,
    );

    test("play, pause and speed", async (page) => {
      await page.goto(`${lab}#search`);
      await showsCounters(panel(page), "0 / 0 / 0 / 0.0%");
      await press(page, "Play");
      await eventually(async () => (await frameOf(page)) > 1, true);
      await press(page, "Pause");
      const paused = await frameOf(page);
      await page.waitForTimeout(500);
      assert.equal(await frameOf(page), paused);
      await page.getByLabel("Speed").selectOption("100000");
      await press(page, "Play");
      await showsCounters(panel(page), /^18,297 /);
    });

    test("two algorithms side by side, with table hits marked", async (page) => {
      await page.goto(`${lab}#search`);
      await panel(page).getByText("Parameters").click();
      for (const name of ["table", "symmetry"])
        await panel(page).getByLabel(name, { exact: true }).selectOption("true");
      await page.getByLabel("Side by side").check();
      await showsCounters(panel(page, "Second algorithm"), "0 / 0 / 0 / 0.0%");
      await showsCounters(panel(page), "0 / 0 / 0 / 0.0%");
      await press(page, "Last frame");
      await showsCounters(panel(page), "1,054 / 548,892 / 549,946 / 0.2%");
      await showsCounters(panel(page, "Second algorithm"), "549,946 / 0 / 549,946 / 100.0%");
      assert.equal(await panel(page).locator(".tree-node.table-hit").count(), 6);
    });

    test("a user's own evaluation is animated", async (page) => {
      await page.goto(`${lab}#search?game=othello`);
      await page.getByRole("combobox", { name: "Algorithm", exact: true }).selectOption("mobile");
      await showsCounters(panel(page), "0 / 0 / 0 / 0.0%");
      await press(page, "Last frame");
      await showsCounters(panel(page), /^\d+ \/ \d+ \/ 317 \//);
    });

    test("the explorer walks the tree, coloured by value", async (page) => {
      const current = page.locator(".node[aria-current]");
      await page.goto(`${lab}#tree`);
      await page.getByRole("button", { name: "a1 Draw" }).click();
      await eventually(() => page.locator(".column:last-child .tone-first").count(), 7);
      for (const [key, name] of [
        ["ArrowRight", "b1 O wins"],
        ["ArrowDown", "c1 O wins"],
        ["ArrowRight", "b1 X wins"],
        ["ArrowLeft", "c1 O wins"],
      ]) {
        await page.keyboard.press(key);
        await eventually(() => current.textContent(), name);
      }
      await press(page, "Play from here");
      await showsBoard(page, "O-X------");
    });

    test("the explorer starts with a search's values, though the user's AI is a rule", async (page) => {
      await page.goto(`${await bench.serve("--ai", "random")}#tree?game=othello`);
      assert.equal(await page.getByRole("combobox", { name: "Values from" }).inputValue(), "alphabeta");
    });

    test("the explorer takes an AI's values, and shows a pass as a ply", async (page) => {
      await page.goto(`${lab}#tree?game=othello&moves=d3+c3+b3+b2+f5+a3+a1+c1`);
      await page.getByRole("button", { name: /^c1 [+−]\d/ }).waitFor();
      await page.locator(".column:last-child").getByRole("button", { name: "pass" }).click();
      await eventually(() => page.locator(".column:last-child h3").textContent(), "White's moves");
    });
  },
);
