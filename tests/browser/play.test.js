import assert from "node:assert/strict";
import { assertFitsTheScreen, build, eventually, phone, press, showsBoard, showsStatus, suite } from "./harness.js";
import { click, load, save, seat, showsPlace } from "./play-helpers.js";

const drowsyScript = `import json, sys, time
time.sleep(1)
for line in sys.stdin:
    legal = json.loads(line).get("legal")
    print(json.dumps({"move": legal[-1]} if legal else {"ready": True}), flush=True)
`;
let lab;

async function openForTwoHumans(page, game) {
  await page.goto(`${lab}#play?game=${game}`);
  await seat(page, "second").selectOption("Human");
}

suite(
  "playing",
  async (bench) => (lab = await bench.serve("--plugin-path", `${build}/lib/faulty`)),
  (test, bench) => {
    test("a whole game of tic-tac-toe against an AI, and undo", async (page) => {
      await page.goto(lab);
      await click(page, "a1 b1 c3 c2");
      await showsStatus(page, "X wins");
      await showsBoard(page, "OOXXXOX-O");
      await page.getByText(/alphabeta played a3 \(value \+1,.* nodes/).waitFor();
      await press(page, "Undo");
      await showsBoard(page, "OOXXX---O");
      await press(page, "Reset");
      await showsBoard(page, "---------");
    });

    test("a whole game of Connect Four", async (page) => {
      await openForTwoHumans(page, "connect4");
      await click(page, "4 5 4 5 4 5 4");
      await showsStatus(page, "Blue wins");
      await showsBoard(page, `${"-".repeat(14)}---X---${"---XO--".repeat(3)}`);
      assert.equal(await page.locator(".target[aria-disabled=false]").count(), 0);
    });

    test("a whole game of Othello", async (page) => {
      await openForTwoHumans(page, "othello");
      await eventually(() => page.locator(".target[aria-disabled=false]").count(), 4);
      await click(page, "e6 f4 e3 f6 g5 d6 e7 f5 c5");
      await showsStatus(page, "Black wins");
      assert.deepEqual(await page.locator(".discs").allTextContents(), ["13", "0"]);
    });

    test("an Othello pass is announced, and undone with the move before it", async (page) => {
      await openForTwoHumans(page, "othello");
      await click(page, "d3 c3 b3 b2 f5 a3 a1 c1");
      await showsStatus(page, "Black had no move and passed. White to move");
      await showsPlace(page, "9 / 9");
      await press(page, "Undo");
      await showsStatus(page, "White to move");
      await showsPlace(page, "7 / 7");
    });

    test("replay, where a move starts a new line", async (page) => {
      await openForTwoHumans(page, "tictactoe");
      await click(page, "a1 b2 c3 b1");
      await showsPlace(page, "4 / 4");
      for (const [control, board] of [
        ["First", "---------"],
        ["Next", "O--------"],
        ["Last", "OX--X---O"],
        ["Previous", "O---X---O"],
      ]) {
        await press(page, `${control} move`);
        await showsBoard(page, board);
      }
      await page.getByRole("slider").fill("1");
      await click(page, "c1");
      await showsBoard(page, "O-X------");
      await showsPlace(page, "2 / 2");
    });

    test("a saved game loads again, from another game's view too", async (page) => {
      await openForTwoHumans(page, "connect4");
      await click(page, "4 3");
      await showsPlace(page, "2 / 2");
      const saved = await save(page);
      const { format_version: version, game, moves } = JSON.parse(saved);
      assert.deepEqual([version, game, moves], [1, "connect4", ["4", "3"]]);
      await press(page, "Reset");
      await showsPlace(page, "0 / 0");
      await page.getByRole("combobox", { name: "Game" }).selectOption("othello");
      await load(page, "game.json", saved);
      await showsBoard(page, `${"-".repeat(35)}--OX---`);
    });

    test("a move list loads as people save it, and a bad one loses nothing", async (page) => {
      page.expectedErrors = /status of 400/;
      await openForTwoHumans(page, "tictactoe");
      await load(page, "moves.txt", Buffer.from("\ufeff# a comment\r\nB2, A1 \r\n", "utf16le"));
      await showsBoard(page, "X---O----");
      await load(page, "<b>bad.txt", Buffer.from("a1 a1"));
      await page.getByText("Cannot load <b>bad.txt:1:4: move 2: a1 is illegal").waitFor();
      await showsBoard(page, "X---O----");
    });

    test("by keyboard alone", async (page) => {
      await openForTwoHumans(page, "tictactoe");
      await showsPlace(page, "0 / 0");
      await page.getByRole("button", { name: "Switch between light and dark" }).focus();
      for (const key of ["Tab", "ArrowRight", "ArrowDown", "Enter", "Numpad7", "3", "c", "1"])
        await page.keyboard.press(key);
      await showsBoard(page, "X-X-O---O");
      await page.keyboard.press("u");
      await showsBoard(page, "X---O---O");
      await page.keyboard.press("?");
      await page.getByRole("dialog").getByText("numeric keypad").waitFor();
    });

    test("seats change in mid-game, and two AIs finish it", async (page) => {
      await openForTwoHumans(page, "tictactoe");
      await click(page, "a1 b1");
      await seat(page, "first").selectOption("alphabeta");
      await seat(page, "second").selectOption("first");
      await showsStatus(page, "O wins");
    });

    test("the overlay shows scores and true outcomes", async (page) => {
      await page.goto(`${lab}#play?game=tictactoe&moves=a1+a2+b1+b2`);
      await page.getByRole("combobox", { name: "Scores from" }).selectOption("alphabeta");
      await page.getByLabel("true outcome").check();
      for (const name of ["c1, +1, Win", "c2, 0, Draw", "a3, −1, Loss"])
        await page.getByRole("button", { name }).waitFor();
    });

    test("a won game's value is a word, with its margin", async (page) => {
      await page.goto(`${lab}#play?game=connect4&moves=4+5+4+5+4+5`);
      await page.getByRole("combobox", { name: "Scores from" }).selectOption("alphabeta");
      for (const name of ["column 4, win", "column 1, loss"])
        await page.getByRole("button", { name, exact: true }).waitFor();
      await page.goto(`${lab}#play?game=othello&moves=e6+f4+e3+f6+g5+d6+e7+f5`);
      await page.getByRole("combobox", { name: "Scores from" }).selectOption("alphabeta");
      await page.getByRole("button", { name: "c5, win 64" }).waitFor();
    });

    test("the wait for a script that is slow to start is explained", async (page) => {
      const script = bench.write("drowsy.py", drowsyScript);
      await page.goto(await bench.serve("--ai", script));
      await click(page, "b2");
      await page.getByText(/played c3 \(.*\)\. It took [\d.]+ s to start/).waitFor();
    });

    test("an AI that crashes is reported, and the game goes on", async (page) => {
      await openForTwoHumans(page, "tictactoe");
      await seat(page, "second").selectOption("faulty");
      await page.getByRole("group", { name: "X (second) settings" }).getByText("Parameters").click();
      await page.getByLabel("how", { exact: true }).selectOption("segfault");
      await click(page, "b2");
      await page.getByText(/faulty failed.*segmentation fault/).waitFor();
      await seat(page, "second").selectOption("first");
      await showsBoard(page, "X---O----");
    });

    test(
      "every view fits a phone",
      async (page) => {
        for (const [game, layout] of Object.entries({ tictactoe: "lines", othello: "squares", connect4: "holes" })) {
          for (const [view, drawn] of [
            ["play", ".piece"],
            ["tree", ".node"],
            ["search", ".tree-node"],
          ]) {
            await page.goto(`${lab}#${view}?game=${game}`);
            await page.locator(`main .layout-${layout}`).first().waitFor();
            await page.locator(drawn).first().waitFor({ state: "attached" });
            await assertFitsTheScreen(page);
          }
        }
        assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
      },
      phone,
    );

    test("the tree keeps its position in sight when the screen narrows", async (page) => {
      await page.goto(`${lab}#tree?game=tictactoe&moves=c3+b2+a3`);
      const current = page.locator(".explorer [aria-current]");
      await current.waitFor();
      await page.setViewportSize(phone.viewport);
      await eventually(async () => {
        const { x, width } = await current.boundingBox();
        return x >= 0 && x + width <= phone.viewport.width;
      }, true);
    });
  },
);
