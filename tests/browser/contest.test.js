// What a teacher and a class see: rounds, a bracket, a student's feedback, and the report to publish.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { assertFitsTheScreen, eventually, phone, section, suite } from "./harness.js";

const players = [{ name: "<b>mine</b>", ai: "first" }, "random", { ai: "alphabeta", sweep: { depth: "1..3" } }];
const script = (choice) => `import taikai\nprint("<i>own output</i>")\ntaikai.run(lambda position, turn: ${choice})\n`;

suite(
  "a contest's pages",
  (bench) => {
    fs.mkdirSync(path.join(bench.folder, "students"));
    bench.write("students/山田.py", script("position.moves()[0]"));
    bench.write("students/careless.py", script("'private-mistake'"));
    bench.write("students/broken.c", "int main( {");
    bench.run("class", { game: "tictactoe", games: 2, players: [{ submissions: "students" }, "alphabeta:depth=9"] });
    bench.taikai("report", "class", "--feedback", "feedback");
    bench.taikai("report", "class", "--anonymous");
  },
  (test, bench) => {
    const summaryOf = (name) => JSON.parse(bench.taikai("report", name, "--format", "json"));

    test("a Swiss lists each round, and leads to a match's games", async (page) => {
      await page.goto(bench.run("swiss", { game: "connect4", games: 2, format: "swiss", rounds: 3, players }));
      const [{ matches, byes }] = summaryOf("swiss").rounds;
      const rounds = section(page, "Rounds");
      await rounds.getByText("Round 1").click();
      const text = await rounds.locator("details").first().innerText();
      for (const { first_points, second_points } of matches)
        assert.ok(text.includes(`${first_points} : ${second_points}`));
      assert.ok(text.includes(`Bye: ${byes[0]}`) && text.includes("<b>mine</b>"));
      const { first, second } = matches[1];
      await page.getByRole("button", { name: `Games of ${first} against ${second}` }).click();
      const chosen = () => section(page, "Games").locator("option:checked").allInnerTexts();
      await eventually(async () => (await chosen()).slice(0, 2), [first, second]);
    });

    test(
      "a knockout's bracket has its byes and winners, and fits a phone",
      async (page) => {
        await page.goto(bench.run("cup", { game: "connect4", games: 2, format: "knockout", players }));
        const { rounds } = summaryOf("cup");
        for (const [index, title] of ["Quarter-finals", "Semi-finals", "Final"].entries()) {
          const shown = await page
            .getByRole("list", { name: title, exact: true })
            .locator(".goes-on .own-name")
            .allInnerTexts();
          const goingOn = [...rounds[index].byes, ...rounds[index].matches.map(({ winner }) => winner)];
          assert.deepEqual(shown.sort(), goingOn.sort());
        }
        await assertFitsTheScreen(page);
      },
      phone,
    );

    test(
      "a student sees the losing move, the checks and the output",
      async (page) => {
        await page.goto(`file://${bench.folder}/feedback/山田.html`);
        const losses = await section(page, "Lost games").innerText();
        const [, ply, move] = /The losing move was move (\d), (\w+)\./.exec(losses);
        assert.ok(losses.includes(`move ${ply}: ${move}`));
        assert.match(await section(page, "Checks").innerText(), /legal\s+pass/);
        assert.match(await section(page, "Your output").innerText(), /<i>own output<\/i>/);
        await assertFitsTheScreen(page);
      },
      phone,
    );

    test("others see their fault, or why they did not play", async (page) => {
      await page.goto(`file://${bench.folder}/feedback/careless.html`);
      assert.match(await section(page, "Faults").innerText(), /private-mistake/);
      await page.goto(`file://${bench.folder}/feedback/broken.html`);
      assert.match(await page.locator(".verdict").innerText(), /did not play: it does not build/);
      assert.match(await section(page, "Build log").innerText(), /broken\.c:1/);
    });

    test("the anonymous report draws its forfeits without their text", async (page) => {
      await page.goto(`file://${bench.folder}/class/report-anonymous.html`);
      assert.match(await section(page, "Games").innerText(), /Player \d forfeits \(\w+\)\./);
      assert.doesNotMatch(await page.locator("main").innerText(), /山田|careless|private|Config/);
    });
  },
);
