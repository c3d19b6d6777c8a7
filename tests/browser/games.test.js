// Games from plugins: the bundled ones, and tests/lab/raid.cpp as a user's own.
import assert from "node:assert/strict";
import fs from "node:fs";
import { assertFitsTheScreen, build, eventually, phone, press, showsBoard, showsStatus, suite } from "./harness.js";
import { click, showsAddress } from "./play-helpers.js";

const raid = `${build}/lib/raid/libraid.so`;
// The man on 2 can take two by either way round a diamond, and ends on 18.
const diamond = "B:W6,7,14,15:B2";
let lab;

const showsMoves = (page, moves) =>
  eventually(async () => (await page.locator(".move-list li").allTextContents()).join(" "), moves);
const showsChoices = (page, moves) => eventually(() => page.locator(".move-choices button").allTextContents(), moves);
const showsFocus = (page, name) => eventually(() => page.evaluate(() => document.activeElement.dataset.name), name);

/** Opens an address with the AIs paused, so that people move for both sides. */
async function open(page, fields) {
  await page.goto(`${lab}#play?${new URLSearchParams({ game: fields.game })}`);
  await page.getByRole("combobox", { name: /\(second\)$/ }).selectOption("Human");
  await showsStatus(page, /to move/);
  await page.goto(`${lab}#play?${new URLSearchParams(fields)}`);
  await showsMoves(page, fields.moves ?? "");
  await page.evaluate(() => document.activeElement.blur());
}

async function keys(page, names) {
  for (const key of names.split(" ")) await page.keyboard.press(key);
}

suite(
  "games from plugins",
  async (bench) =>
    (lab = await bench.serve("--plugin-path", `${build}/lib/raid`, "--game", `${build}/lib/heaps/libheaps_1.so`)),
  (test, bench) => {
    test("a game and its parameters are chosen, and a wrong one loses nothing", async (page) => {
      page.expectedErrors = /status of 400/;
      await page.goto(`${lab}#play?game=chess`);
      await page.getByText("the lab has no game 'chess'").waitFor();
      await showsBoard(page, "s9s9s9s9");
      await page.getByRole("combobox", { name: "Game" }).selectOption("hex");
      await showsStatus(page, "Red to move");
      await press(page, "Rules and size");
      await page.getByLabel("size", { exact: true }).fill("99");
      await press(page, "Apply");
      await page.getByRole("dialog").getByRole("alert").getByText("2 to 19").waitFor();
      await page.getByLabel("size", { exact: true }).fill("3");
      await keys(page, "Enter");
      await page.getByLabel("true outcome").check();
      for (const name of ["b2, Win", "a1, Loss"]) await page.getByRole("button", { name }).waitFor();
      await showsAddress(page, "#play?game=hex%3Asize%3D3");
    });

    test("a long name is typed, and a letter of the board is no command", async (page) => {
      await open(page, { game: "gomoku:size=19" });
      await keys(page, "a 1");
      await showsStatus(page, /typed: a1/);
      // All these keys come before the server has answered the first move.
      await page.route("**/api/line*", (route) => setTimeout(() => route.continue(), 500), { times: 1 });
      await keys(page, "0 a 1 Enter a 1 0 r 1 9 p 3");
      await showsMoves(page, "a10 a1 r19 p3");
      await keys(page, "u");
      await showsMoves(page, "a10 a1 r19");
    });

    test("an extra turn is the same seat's, in play, in a saved game and in the search", async (page) => {
      await page.goto(`${lab}#play?game=kalah:pits=3,seeds=3`);
      await page.getByRole("combobox", { name: "North (second)" }).selectOption("first");
      await click(page, "S1");
      await showsStatus(page, "South moves again");
      await showsBoard(page, "-o4o4oo3o3o3-");
      await click(page, "S2");
      await showsMoves(page, "1 2 1");
      const icons = page.locator(".move-list .piece");
      assert.deepEqual(await icons.evaluateAll((all) => all.map((icon) => icon.matches(".side-0"))), [
        true,
        true,
        false,
      ]);

      const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
      await page.goto(`${lab}#search?game=kalah:pits=3,seeds=3`);
      await page.getByText("The search is about to start").waitFor();
      await page.getByRole("slider").fill("2");
      await page.getByText("The search tries 1. South moves again.").waitFor();
      assert.equal(await page.locator(".role").textContent(), "South maximizes");

      await page.goto(`${lab}#play?game=tictactoe`);
      await page.reload();
      await showsStatus(page, "O to move");
      await page.getByLabel("Game file").setInputFiles(await download.path());
      await showsMoves(page, "1 2 1");
    });

    test("a chain of jumps is picked hop by hop, or by its end and a choice", async (page) => {
      await open(page, { game: "checkers", board: diamond });
      await click(page, "2 9");
      await page.getByRole("button", { name: "9", exact: true, pressed: true }).waitFor();
      await click(page, "18");
      await showsMoves(page, "2x9x18");
      await press(page, "Undo");
      await showsMoves(page, "");
      await click(page, "2 18");
      await showsChoices(page, ["2x9x18", "2x11x18"]);
      await press(page, "2x11x18");
      await page.getByRole("button", { name: "18, Black man" }).waitFor();
      await page.getByRole("button", { name: "14, White man" }).waitFor();
    });

    test("a repetition is a draw", async (page) => {
      await open(page, { game: "checkers", board: "B:WK32:BK1", moves: "1-5 32-28 5-1 28-32 1-5 32-28 5-1" });
      await page.getByRole("button", { name: "28, White king" }).waitFor();
      await keys(page, "2 8 - 3 2");
      await showsStatus(page, "Draw by repetition");
    });

    test("a promotion and a drop by keyboard alone, where names stay text", async (page) => {
      const before = "a4a3 b1b2 a3b2 d1d2";
      await open(page, { game: "raid", moves: before });
      await showsStatus(page, "<b>Up to move");
      await showsChoices(page, ["<b>resign</b>"]);
      await page.locator("[data-name=a1]").focus();
      await keys(page, "ArrowRight ArrowDown Enter ArrowUp ArrowLeft Enter");
      await showsChoices(page, ["b2a1", "b2a1+"]);
      await keys(page, "Escape");
      await showsFocus(page, "a1");
      await keys(page, "ArrowRight ArrowDown Enter ArrowUp ArrowLeft Enter");
      await showsChoices(page, ["b2a1", "b2a1+"]);
      await keys(page, "Tab Enter");
      await page.getByRole("button", { name: "<b>hand, <b>Up <b>pawn × 2" }).waitFor();
      await keys(page, "d 2 d 3 ArrowRight ArrowRight ArrowRight ArrowRight");
      await showsFocus(page, "<b>hand");
      await keys(page, "Enter ArrowLeft ArrowUp ArrowLeft Enter");
      await showsMoves(page, `${before} b2a1+ d2d3 R*c3`);
      await click(page, "c1");
      await keys(page, "Escape");
      await press(page, "<b>resign</b>");
      await showsStatus(page, "<b>Up wins");
      assert.deepEqual(await page.locator(".status b").count(), 1);
    });

    test("the overlay lists moves that share a cell, and a crash names the game", async (page) => {
      await open(page, { game: "heaps:stones=2", moves: "a0 b0 c0" });
      await page.getByLabel("true outcome").check();
      await eventually(() => page.locator(".scored-moves li").allTextContents(), ["d0 Win", "d1 Loss"]);
      const moves = "a8 a7 a6 a5 a4 a3 a2 a1 a0 b8 b7";
      await open(page, { game: "heaps:defect=crash", moves });
      await keys(page, "b 6");
      await page.getByText("the game 'heaps:defect=crash' crashed in play").waitFor();
      await showsMoves(page, moves);
    });

    test(
      "every view fits a phone, and a wide search is drawn a page at a time",
      async (page) => {
        for (const [game, layout] of [
          ["kalah", "places"],
          ["gomoku", "intersections"],
        ]) {
          for (const [view, drawn] of Object.entries({ play: ".board", tree: ".node", search: ".tree-node" })) {
            await page.goto(`${lab}#${view}?game=${game}`);
            await page.locator(`${drawn} .layout-${layout}`).first().waitFor({ state: "attached" });
            await assertFitsTheScreen(page);
          }
        }
        await page.getByText("1–6 of 225 moves").waitFor();
        await page.goto(`${lab}#tree?game=gomoku&moves=o15`);
        await page.locator(".node[aria-current] .last-cell").waitFor();
      },
      phone,
    );

    test("a report replays a user's game, and opens without its library", async (page) => {
      const library = bench.write("mine.so", fs.readFileSync(raid));
      const report = bench.run("cup", { game: library, players: ["random", "first"], games: 2 });
      await page.goto(report);
      await press(page, "First move");
      await showsBoard(page, "qqqq--------pppp--");
      fs.rmSync(library);
      bench.taikai("report", "cup");
      await page.reload();
      await page.getByText("the library of the game “raid” is missing").waitFor();
      assert.equal(await page.getByRole("region", { name: "Standings" }).locator("tbody tr").count(), 2);
    });

    test("a comparison draws its positions", async (page) => {
      const html = bench.taikai(..."compare --game kalah --moves 3 --ai alphabeta --depths 2 --format html".split(" "));
      await page.goto(`file://${bench.write("compare.html", html)}`);
      assert.equal((await page.locator(".small-board .count").allTextContents()).join(""), "445551444444");
    });
  },
);
