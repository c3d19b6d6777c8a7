// The main jobs in a second browser.
import assert from "node:assert/strict";
import fs from "node:fs";
import { control, firefox, read } from "./firefox.js";
import { eventually, suite } from "./harness.js";
import { assertDarkOnWhite, assertWholeCharts, linesOf } from "./pdf.js";

let lab;
let report;

const press = (page, name) => control(page, "button", name).click();
const shows = (page, selector, wanted, property) => eventually(() => read(page, selector, property), wanted);
const showsBoard = (page, board) => shows(page, ".board", board, "data-board");
const showsStep = (page, step) => shows(page, "[type=range]", String(step), "value");

async function play(page, moves) {
  for (const move of moves.split(" ")) await page.locator(`[data-name="${move}"][aria-disabled=false]`).click();
}

suite(
  "Firefox",
  async (bench) => {
    const players = Array.from({ length: 25 }, (_, number) => ({ name: `p${number}`, ai: "random" }));
    players.unshift("alphabeta:depth=2");
    report = bench.run("cup", { game: "connect4", format: "gauntlet", games: 2, openings: "none", players });
    lab = await bench.serve();
  },
  (test, bench) => {
    test("a report opens, and replays a game", async (page) => {
      await page.goto(report);
      const { moves } = JSON.parse(bench.taikai("export", "cup", "--format", "jsonl").split("\n")[0]);
      await showsStep(page, moves.length);
      await press(page, "First move");
      await showsBoard(page, "-".repeat(42));
      await press(page, "Next move");
      await showsBoard(page, `${"-".repeat(34 + Number(moves[0]))}X`.padEnd(42, "-"));
    });

    test("it prints whole from the dark theme", async (page) => {
      await page.goto(report);
      await press(page, "Switch between light and dark");
      await shows(page, "html", "dark", "data-theme");
      const pdf = `${bench.folder}/cup.pdf`;
      await page.pdf({ path: pdf, format: "A4" });
      const { rank, name, wins, draws, losses } = JSON.parse(bench.taikai("report", "cup", "--format", "json"))
        .players[25];
      assert.match(linesOf(pdf).join("\n"), new RegExp(`^${rank} ${name} .* ${wins} ${draws} ${losses}$`, "m"));
      assertWholeCharts(pdf, 3);
      assertDarkOnWhite(pdf);
    });

    test("a game against an AI is played to its end", async (page) => {
      await page.goto(`${lab}#play?game=tictactoe`);
      await play(page, "a1 b1 c3 c2");
      await showsBoard(page, "OOXXXOX-O");
      await shows(page, ".replay [role=status]", /^X wins/);
    });

    test("a game outlasts a reload, and is saved and loaded", async (page) => {
      await page.goto(`${lab}#play?game=tictactoe`);
      await play(page, "a1");
      await showsBoard(page, "O---X----");
      await eventually(() => page.evaluate(() => location.hash), /a1.b2/);
      await page.reload();
      await showsBoard(page, "O---X----");

      await press(page, "Save");
      const savedFile = () => `${bench.folder}/${fs.readdirSync(bench.folder).find((name) => name.endsWith(".json"))}`;
      await eventually(() => JSON.parse(fs.readFileSync(savedFile())).moves, ["a1", "b2"]);
      await press(page, "Reset");
      await showsBoard(page, "---------");
      await (await page.$("[aria-label='Game file']")).uploadFile(savedFile());
      await showsBoard(page, "O---X----");
    });

    test("a search is stepped through", async (page) => {
      await page.goto(`${lab}#search?game=tictactoe`);
      await shows(page, "[type=range]", /^\d{5}/, "max");
      for (const frame of [1, 2, 3]) {
        await press(page, "Next frame");
        await showsStep(page, frame);
      }
      await press(page, "Last frame");
      await shows(page, "[aria-label=Algorithm]", /Visited\s*18,297/);
    });
  },
  firefox,
);
