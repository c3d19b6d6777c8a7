// What the Play and Tree views do and show at once: keys, pauses, passes, a script's edits and the winning line.
import assert from "node:assert/strict";
import { eventually, press, showsBoard, showsStatus, suite } from "./harness.js";
import { click, openView, seat, setSeed, showsAddress, showsError, showsPlace } from "./play-helpers.js";

const script = (score) => `import json, sys
for line in sys.stdin:
    legal = json.loads(line).get("legal")
    if legal:
        print("<b>worth", ${score}, file=sys.stderr)
    print(json.dumps({"move": legal[0], "scores": [${score}] * len(legal)} if legal else {"ready": True}), flush=True)
`;
let lab;

/** As with the mouse, which leaves the focus on the list. */
async function choose(list, option) {
  await list.dispatchEvent("pointerdown");
  await list.focus();
  await list.selectOption(option);
}

suite(
  "feedback in play",
  async (bench) => (lab = await bench.serve()),
  (test, bench) => {
    test("after a choice from a list the keys are the view's, in every view", async (page) => {
      await page.goto(lab);
      await choose(seat(page, "second"), "Human");
      const steps = { 5: "1 / 1", 7: "2 / 2", 9: "3 / 3", u: "2 / 2", ArrowLeft: "1 / 2", ArrowDown: "1 / 2" };
      for (const [key, place] of Object.entries(steps)) {
        await page.keyboard.press(key);
        await showsPlace(page, place);
      }
      assert.equal(await seat(page, "second").inputValue(), "");

      await openView(page, "Tree");
      await choose(page.getByRole("combobox", { name: "Values from" }), "minimax");
      await page.keyboard.press("ArrowDown");
      await showsAddress(page, "#tree?game=tictactoe&moves=c2");

      await openView(page, "Search");
      await showsPlace(page, /^0 \/ [1-9]/);
      const games = page.getByRole("combobox", { name: "Game" });
      await choose(games, "tictactoe");
      await page.keyboard.press("ArrowRight");
      await showsPlace(page, /^1 \//);
      assert.equal(await games.inputValue(), "tictactoe");
    });

    test("a list that was reached with Tab keeps its arrows", async (page) => {
      await page.goto(`${lab}#play?game=tictactoe&second=`);
      await seat(page, "first").focus();
      for (const key of ["Tab", "ArrowDown"]) await page.keyboard.press(key);
      assert.notEqual(await seat(page, "second").inputValue(), "");
    });

    test("a pause outlasts a change of seat or seed", async (page) => {
      await page.goto(lab);
      await press(page, "Pause AIs");
      await seat(page, "first").selectOption("first");
      await showsStatus(page, "O to move · paused");
      await setSeed(page, "5");
      await showsStatus(page, "O to move · paused");
      await seat(page, "second").selectOption("Human");
      await press(page, "Resume AIs");
      await showsBoard(page, "O--------");
    });

    test("a human's pass is told until their next move", async (page) => {
      await page.goto(`${lab}#play?game=othello&moves=d3+c3+b3+b2+f5+a3+a1+c1&second=first`);
      await showsPlace(page, "9 / 9");
      await press(page, "Resume AIs");
      await showsPlace(page, "10 / 10");
      const notice = page.getByText("Black had to pass after c1");
      assert.ok(await notice.isVisible());
      await page.locator(".target[aria-disabled=false]").first().click();
      await notice.waitFor({ state: "hidden" });
    });

    test("an edited script scores anew, with the seed and its prints shown", async (page) => {
      const printed = page.getByRole("log");
      await page.goto(await bench.serve("--ai", bench.write("bot.py", script(3))));
      await click(page, "b2");
      await eventually(() => printed.textContent(), /move 2<b>worth 3/);
      await setSeed(page, "77");
      const asked = page.waitForRequest("**/api/scores");
      await page.getByRole("combobox", { name: "Scores from" }).selectOption({ index: 1 });
      assert.equal((await asked).postDataJSON().seed, "77");
      await page.getByRole("button", { name: "c3, +3" }).waitFor();
      await page.getByText("Seed 77.").waitFor();
      bench.write("bot.py", script(41));
      await page.getByRole("button", { name: "c3, +41" }).waitFor();
      await eventually(() => printed.last().textContent(), /worth 41/);

      await openView(page, "Tree");
      await page.getByRole("combobox", { name: "Values from" }).selectOption({ index: 1 });
      await page.getByRole("button", { name: "b2 +41" }).waitFor();
      bench.write("bot.py", script("1 // 0"));
      await showsError(page, "ZeroDivisionError");
      await eventually(() => printed.textContent(), /Traceback/);
      bench.write("bot.py", script(5));
      await page.getByRole("button", { name: "b2 +5" }).waitFor();
    });

    test("the winning four are marked, at the last move alone", async (page) => {
      await page.goto(`${lab}#play?game=connect4&moves=4+5+4+5+4+5+4`);
      await eventually(() => page.locator(".winning").getAttribute("data-cells"), "d3 d4 d5 d6");
      await press(page, "Previous move");
      assert.equal(await page.locator(".winning").count(), 0);
    });
  },
);
