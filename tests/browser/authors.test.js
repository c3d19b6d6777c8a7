// What an engine's author sees: a game's records, a tuning's paths, a folder's history, and pasted games in the lab.
import assert from "node:assert/strict";
import { assertFitsTheScreen, chartData, eventually, phone, section, showsStatus, suite } from "./harness.js";
import { load, showsAddress } from "./play-helpers.js";

const cup = (depth) => ({
  game: "othello",
  games: 10,
  record: "moves",
  players: [
    { name: "<b>mine</b>", ai: `alphabeta:depth=${depth}` },
    { name: "other", ai: "mcts:playouts=20" },
  ],
});

const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new window.DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new window.ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

suite(
  "an engine author's pages",
  () => {},
  (test, bench) => {
    const open = (page, command) =>
      page.goto(`file://${bench.write("page.html", bench.taikai(...command.split(" ")))}`);

    test("the report draws both players' records, and a click goes to that move", async (page) => {
      await page.goto(bench.run("cup", cup(2)));
      const { records, moves } = JSON.parse(bench.taikai("export", "cup").split("\n")[0]);
      const [first, second] = await chartData(page, "Value, for <b>mine</b>");
      assert.deepEqual(first.data[0], { x: 11, y: records[10].value });
      assert.deepEqual(second.data[0], { x: 12, y: -records[11].value });
      assert.equal(first.data.length + second.data.length, records.filter(Boolean).length);
      assert.deepEqual((await chartData(page, /^Depth$/))[0].data[0], { x: 11, y: 2 });

      const times = page.getByRole("img", { name: "Time", exact: true });
      const x = await times.evaluate((canvas) => window.Chart.getChart(canvas).scales.x.getPixelForValue(11));
      await times.click({ position: { x, y: 40 } });
      await showsStatus(page, new RegExp(`move 11: ${moves[10]}$`));
      await section(page, "Games").getByText(`Move 11, <b>mine</b>: value`).waitFor();
    });

    test(
      "a replay, a history and a tuning fit a phone",
      async (page) => {
        for (const depth of [1, 3]) bench.run("versions", cup(depth));
        await open(page, "replay versions --first other --second <b>mine</b> --index 1 --format html");
        assert.equal((await chartData(page, /^Depth$/))[1].data[0].y, 3);
        await page.keyboard.press("Home");
        await page.getByText("Nobody chose this move.").waitFor();
        await assertFitsTheScreen(page);

        await open(page, "history versions --format html");
        const { ratings } = JSON.parse(bench.taikai("history", "versions", "--format", "json"));
        const expected = ratings.slice(0, 2).map(({ first_run, elo }) => ({ x: first_run, y: elo }));
        assert.deepEqual((await chartData(page, /rating/))[0].data, expected);
        await assertFitsTheScreen(page);

        const tune =
          "tune --game connect4 --ai mcts:playouts=9 --param playouts=2..20 --games 40 --out t --format json";
        const { path } = JSON.parse(bench.taikai(...tune.split(" ")));
        await page.goto(`file://${bench.folder}/t/tuning.html`);
        assert.deepEqual(
          (await chartData(page, "playouts"))[0].data,
          path.map(({ games, params }) => ({ x: games, y: params.playouts })),
        );
        await assertFitsTheScreen(page);
      },
      phone,
    );

    test("the lab takes what is pasted, and other programs' files", async (page) => {
      page.expectedErrors = /status of 400/;
      await page.goto(`${await bench.serve()}#play?game=othello&moves=1.Ｆ５-d6`);
      await showsAddress(page, "#play?game=othello&moves=f5+d6");
      await paste(page, "1. F5 F6\n2. E6 F4\n");
      await showsAddress(page, "#play?game=othello&moves=f5+f6+e6+f4");
      await paste(page, "f5 f6 a1");
      await eventually(
        () => page.getByRole("alert").first().textContent(),
        /The pasted text:1:7: move 3: a1 is illegal/,
      );

      await load(page, "club.ggf", "(;GM[Othello]B[d3]W[c3];)\n(;GM[Othello]B[c4]W[e3]B[f6];)\n".repeat(1000));
      await page.getByText(/club.ggf is large, so only its first/).waitFor();
      await page.getByRole("dialog").getByText("2. A game, 3 moves", { exact: true }).click();
      await showsAddress(page, "#play?game=othello&moves=c4+e3+f6");
    });
  },
);
