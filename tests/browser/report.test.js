import assert from "node:assert/strict";
import fs from "node:fs";
import { duration, percent, smallPercent } from "../../framework/ui/common/format.js";
import {
  assertFitsTheScreen,
  build,
  chartData,
  eventually,
  phone,
  press,
  section,
  showsBoard,
  showsStatus,
  suite,
} from "./harness.js";

const awkward = '</script><img src=x onerror="document.title=1"> 深い & =1|';
const cup = {
  name: "<b>Cup</b>",
  game: "othello",
  games: 20,
  plugin_paths: [`${build}/lib/faulty`],
  players: ["random", "alphabeta:depth=2", { name: awkward, ai: "greedy" }, "faulty:how=throw,one_in=3,from_ply=9"],
};
let report;

async function pressKeys(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

const chosenPair = (page) => page.locator(".filters select option:checked").allTextContents();
const focusedName = (page) => page.locator(":focus").getAttribute("aria-label");

suite(
  "reports",
  (bench) => (report = bench.run("cup", cup)),
  (test, bench) => {
    const summaryOf = (name) => JSON.parse(fs.readFileSync(`${bench.folder}/${name}/summary.json`));

    test(
      "the report opens from disk, offline, and names stay text",
      async (page) => {
        await page.goto(report);
        const { players, config } = summaryOf("cup");
        assert.equal(await page.title(), "<b>Cup</b> · Taikai");
        assert.equal(await page.locator("h1").textContent(), "<b>Cup</b>");
        assert.deepEqual(
          await section(page, "Standings").locator("tbody th").allTextContents(),
          players.map(({ name }) => name),
        );
        assert.equal(await page.locator("img").count(), 0);
        assert.equal(await page.locator(".interval b").count(), 4);
        assert.equal(await page.locator(".heat button").count(), 12);
        assert.equal(await section(page, "Results by seat").locator(".stacked").count(), 8);
        assert.equal(await section(page, "Config").locator("pre").textContent(), config);
        assert.match(await section(page, "Faults").textContent(), /lost my way.*taikai replay/);

        const { search, elo } = players.find(({ name }) => name === "alphabeta:depth=2");
        const [{ data: points }] = await chartData(page, "Elo against nodes per move");
        assert.deepEqual(points, [{ name: "alphabeta:depth=2", x: search.nodes / search.moves, y: elo }]);
        assert.equal((await chartData(page, "Nodes by move number"))[0].data.length, search.by_ply.length);
        await page.getByRole("img", { name: /^Visited .*% of the full tree/ }).waitFor();
        await press(page, "Switch between light and dark");
        assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
      },
      { offline: true },
    );

    test("its games replay to the exported disc counts, forfeits first", async (page) => {
      await page.goto(report);
      await showsStatus(page, /wins · by forfeit$/);
      await page.getByRole("button", { name: /^random against alphabeta:depth=2/ }).click();
      await eventually(() => page.locator(".game-list li").count(), 8);
      const [exported] = bench.taikai("export", "cup", "--format", "jsonl").split("\n", 1).map(JSON.parse);
      const discs = (await page.locator(".discs").allTextContents()).map(Number);
      assert.deepEqual(discs, exported.discs);
      await press(page, "First move");
      await showsBoard(page, `${"-".repeat(27)}OX------XO${"-".repeat(27)}`);
      await page.keyboard.press("ArrowRight");
      await showsStatus(page, `White to move · opening move 1: ${exported.moves[0]}`);
    });

    test("pruning figures say how many moves they are for", async (page) => {
      await page.goto(report);
      const { moves, pruning } = summaryOf("cup").players.find(({ search }) => search).search;
      assert.equal(
        await page.getByRole("group", { name: "Pruning" }).locator("td").last().textContent(),
        `${pruning.moves.toLocaleString("en-US")} of ${moves.toLocaleString("en-US")}`,
      );
    });

    test("the charts of strength span every player's interval", async (page) => {
      await page.goto(report);
      const { players } = summaryOf("cup");
      for (const name of ["Elo against nodes per move", "Elo against time per move"]) {
        const [min, max] = await page.getByRole("img", { name }).evaluate((canvas) => {
          const { y } = window.Chart.getChart(canvas).scales;
          return [y.min, y.max];
        });
        assert.deepEqual(
          players.filter((player) => player.elo_low < min || player.elo_high > max),
          [],
        );
      }
    });

    test("a forfeit is marked beside the player at fault, in either seat", async (page) => {
      await page.goto(report);
      await showsStatus(page, /forfeit/);
      for (const seat of [".seat.first", ".seat:not(.first)"]) {
        const blamed = await page.locator(`.game-list ${seat}:has(.badge) bdi`).allTextContents();
        assert.deepEqual([...new Set(blamed)], [cup.players[3]]);
      }
    });

    test("the cross table is one stop for Tab, and the arrow keys pass over its diagonal", async (page) => {
      await page.goto(report);
      const names = summaryOf("cup").players.map(({ name }) => name);
      await page.getByRole("group", { name: "Standings table" }).focus();
      await pressKeys(page, "Tab ArrowUp ArrowDown ArrowRight Tab Shift+Tab");
      const label = await focusedName(page);
      assert.ok(label.startsWith(`${names[2]} against ${names[3]}: `), label);
      await section(page, "Cross table").getByText(label).waitFor();
      await pressKeys(page, "Enter");
      assert.deepEqual(await chosenPair(page), [names[2], names[3], "Any"]);
    });

    test(
      "it fits a phone",
      async (page) => {
        await page.goto(report);
        await showsStatus(page, /forfeit/);
        await assertFitsTheScreen(page);
      },
      phone,
    );

    test("the SPRT's path", async (page) => {
      await page.goto(bench.run("sprt", { game: "connect4", players: ["win", "random"], sprt: { elo0: 0, elo1: 20 } }));
      await page.getByText("H1 accepted").waitFor();
      const [llr] = await chartData(page, "The log-likelihood ratio");
      assert.deepEqual(
        llr.data.slice(1),
        summaryOf("sprt").sprt.path.map(({ games, llr }) => ({ x: games, y: llr })),
      );
    });

    test("a long match's narrow intervals keep their width", async (page) => {
      const config = {
        game: "tictactoe",
        games: 1e6,
        keep_games: "none",
        anchor: "random",
        players: ["win", "random"],
      };
      await page.goto(bench.run("long", config));
      const {
        players: [winner],
        first_player: first,
      } = summaryOf("long");
      const [elo, low, high] = [winner.elo, winner.elo_low, winner.elo_high].map((figure) => `+${figure.toFixed(1)}`);
      const cells = await section(page, "Standings").locator("tbody td").allTextContents();
      assert.deepEqual([cells[1], cells[3]], [elo, `${low} to ${high}`]);
      await page.getByText(`interval ${(100 * first.score_low).toFixed(2)}% to`).waitFor();
    });

    test("the tables show the terminal's figures", async (page) => {
      const config = { game: "tictactoe", games: 200, players: ["alphabeta", "random"] };
      await page.goto(bench.run("same", config));
      const printed = bench.taikai("report", "same").split("\n");
      for (const [label, title] of [
        ["Standings table", "Standings"],
        ["Search counters", "Search"],
      ]) {
        const [header, , leader] = printed.slice(printed.indexOf(title) + 1).map((line) => line.trim().split(/ {2,}/));
        const table = page.getByRole("group", { name: label });
        const titles = await table.locator("thead th").allTextContents();
        const cells = await table.locator("tbody tr").first().locator("th, td").allTextContents();
        // An interval has no title in the terminal.
        const figures = leader.filter((text) => !text.startsWith("("));
        const shared = header.filter((each) => titles.includes(each));
        assert.ok(shared.length >= 7, `${shared}`);
        for (const each of shared) assert.equal(cells[titles.indexOf(each)], figures[header.indexOf(each)], each);
      }
    });

    test("sentences and charts format numbers as the program does", async () => {
      for (const [wins, losses] of [
        [9996, 4],
        [4, 9996],
        [1, 15],
        [3, 13],
        [7, 0],
        [0, 7],
      ]) {
        const [, printed] = bench.taikai("elo", "--wdl", `${wins},0,${losses}`).match(/^Score +(\S+)/m);
        assert.equal(percent(wins / (wins + losses)), printed);
      }
      assert.equal(percent(0.9996), ">99.9%");

      const lines = bench.taikai("report", "cup", "--table", "players").split("\n");
      for (const { name, seconds_per_move: seconds } of summaryOf("cup").execution.thinking)
        assert.ok(lines.find((line) => line.startsWith(name)).includes(` ${duration(seconds)}`), name);

      const compare = "compare --game connect4 --ai pvs:table=true,order=table+history --depths 2,7,10,14".split(" ");
      const ratios = bench
        .taikai(...compare)
        .split("\nPruning\n")[1]
        .match(/[-.e\d]+%/g);
      const { rows } = JSON.parse(bench.taikai(...compare, "--format", "json"));
      assert.deepEqual(
        rows.map(({ pruning }) => smallPercent(pruning.ratio)),
        ratios,
      );
    });

    test("a class of 32 fits the cross table, and a phone shows the whole legend", async (page) => {
      const players = Array.from({ length: 32 }, (_, number) => ({
        name: `alphabeta:depth=1,student=${number}`,
        ai: "alphabeta",
        params: { depth: 1 },
      }));
      await page.goto(bench.run("class", { game: "tictactoe", games: 2, players }));
      const cells = page.getByRole("group", { name: "Cross table cells" });
      const fading = () => cells.evaluate((element) => getComputedStyle(element).maskImage !== "none");
      assert.equal(await cells.evaluate((element) => element.scrollWidth - element.clientWidth), 0);
      assert.equal(await fading(), false);

      await page.setViewportSize(phone.viewport);
      await page.reload();
      await eventually(fading, true);
      const corner = await cells.evaluate((element) => {
        element.scrollLeft = 200;
        return ["thead td", "tbody th"].map((cell) => element.querySelector(cell).getBoundingClientRect().x);
      });
      assert.equal(corner[0], corner[1]);
      const hidden = await page.getByRole("img", { name: "Nodes by move number" }).evaluate((canvas) => {
        const { legend, height } = window.Chart.getChart(canvas);
        return legend.legendHitBoxes.filter((box) => box.top + box.height > height);
      });
      assert.deepEqual(hidden, []);
    });

    test("a large field starts with its leaders", async (page) => {
      const players = Array.from({ length: 60 }, (_, number) => ({ name: `p${number}`, ai: "random" }));
      await page.goto(bench.run("field", { game: "tictactoe", games: 2, players }));
      const rows = section(page, "Standings").locator("tbody tr");
      assert.equal(await rows.count(), 25);
      await section(page, "Standings").getByRole("button", { name: "Show all 60" }).click();
      assert.equal(await rows.count(), 60);
      await page.getByRole("img", { name: "The score of every pair" }).hover({ position: { x: 100, y: 2 } });
      await section(page, "Cross table")
        .getByText(new RegExp(`^${summaryOf("field").players[0].name} against p\\d+: about \\d`))
        .waitFor();

      await page.mouse.move(0, 0);
      await page.reload();
      await section(page, "Standings").getByRole("button", { name: "Show all 60" }).focus();
      await pressKeys(page, "Tab ArrowDown ArrowLeft Enter");
      const names = summaryOf("field").players.map(({ name }) => name);
      assert.deepEqual(await chosenPair(page), [names[2], names[0], "Any"]);
    });

    test("the page of compare", async (page) => {
      const html = bench.taikai(
        ..."compare --game tictactoe --ai minimax --ai alphabeta --depths 7..9 --by-ply --format html".split(" "),
      );
      await page.goto(`file://${bench.write("compare.html", html)}`);
      assert.match(
        await section(page, "Pruning").locator("tr").last().innerText(),
        /alphabeta\s+smallest 18,297\s+18,297\s+531,649\s+549,946\s+3\.3%/,
      );
      for (const name of ["Pruning", "Positions"])
        assert.equal(await section(page, name).locator(".stacked").count(), 6);
      assert.deepEqual((await chartData(page, "Nodes by depth"))[0].data.at(-1), { x: 9, y: 549_946 });
    });

    test(
      "a live report keeps the reader's place",
      async (page) => {
        const config = { game: "tictactoe", games: 10, players: ["random", "first", "expert"] };
        bench.run("growing", config);
        await page.goto(await bench.serve("growing"));
        const standings = page.getByRole("group", { name: "Standings table" });
        await standings.evaluate((table) => (table.scrollLeft = 60));
        await page.getByRole("button", { name: /^first against random/ }).focus();
        bench.run("growing", { ...config, games: 20 });
        await page.getByText(/3 players · 60 games/).waitFor();
        assert.equal(await standings.evaluate((table) => table.scrollLeft), 60);
        assert.match(await focusedName(page), /^first against random/);
      },
      phone,
    );

    test("the lab's report says that the server is gone, and recovers", async (page) => {
      page.expectedErrors = /Failed to load/;
      await page.route("**/api/report", (request) => request.abort());
      await page.goto(await bench.serve("cup"));
      await page.getByText("server does not answer").waitFor();
      assert.equal(await page.getByRole("button", { name: "Go to the games" }).count(), 0);
      await page.unroute("**/api/report");
      await press(page, "Go to the games");
      assert.equal(await page.getByText("server does not answer").count(), 0);
    });

    test("the lab follows a folder as it grows, and lists every kept game", async (page) => {
      const config = { game: "tictactoe", games: 10, players: ["random", { name: awkward, ai: "first" }] };
      bench.run("live", config);
      await page.goto(await bench.serve("live"));
      await page.getByText(/2 players · 10 games/).waitFor();
      await eventually(() => page.locator(".game-list li").count(), 10);
      bench.run("live", { ...config, games: 120 });
      await page.getByText(/2 players · 120 games/).waitFor();

      for (const listed of [50, 100]) {
        await eventually(() => page.locator(".game-list li").count(), listed);
        await press(page, "More games");
      }
      await eventually(() => page.locator(".game-list li").count(), 120);
      await page.getByLabel("Result", { exact: true }).selectOption("draw");
      await eventually(
        () => page.locator(".game-list li").count(),
        summaryOf("live").players.find(({ name }) => name === awkward).draws,
      );
      const board = await page.locator(".board").getAttribute("data-board");
      await press(page, "Play from here");
      await page.getByRole("button", { name: "Undo" }).waitFor();
      await showsBoard(page, board);
    });
  },
);
