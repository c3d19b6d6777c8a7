// Users who are quicker than the server, and a server that is slow or gone.
import assert from "node:assert/strict";
import { press, showsBoard, showsStatus, suite } from "./harness.js";
import { showsAddress, showsError } from "./play-helpers.js";

let lab;

const secondSeat = (page) => page.getByRole("combobox", { name: "X (second)" });

/** Keeps a route's requests from the server, until the function that it returns is called. */
async function hold(page, route) {
  let release;
  const released = new Promise((done) => (release = done));
  await page.route(`**/api/${route}`, (request) => released.then(() => request.continue()));
  return release;
}

/** Plays b2, and returns a function that lets the AI's answer arrive. */
async function startThinking(page) {
  await page.goto(lab);
  await showsStatus(page, "O to move");
  const release = await hold(page, "move");
  await page.keyboard.press("5");
  await showsStatus(page, /thinking/);
  return async () => {
    const answered = page.waitForResponse("**/api/move");
    release();
    await (await answered).finished();
    // The page shows no move sooner than a quarter of a second after it asked.
    await page.evaluate(() => new Promise((done) => setTimeout(done, 250)));
  };
}

suite(
  "races",
  async (bench) => (lab = await bench.serve()),
  (test) => {
    test("quick clicks on the search's board are all played", async (page) => {
      await page.goto(`${lab}#search?game=connect4`);
      await page.getByText("Blue to move").waitFor();
      const release = await hold(page, "line");
      for (const column of "4351") await press(page, `column ${column}`);
      release();
      await showsAddress(page, "#search?game=connect4&moves=4+3+5+1");
    });

    test("quick keys in the tree are all followed", async (page) => {
      await page.goto(`${lab}#tree`);
      await page.getByRole("button", { name: "a1 Draw" }).waitFor();
      const release = await hold(page, "line");
      for (const key of ["ArrowRight", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
      release();
      await showsAddress(page, "#tree?game=tictactoe&moves=b1+a1");
    });

    test("dragging the slider changes the address seldom, and leaves it right", async (page) => {
      await page.goto(`${lab}#play?game=connect4&moves=4+4+3+3`);
      await page.getByText("4 / 4").waitFor();
      const changes = await page.getByRole("slider").evaluate((slider) => {
        let count = 0;
        window.navigation.addEventListener("currententrychange", () => ++count);
        for (let step = 0; step <= 302; ++step) {
          slider.value = step % 4;
          slider.dispatchEvent(new Event("input"));
        }
        return count;
      });
      assert.ok(changes <= 1, `${changes} changes`);
      await page.getByRole("link", { name: "Tree" }).click();
      await showsAddress(page, "#tree?game=connect4&moves=4+4");
      await page.goBack();
      await showsAddress(page, "#play?game=connect4&moves=4+4+3+3&ply=2");
    });

    test("a wrong position in the address leaves each view at the start, with the cause", async (page) => {
      page.expectedErrors = /status of 400/;
      for (const view of ["play", "tree", "search"]) {
        await page.goto(`${lab}#${view}?game=othello&moves=${view}`);
        await showsError(page, `move 1: '${view.slice(0, 2)}`);
        await page.locator("main .position").first().waitFor();
        await showsAddress(page, `#${view}?game=othello`);
      }
    });

    test("an answer that comes after undo is dropped", async (page) => {
      const answer = await startThinking(page);
      await press(page, "Undo");
      await showsBoard(page, "---------");
      await answer();
      await page.keyboard.press("3");
      await showsBoard(page, "----X---O");
    });

    test("an answer that comes after its seat went to a human is dropped", async (page) => {
      const answer = await startThinking(page);
      await secondSeat(page).selectOption("Human");
      await answer();
      await press(page, "c3");
      await showsBoard(page, "----O---X");
    });

    test("losing the server pauses the AIs, and they resume when it is back", async (page) => {
      page.expectedErrors = /Failed to load/;
      const answer = await startThinking(page);
      await page.route("**/api/line", (request) => request.abort());
      await answer();
      await showsError(page, "server does not answer");
      await showsStatus(page, "X to move · paused");
      await page.unroute("**/api/line");
      await press(page, "Resume AIs");
      await showsBoard(page, "X---O----");
    });

    test("a game that is left while its AI thinks goes on when it is shown again", async (page) => {
      const answer = await startThinking(page);
      await page.getByRole("combobox", { name: "Game" }).selectOption("connect4");
      await answer();
      await showsAddress(page, "#play?game=connect4");
      await page.getByRole("combobox", { name: "Game" }).selectOption("tictactoe");
      await showsBoard(page, "X---O----");
    });
  },
);
