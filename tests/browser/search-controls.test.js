// The Search view keeps its settings, finds its way through a long search, and fits a phone.
import assert from "node:assert/strict";
import { assertFitsTheScreen, eventually, phone, press, suite } from "./harness.js";
import { frameOf, openSearch, panel, searchesAreIn, showsCounters, showsStory, traceOf } from "./search-frames.js";

let lab;

const algorithm = (page, name = "Algorithm") => page.getByRole("combobox", { name, exact: true });
const parameter = (part, name) => part.getByLabel(name, { exact: true });
const summaries = (page) => page.locator(".search-panel:visible summary").allTextContents();
const showsFrame = (page, frame) => eventually(() => frameOf(page), frame);

async function setUpTwoSearches(page) {
  // With the first player to move, so that Play's AI does not go on from here.
  await openSearch(page, lab, { game: "connect4", moves: "4 3" });
  await page.getByLabel("Side by side").check();
  for (const [name, ai, key, value] of [
    ["Algorithm", "pvs", "order", "killers+history"],
    ["Second algorithm", "mtdf", "depth", "3"],
  ]) {
    await algorithm(page, name).selectOption(ai);
    await panel(page, name).getByText("Parameters").click();
    await parameter(panel(page, name), key).fill(value);
    await page.keyboard.press("Enter");
  }
  await searchesAreIn(page);
  await page.getByRole("slider").fill("123");
  await eventually(() => page.url(), /frame=123/);
  return page.locator(".story, .counters").allTextContents();
}

async function showsTwoSearches(page, texts) {
  await eventually(() => page.locator(".story, .counters").allTextContents(), texts);
  assert.deepEqual(await summaries(page), ["Parameters: order=killers+history", "Parameters: depth=3"]);
  assert.equal(await algorithm(page, "Second algorithm").inputValue(), "mtdf");
  assert.equal(await frameOf(page), 123);
  assert.equal(await page.locator(".play-button").textContent(), "Play");
}

async function inNewTab(page, address, steps) {
  const tab = await page.context().browser().newPage();
  try {
    await tab.goto(address);
    await steps(tab);
  } finally {
    await tab.close();
  }
}

suite(
  "the search's controls",
  async (bench) => (lab = await bench.serve()),
  (test, bench) => {
    test("the address holds both searches and the frame", async (page) => {
      const texts = await setUpTwoSearches(page);
      await inNewTab(page, page.url(), (tab) => showsTwoSearches(tab, texts));
      await page.getByRole("link", { name: "Tree" }).click();
      await page.goBack();
      await showsTwoSearches(page, texts);
    });

    test("a saved game holds them too", async (page) => {
      const texts = await setUpTwoSearches(page);
      await page.getByRole("link", { name: "Play" }).click();
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
      await inNewTab(page, lab, async (tab) => {
        await tab.getByLabel("Game file").setInputFiles(await download.path());
        await eventually(() => tab.url(), /game=connect4/);
        await tab.getByRole("link", { name: "Search" }).click();
        await showsTwoSearches(tab, texts);
      });
    });

    test("a wrong field of the address is named, and the others are kept", async (page) => {
      await openSearch(page, lab, { game: "tictactoe", ai: "nobody", ai2: "pvs:depth=2", frame: "soon" });
      await page.getByText("The lab has no AI “nobody”").waitFor();
      await page.getByText("“soon” is not a frame").waitFor();
      assert.deepEqual(await summaries(page), ["Parameters", "Parameters: depth=2"]);
    });

    test("settings and frame outlast another algorithm and Side by side, but not another position", async (page) => {
      await openSearch(page, lab, { game: "connect4", ai: "alphabeta:depth=3,order=eval", frame: 200 });
      for (const [ai, settings] of [
        ["minimax", "depth=3"],
        ["pvs", "depth=3, order=eval"],
      ]) {
        await algorithm(page).selectOption(ai);
        await searchesAreIn(page);
        assert.deepEqual([await summaries(page), await frameOf(page)], [[`Parameters: ${settings}`], 200]);
      }
      await page.getByLabel("Side by side").check();
      await searchesAreIn(page);
      assert.equal(await frameOf(page), 200);
      await page.getByRole("button", { name: /^column 4/ }).click();
      await showsFrame(page, 0);
    });

    test("a click on Play that ends the typing of a parameter plays the new search", async (page) => {
      await openSearch(page, lab, { game: "connect4" });
      await page.getByLabel("Speed").selectOption("100000");
      await panel(page).getByText("Parameters").click();
      await parameter(panel(page), "depth").fill("2");
      await press(page, "Play");
      await showsCounters(panel(page), /^\d+ \/ \d+ \/ 57 \//);
      await press(page, "First frame");
      await parameter(panel(page), "depth").fill("3");
      await press(page, "Next cutoff");
      await showsStory(page, /^Cutoff/);
    });

    test("buttons and keys jump to the next cutoff, table hit and re-search", async (page) => {
      const question = { game: "tictactoe", ai: "pvs:table=true" };
      const { landmarks } = await traceOf(lab, question);
      await openSearch(page, lab, question);
      for (const [name, key, frames, story] of [
        ["cutoff", "c", landmarks.cutoff, /^Cutoff/],
        ["table hit", "t", landmarks.tableHit, /^Table hit/],
        ["re-search", "r", landmarks.research, /is searched again/],
      ]) {
        await press(page, `Next ${name}`);
        await showsFrame(page, frames[0]);
        await showsStory(page, story);
        await page.keyboard.press(key);
        await showsFrame(page, frames[1]);
        await page.keyboard.press(key.toUpperCase());
        await showsFrame(page, frames[0]);
        await page.keyboard.press("Home");
      }
      await page.keyboard.press("End");
      await eventually(() => page.locator(".jumps [aria-disabled]").count(), 3);
    });

    test("a search that runs out of time says so, with its move and depth", async (page) => {
      // How far it gets depends on the machine, and a busy one may not finish a round.
      await openSearch(page, lab, { game: "connect4", ai: "alphabeta:move time=50ms" });
      await press(page, "Last frame");
      await showsStory(
        page,
        /^Time is up(.* plays [1-7], its choice at depth \d+| before any round .* plays [1-7])\.$/,
      );
    });

    test("a search whose time ends in its first round says that too", async (page) => {
      await openSearch(page, lab, { game: "connect4", ai: "minimax:depth=12,deepening=false,move time=1ms" });
      await page.keyboard.press("End");
      await showsStory(page, /^Time is up before any round has ended\. The AI plays [1-7]\.$/);
    });

    test("a search that runs out of nodes names the round that is dropped", async (page) => {
      const players = [{ name: "thrifty", ai: "minimax", limits: { nodes: 100 } }, "random"];
      const config = bench.write("thrifty.yaml", JSON.stringify({ game: "connect4", players }));
      await openSearch(page, await bench.serve("--config", config), { game: "connect4", ai: "thrifty" });
      await press(page, "Last frame");
      await showsStory(
        page,
        /^The node limit is reached, so the unfinished round to depth 3 is dropped\. .* depth 2\.$/,
      );
    });

    const late = "4 4 4 4 4 4 3 3 3 3 3 3";
    for (const fields of [
      { game: "tictactoe", ai2: "pvs" },
      { game: "connect4", moves: late, ai: "alphabeta:depth=16,table=true,order=table+eval" },
    ])
      test(
        `on a phone the board of ${fields.game} comes first, and large counts stay within their cards`,
        async (page) => {
          await openSearch(page, lab, fields);
          const { y, height } = await page.locator(".board").boundingBox();
          assert.ok(y + height < phone.viewport.height, `the board ends ${y + height} pixels down`);
          await press(page, "Last frame");
          await showsCounters(panel(page), /549,946|~[\d.]+[MBT]/);
          for (const width of [1100, 900, 320, phone.viewport.width]) {
            await page.setViewportSize({ ...phone.viewport, width });
            const spilt = await page
              .locator(".counters dd")
              .evaluateAll((all) => all.filter((dd) => dd.scrollWidth > dd.clientWidth).map((dd) => dd.textContent));
            assert.deepEqual(spilt, [], `at ${width} pixels`);
          }
          await assertFitsTheScreen(page);
        },
        phone,
      );
  },
);
