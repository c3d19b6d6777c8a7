import assert from "node:assert/strict";
import { phone, suite } from "./harness.js";
import { assertDarkOnWhite, assertWholeCharts, linesOf, pictureOf } from "./pdf.js";

const players = Array.from({ length: 30 }, (_, number) => ({
  name: `student-${number}`,
  ai: "alphabeta",
  params: { depth: 1 + (number % 5), table: true },
}));
let report;

/** The texts of the cells of a table's last row, after all of its rows are shown. */
async function lastRow(page, label) {
  const table = page.locator(".table", { has: page.getByRole("group", { name: label, exact: true }) });
  const more = table.getByRole("button", { name: /^Show/ });
  if (await more.count()) await more.click();
  return table.locator("tbody tr").last().locator("th, td").allTextContents();
}

/** A row may be printed in parts, each of which starts with what names it. */
function assertHasRow(lines, keys, cells) {
  const start = `${keys.join(" ")} `;
  const printed = lines.filter((line) => line.startsWith(start)).map((line) => line.slice(start.length));
  const wanted = cells.filter(Boolean).join(" ");
  assert.ok(printed.join(" ").includes(wanted), `${start}${wanted} is not among:\n${printed.join("\n")}`);
}

suite(
  "printing",
  (bench) => (report = bench.run("class", { game: "tictactoe", games: 2, players })),
  (test, bench) => {
    async function print(page, name) {
      const path = `${bench.folder}/${name}.pdf`;
      await page.pdf({ path, format: "A4" });
      return path;
    }

    async function assertWholeReport(page, pdf) {
      const lines = linesOf(pdf);
      const [rank, name, ...standing] = await lastRow(page, "Standings table");
      assertHasRow(lines, [rank, name], standing);
      const [searcher, ...counters] = await lastRow(page, "Search counters");
      assertHasRow(lines, [searcher], counters);
      const [place, ...scores] = await page.locator(".heat tbody tr").last().locator("th, td").allTextContents();
      assertHasRow(lines, [place], scores);
      assert.equal(lines.filter((line) => /^student-\d+ student-\d+ \d-\d-\d /.test(line)).length, (30 * 29) / 2);
      const config = await page.locator(".config").textContent();
      assert.ok(lines.includes(config.trim().split("\n").at(-1).trim()));
      assertWholeCharts(pdf, 3);
      assertDarkOnWhite(pdf);
    }

    test(
      "report.html prints every row, column and chart, and the screen is then as it was",
      async (page) => {
        await page.goto(report);
        await page.getByRole("status").waitFor();
        const screen = () => page.locator("main").innerText();
        const before = await screen();
        const pdf = await print(page, "class");
        assert.equal(await screen(), before);
        assert.equal(await page.locator(".paper").count(), 0);
        await assertWholeReport(page, pdf);
      },
      { colorScheme: "dark" },
    );

    test(
      "so do the lab's Results",
      async (page) => {
        await page.goto(await bench.serve("class"));
        await page.getByRole("status").waitFor();
        await assertWholeReport(page, await print(page, "lab"));
      },
      { colorScheme: "dark" },
    );

    test("a comparison prints all of its positions, and the same from a dark phone", async (page) => {
      const options = "--ai alphabeta --ai pvs:table=true --depths 1..14 --random 2 --plies 2 --baseline alphabeta";
      const html = bench.taikai(...`compare --game tictactoe ${options} --by-ply --format html`.split(" "));
      await page.goto(`file://${bench.write("compare.html", html)}`);
      const light = await print(page, "light");
      await page.setViewportSize(phone.viewport);
      await page.emulateMedia({ colorScheme: "dark" });
      await page.reload();
      const dark = await print(page, "dark");
      const lines = linesOf(dark);
      assert.deepEqual(lines, linesOf(light));
      assert.ok(pictureOf(dark, 1).pixels.equals(pictureOf(light, 1).pixels));
      assertWholeCharts(dark, 3);

      const [limit, ai, ...counters] = await lastRow(page, "Counters table");
      assertHasRow(lines, [limit, ai], counters);
      await page.getByLabel("Position", { exact: true }).selectOption("1");
      assertHasRow(lines, [limit, ai], (await lastRow(page, "Searches of this position")).slice(2));
    });
  },
);
