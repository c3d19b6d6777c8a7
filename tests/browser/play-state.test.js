// No work is lost: the address, saved games, exports and the way back.
import assert from "node:assert/strict";
import fs from "node:fs";
import { eventually, press, showsBoard, showsStatus, suite } from "./harness.js";
import {
  click,
  load,
  openView,
  save,
  seat,
  setSeed,
  showsAddress,
  showsError,
  showsPlace,
  showsSeats,
} from "./play-helpers.js";

const largeSeed = "18446744073709551557";
const twelveMoves = "1+2+3+4+5+6+7+1+2+3+4+5";
const fixture = (name) => fs.readFileSync(new URL(`../data/saved-games/${name}`, import.meta.url), "utf8");
const showsGame = (page, name) => eventually(() => page.getByRole("combobox", { name: "Game" }).inputValue(), name);
let lab;

suite(
  "keeping work",
  async (bench) => (lab = await bench.serve()),
  (test, bench) => {
    test("the second player saves, and loads the same game and seats", async (page) => {
      await page.goto(lab);
      await seat(page, "second").selectOption("Human");
      await seat(page, "first").selectOption("first");
      await showsPlace(page, "1 / 1");
      await click(page, "b2");
      await showsPlace(page, "3 / 3");
      const saved = await save(page);
      await page.goto(lab);
      await showsSeats(page, ["Human", "alphabeta"]);
      await load(page, "game.json", saved);
      await showsSeats(page, ["first", "Human"]);
      await showsBoard(page, "OO--X----");
      await page.getByRole("button", { name: "Resume AIs" }).waitFor();
      await click(page, "c1");
      await showsBoard(page, "OOXOX----");
    });

    test("the move in view and the rest of the game outlast Back and a reload in any view", async (page) => {
      await page.goto(`${lab}#play?game=connect4&moves=${twelveMoves}`);
      await page.getByTitle("Move 10").click();
      await openView(page, "Tree");
      await page.getByText("Ply 8").waitFor();
      await page.goBack();
      await showsPlace(page, "10 / 12");
      await page.reload();
      await showsPlace(page, "10 / 12");
      await openView(page, "Tree");
      await page.getByText("Ply 8").waitFor();
      await page.keyboard.press("Home");
      await showsAddress(page, "#tree?game=connect4");
      await page.reload();
      await openView(page, "Play");
      await showsPlace(page, "10 / 12");
    });

    test("going Back to the tree does not undo later play", async (page) => {
      await page.goto(`${lab}#play?game=tictactoe&moves=a1&second=`);
      await showsPlace(page, "1 / 1");
      await openView(page, "Tree");
      await openView(page, "Play");
      await click(page, "b2 c3");
      await showsPlace(page, "3 / 3");
      await page.goBack();
      await page.getByText("Values from").waitFor();
      await openView(page, "Play");
      await showsPlace(page, "3 / 3");
    });

    test("release 1's files and addresses open paused, with the seats as they are", async (page) => {
      await page.goto(`${lab}#play?game=tictactoe&moves=b2`);
      await showsStatus(page, "X to move · paused");
      await seat(page, "second").selectOption("first");
      await load(page, "old.json", fixture("release-1-board.json"));
      await showsBoard(page, "X-X-O---O");
      await showsSeats(page, ["Human", "first"]);
      await load(page, "old.json", fixture("release-1.json"));
      await showsBoard(page, `${"-".repeat(35)}--OX---`);
    });

    test("every field of a saved game survives a reload, and is saved again", async (page) => {
      await page.goto(lab);
      await load(page, "game.json", fixture("with-fields.json"));
      await showsPlace(page, "2 / 3");
      await page.reload();
      await showsPlace(page, "2 / 3");
      await showsSeats(page, ["alphabeta:depth=2", "Human"]);
      assert.equal(await page.getByLabel("Seed").inputValue(), largeSeed);
      assert.equal(await save(page), fixture("with-fields.json"));
      await openView(page, "Tree");
      assert.equal(await page.getByLabel("Values from", { exact: true }).inputValue(), "minimax");
      assert.equal(await page.getByLabel("Seed").inputValue(), "7");
    });

    test("a reload at the very moment of a change keeps it", async (page) => {
      await page.goto(`${lab}#play?game=connect4&moves=${twelveMoves}`);
      await showsPlace(page, "12 / 12");
      // Of two changes at once, the second has to wait before it reaches the address.
      const stepBackTwiceAndReload = () => {
        for (const ply of [11, 10]) document.querySelector(`[title="Move ${ply}"]`).click();
        location.reload();
      };
      await Promise.all([page.waitForEvent("load"), page.evaluate(stepBackTwiceAndReload)]);
      await showsPlace(page, "10 / 12");
    });

    test("a file that is saved in Search holds its searches and frame, and Play's game", async (page) => {
      await page.goto(`${lab}#play?game=tictactoe&moves=a1+b2+c3&ply=2&second=`);
      await showsPlace(page, "2 / 3");
      await openView(page, "Search");
      await page.getByLabel("Side by side").check();
      await showsPlace(page, /^0 \/ [1-9]/);
      await page.getByRole("slider").fill("25");
      const inSearch = await save(page);
      await openView(page, "Play");
      await showsPlace(page, "2 / 3");
      const inPlay = await save(page);

      await page.goto(lab);
      await load(page, "search.json", inSearch);
      await showsPlace(page, /^25 \//);
      await openView(page, "Play");
      await showsPlace(page, "2 / 3");

      await page.goto(lab);
      await load(page, "play.json", inPlay);
      await showsPlace(page, "2 / 3");
      await openView(page, "Search");
      await showsPlace(page, /^25 \//);
      assert.ok(await page.getByLabel("Side by side").isChecked());
    });

    test("a seed of 64 bits reaches the server whole, and a larger one is refused", async (page) => {
      await page.goto(lab);
      await setSeed(page, "18446744073709551616");
      await showsError(page, "from 0 to 18446744073709551615");
      await setSeed(page, largeSeed);
      const [request] = await Promise.all([page.waitForRequest("**/api/move"), click(page, "b2")]);
      assert.equal(request.postDataJSON().seed, largeSeed);
      await showsPlace(page, "2 / 2");
      await load(page, "edited.json", `{"moves": [], "fields": {"seed": ${largeSeed}}}`);
      await showsError(page, "“seed” must be text in quotes");
    });

    test("an AI that this lab lacks is named, and costs nothing else", async (page) => {
      await page.goto(`${lab}#play?game=tictactoe&moves=b2&first=<b>gone.py&second=random:dpeth=2&seed=9`);
      await showsError(page, /no AI “<b>gone.py”.*\s+random does not take dpeth=2/);
      await showsSeats(page, ["Human", "random"]);
      await showsStatus(page, "X to move · paused");
    });

    test("Reset, Undo while looking back and a new line all have a way back", async (page) => {
      await page.goto(`${lab}#play?game=connect4&moves=${twelveMoves}&ply=10&second=`);
      await showsPlace(page, "10 / 12");
      for (const [key, after] of Object.entries({ r: "0 / 0", u: "9 / 9", 7: "11 / 11" })) {
        await page.keyboard.press(key);
        await showsPlace(page, after);
        await press(page, "Bring back");
        await showsPlace(page, "10 / 12");
      }
      await page.keyboard.press("y");
      await showsPlace(page, "11 / 11");
      await page.keyboard.press("r");
      await showsPlace(page, "0 / 0");
      await page.reload();
      await page.goBack();
      await showsPlace(page, "11 / 11");
    });

    test("an export loads by its own game's rules, with a choice of games", async (page) => {
      page.expectedErrors = /status of 400/;
      bench.run("cup", { game: "connect4", players: ["random", "first"], games: 4 });
      const exported = bench.taikai("export", "cup");
      const games = exported.trim().split("\n");
      const showsLine = (line) => showsAddress(page, `#play?game=connect4&moves=${JSON.parse(line).moves.join("+")}`);
      await page.goto(lab);
      await load(page, "one.jsonl", games[0]);
      await showsLine(games[0]);
      await load(page, "all.jsonl", exported);
      const choices = page.getByRole("dialog").getByRole("listitem");
      await eventually(() => choices.count(), 4);
      await page.getByLabel("Find").fill("4. ");
      await choices.getByText(/first vs random/).click();
      await showsLine(games[3]);
      await load(page, "cut.jsonl", exported.slice(0, -20));
      await showsError(page, "Cannot load cut.jsonl: line 4:");
      await showsLine(games[3]);
    });

    test("moves that several games allow are told apart by their result, or by the user", async (page) => {
      page.expectedErrors = /status of 400/;
      const line = (moves, reason) => JSON.stringify({ first: "a", second: "b", moves, result: "first", reason });
      await page.goto(`${lab}#play?game=gomoku`);
      await load(page, "won.jsonl", line(["a1", "a2", "b1", "b2", "c1"], "normal"));
      await showsGame(page, "tictactoe");
      await load(page, "odd.jsonl", line(["a1"], "normal"));
      await showsError(page, "fit none of the lab's games");
      await load(page, "forfeit.jsonl", line(["a1"], "crash"));
      await press(page, "hex");
      await showsAddress(page, "#play?game=hex&moves=a1");
    });
  },
);
