// Where a page could mislead its reader, or lead nowhere.
import assert from "node:assert/strict";
import fs from "node:fs";
import { shortNames } from "../../framework/ui/report/names.js";
import { build, chartData, eventually, phone, section, showsStatus, suite } from "./harness.js";

const faulty = `${build}/lib/faulty`;
const selected = (page) => page.evaluate(() => String(getSelection()));

suite(
  "reading a report",
  () => {},
  (test, bench) => {
    const summaryOf = (name) => JSON.parse(fs.readFileSync(`${bench.folder}/${name}/summary.json`));
    const open = (page, html) => page.goto(`file://${bench.write("compare.html", html)}`);
    const compare = (page, options) => open(page, bench.taikai(...`compare ${options} --format html`.split(" ")));

    test("the lab drops the games that a rerun has replaced, and keeps selected text", async (page) => {
      const cup = (how, games) => ({
        game: "tictactoe",
        games,
        plugin_paths: [faulty],
        players: ["random", { name: "bot", ai: "faulty", params: { how } }],
      });
      bench.run("mended", cup("throw", 4));
      await page.goto(await bench.serve("mended"));
      await showsStatus(page, /by forfeit$/);
      await section(page, "Config").getByText("taikai run", { exact: true }).selectText();
      bench.run("mended", cup("none", 6));
      await eventually(() => page.locator(".game-list li").count(), 6);
      assert.equal(
        await section(page, "Games")
          .getByText(/forfeits|by forfeit|error/)
          .count(),
        0,
      );
      assert.equal(await selected(page), "taikai run");

      await page.getByRole("button", { name: /^#3/ }).click();
      await page.getByRole("slider").fill("2");
      await page.locator(".facts").selectText();
      bench.run("mended", cup("none", 8));
      await eventually(() => page.locator(".game-list li").count(), 8);
      assert.match(await selected(page), /^Tic-tac-toe .* 8 games .* seed 1$/);
      assert.match(await page.locator(".game-list [aria-current]").textContent(), /^#3/);
      assert.equal(await page.getByRole("slider").inputValue(), "2");
    });

    test("a total that lacks positions is marked, and is neither charted nor the smallest", async (page) => {
      const script = bench.write(
        "fickle.py",
        `import json, sys
for line in sys.stdin:
    asked = json.loads(line)
    legal = asked.get("legal")
    assert not legal or len(legal) > 6
    print(json.dumps({"move": legal[0], "nodes": 1, "depth": 2} if legal else {"ready": True}), flush=True)
`,
      );
      bench.write("positions.txt", "a1\na1 b2 c3\nb2\n");
      const options = `--game tictactoe --ai ${script} --ai minimax --ai alphabeta --depths 2,3 --positions positions.txt`;
      let html;
      assert.throws(
        () => compare(page, options),
        ({ status, stdout }) => (html = stdout) && status === 1,
      );
      await open(page, html);
      for (const name of ["Pruning", "Counters"]) {
        const rows = (mark) => section(page, name).locator("tbody tr", { hasText: mark }).allInnerTexts();
        assert.match((await rows("partial")).join("|"), /^2\s+\S*fickle\S* partial\s[^|]*2 of 3[^|]*\|3\s[^|]*$/);
        assert.match((await rows("smallest")).join("|"), /^2\s+alphabeta\s[^|]*\|3\s+alphabeta\s[^|]*$/);
      }
      const charted = await chartData(page, "Nodes by depth");
      assert.deepEqual(
        charted.map(({ label }) => label),
        ["minimax", "alphabeta"],
      );
    });

    test("under deepening, both tables mark the search with the fewest nodes", async (page) => {
      const deepening = "alphabeta:deepening=true,table=true,order=table";
      const options = `--game connect4 --ai alphabeta --ai ${deepening} --depths 2`;
      const [plain, deep] = JSON.parse(bench.taikai(...`compare ${options} --format json`.split(" "))).totals;
      assert.ok(deep.pruning.visited < plain.pruning.visited && plain.nodes < deep.nodes);
      await compare(page, options);
      for (const name of ["Pruning", "Counters"]) {
        const marked = section(page, name).locator("tbody tr", { hasText: `smallest ${plain.nodes}` });
        assert.equal(await marked.locator("th").textContent(), "alphabeta");
      }
      assert.equal(await page.locator(".badge").count(), 2);
      await page.getByText("Visited counts only its last finished round").waitFor();
    });

    for (const [screen, options] of Object.entries({ desktop: {}, phone })) {
      test(
        `long names are whole on a ${screen}, and differ in the charts`,
        async (page) => {
          const names = [2, 3].map(
            (depth) => `alphabeta:table=true,order=table+killers+history,symmetry=true,depth=${depth}`,
          );
          await page.goto(bench.run("long", { game: "tictactoe", games: 2, players: names }));
          await showsStatus(page, /./);
          const cut = await page
            .locator("bdi:visible")
            .evaluateAll((all) =>
              all
                .filter((name) => name.clientWidth > 0 && name.scrollWidth > name.clientWidth)
                .map((name) => name.textContent),
            );
          assert.deepEqual(cut, []);
          const series = await chartData(page, "Nodes by move number");
          assert.deepEqual(series.map(({ label }) => label.slice(-7)).sort(), ["depth=2", "depth=3"]);
        },
        options,
      );
    }

    test("a chart's labels differ wherever the names do", () => {
      const filler = "-".repeat(30);
      const names = ["a1", "a2", "b1", "b2"].map(([x, y]) => `${filler}${x}${filler}${y}${filler}`);
      const labels = shortNames(names);
      assert.equal(new Set(labels).size, 4);
      assert.ok(labels.every((label) => label.length < 60));
    });

    test("64-bit numbers keep their digits, in the file and in the lab", async (page) => {
      const players = '[random, "faulty:how=throw", "faulty:how=boast"]';
      const config = `{game: tictactoe, games: 2, seed: 18446744073709551557, plugin_paths: [${faulty}], players: ${players}}`;
      bench.taikai("run", bench.write("seeded.yaml", config), "--out", "seeded");
      const summary = fs.readFileSync(`${bench.folder}/seeded/summary.json`, "utf8");
      const [, ...seeds] = [...summary.matchAll(/"seed": ?(\d+)/g)].map(([, digits]) => digits);
      for (const address of [`file://${bench.folder}/seeded/report.html`, await bench.serve("seeded")]) {
        await page.goto(address);
        assert.match(await page.locator(".facts").textContent(), /seed 18446744073709551557$/);
        const hints = await page.locator(".forfeit .hint").allTextContents();
        assert.deepEqual(
          hints.map((text) => text.split(" ").at(-1)),
          seeds,
        );
        assert.match(await section(page, "Search").textContent(), /9,223,372,036,854,775,807/);
      }
    });

    test(
      "a scrolled table keeps each row's depth and name in sight, and shows no number in part",
      async (page) => {
        await compare(page, "--game tictactoe --ai minimax --ai alphabeta --depths 8,9");
        const table = page.getByRole("group", { name: "Counters table" });
        const row = table.locator("tbody tr").nth(2);
        const cells = await row.locator("th, td").allTextContents();
        // Of each text that is drawn and not wholly out of sight: the text if all of it can be seen, else "part".
        const visible = () =>
          row.evaluate((row) =>
            [...row.cells].flatMap((cell) => {
              const range = new Range();
              range.selectNodeContents(cell);
              const { left, right, top, bottom } = range.getBoundingClientRect();
              const ends = [left + 2, right - 2].filter((x) =>
                cell.contains(document.elementFromPoint(x, (top + bottom) / 2)),
              );
              const isBlank = getComputedStyle(cell).color === "rgba(0, 0, 0, 0)";
              return isBlank || ends.length === 0 ? [] : [ends.length === 2 ? cell.textContent : "part"];
            }),
          );
        await table.scrollIntoViewIfNeeded();
        const seen = new Set();
        const end = await table.evaluate((region) => region.scrollWidth - region.clientWidth);
        for (let left = 0; left < end + 23; left += 23) {
          await table.evaluate((region, left) => (region.scrollLeft = left), left);
          await eventually(async () => (await visible()).includes("part"), false);
          const texts = await visible();
          assert.deepEqual(texts.slice(0, 2), ["9", "minimax"]);
          for (const text of texts) seen.add(text);
        }
        assert.deepEqual(seen, new Set(cells));
      },
      phone,
    );

    test("a fault leads to its game, and a cell says why it has none", async (page) => {
      const players = ["random", "first", "faulty:how=throw,from_ply=3"];
      const config = { game: "tictactoe", games: 4, keep_games: "none", plugin_paths: [faulty], players };
      const file = bench.run("unkept", config);
      const { first, second, index, moves } = summaryOf("unkept").forfeits[2];
      for (const address of [file, await bench.serve("unkept")]) {
        await page.goto(address);
        await section(page, "Faults")
          .getByRole("button", { name: /^Replay/ })
          .nth(2)
          .click();
        await eventually(() => page.locator(".game-list [aria-current] .hint").textContent(), `#${index}`);
        assert.deepEqual(await page.locator(".players bdi").allTextContents(), [first, second]);
        assert.equal(await page.getByRole("slider").inputValue(), String(moves.length));
        await page.getByRole("button", { name: /^random against first/ }).click();
        await page.getByText(/No game here matches.*keep_games: none/).waitFor();
      }
      await page.goto(bench.run("faultless", { ...config, players: players.slice(0, 2) }));
      await page.getByText(/No game here matches.*keep_games: none/).waitFor();
    });

    test("five bots that always fail leave room for a sixth's forfeits", async (page) => {
      const players = [
        ...Array.from({ length: 5 }, (_, number) => ({ name: `bad${number}`, ai: "faulty:how=throw" })),
        ...Array.from({ length: 22 }, (_, number) => ({ name: `good${number}`, ai: "random" })),
        { name: "late", ai: "faulty:how=throw,from_ply=2" },
      ];
      await page.goto(bench.run("bots", { game: "tictactoe", games: 4, plugin_paths: [faulty], players }));
      await page.getByLabel("Result", { exact: true }).selectOption("forfeit");
      await eventually(() => page.locator(".game-list li").count(), 300);
      const blamed = await page.locator(".game-list .seat:has(.badge) bdi").allTextContents();
      const shares = [...new Set(blamed)].map((name) => blamed.filter((other) => other === name).length);
      assert.ok(shares.length === 6 && Math.min(...shares) >= 45, String(shares));
    });

    test("an SPRT's card gives the reason for its end, and one count of games", async (page) => {
      const cardOf = async (name, config) => {
        await page.goto(bench.run(name, { game: "connect4", sprt: { elo0: 0, elo1: 10 }, ...config }));
        return section(page, "SPRT").locator("p").textContent();
      };
      const repeated = await cardOf("repeats", { players: ["alphabeta:depth=2", "first"], openings: "none" });
      assert.match(repeated, /^Undecided: the games repeat/);
      const capped = await cardOf("capped", {
        players: ["random", { name: "twin", ai: "random" }],
        games: 205,
        openings: "none",
      });
      assert.equal(summaryOf("capped").sprt.games, 200);
      assert.match(capped, /^Undecided: stopped at its limit of games\. 205 games, with an LLR of \S+ at the last/);
      assert.doesNotMatch(capped, /200/);
    });
  },
);
