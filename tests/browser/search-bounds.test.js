// The animation's values and words, against what plain minimax finds.
import assert from "node:assert/strict";
import { narrate } from "../../framework/ui/lab/narration.js";
import { findingAt, findingShownAt, windowAt, windowTexts } from "../../framework/ui/lab/trace-bounds.js";
import { Flag, Phase } from "../../framework/ui/lab/trace.js";
import { build, press, suite } from "./harness.js";
import { allFrames, openSearch, readFrames, showsCounters, showsStory, traceOf } from "./search-frames.js";

let lab;

const game = { sides: ["One", "Two"] };
const movesTo = (trace, at) => trace.path(at).map((node) => trace.about.move_names[trace.frame(node).move]);
const framesIn = (trace, phase) => allFrames(trace).filter((at) => trace.frame(at).phase === phase);

/** The true value of what a frame speaks of: its node, or one of the node's moves. */
async function truthFor(question) {
  const full = await traceOf(lab, question);
  const values = new Map(framesIn(full, Phase.done).map((at) => [movesTo(full, at).join(), full.frame(at).value]));
  return (trace, at) => {
    const { phase, move } = trace.frame(at);
    return values.get([...movesTo(trace, at), ...(phase === Phase.done ? [] : [trace.about.move_names[move]])].join());
  };
}

function assertHolds({ value, bound }, truth, where) {
  const holds = { "≥": truth >= value, "≤": truth <= value, "": truth === value }[bound];
  assert.ok(holds, `${where}: "${bound} ${value}", but the true value is ${truth}`);
}

function numberIn(text) {
  const [, ending, score = 1] = /^(win|loss) ?(\d+)?$/.exec(text) ?? [];
  return ending ? (ending === "win" ? 1 : -1) * (1e6 + Number(score)) : Number(text.replace("−", "-"));
}

const childTexts = (page) =>
  page.locator(".tree-node.done").evaluateAll((nodes) => {
    const texts = nodes.map((node) => [...node.querySelectorAll(".line-0, .line-1")].map((line) => line.textContent));
    return Object.fromEntries(texts);
  });

suite(
  "bounds in the search",
  async (bench) => {
    const paths = ["own_evaluation", "own_trace"].flatMap((name) => ["--plugin-path", `${build}/lib/${name}`]);
    lab = await bench.serve(...paths);
  },
  (test) => {
    test("the losing replies to b2 are bounds, in the tree and on the board", async (page) => {
      await openSearch(page, lab, { game: "tictactoe", moves: "b2" });
      await press(page, "Last frame");
      const { a1, b1, a2, c2, b3 } = await childTexts(page);
      assert.deepEqual([a1, b1, a2, c2, b3], ["0", "≥ 0", "≥ 0", "≥ 0", "≥ 0"]);
      assert.equal(await page.locator(".tree-node.done.tone-draw").count(), 1);
      assert.equal(await page.locator(".tree-node.done.is-bound").count(), 7);
      assert.deepEqual(await page.locator(".board .note").allTextContents(), ["0", ...Array(7).fill("≥ 0")]);
    });

    test("every value and bound holds, and no edge of a window reads as a value that cannot be", async () => {
      const settings = ["", "table=true", "table=true,window=narrow,ties=random"];
      const searches = (depth, name = (algorithm) => `${algorithm}:`) =>
        ["alphabeta", "pvs", "mtdf"].flatMap((algorithm) =>
          settings.map((more) => `${name(algorithm)}${depth},${more}`),
        );
      for (const [place, reference, ais] of [
        [{ game: "tictactoe", moves: "b2 b1 a1" }, "minimax", searches("depth=end")],
        [{ game: "tictactoe", moves: "b2 b1 c1" }, "minimax:depth=4", searches("depth=4")],
        [{ game: "kalah:pits=3,seeds=3" }, "minimax:depth=6", searches("depth=6")],
        [{ game: "kalah:pits=3,seeds=2", moves: "1" }, "minimax:depth=7", searches("depth=7")],
        [
          { game: "othello", moves: "f5" },
          "fractional:algorithm=minimax",
          searches("depth=4", (each) => `fractional:algorithm=${each},`),
        ],
      ]) {
        const truthAt = await truthFor({ ...place, ai: reference });
        for (const ai of ais) {
          const trace = await traceOf(lab, { ...place, ai });
          const kinds = new Set();
          for (const at of allFrames(trace)) {
            const where = `${place.game} ${ai}, frame ${at}`;
            const finding = findingShownAt(trace, at);
            if (finding) assertHolds(finding, truthAt(trace, at), where);
            kinds.add(finding?.bound);
            const window = windowAt(trace, at);
            const { alpha, beta } = windowTexts(trace, window);
            const words = `α ${alpha}, β ${beta}. ${narrate(game, trace, at)}`;
            assert.doesNotMatch(words, /undefined|NaN|false|\dM|\dK|000,000/, where);
            if (place.game === "tictactoe") assert.doesNotMatch(words, /(win|loss) \d/, where);
            if (trace.frame(at).phase === Phase.enter) assert.ok(window.alpha < window.beta && alpha !== beta, where);
          }
          assert.equal(kinds.size, 4, `${place.game} ${ai} has values and both kinds of bound`);
        }
      }
    });

    test("across Kalah's extra turns, the node, the number line and the words give the same true bound", async (page) => {
      const question = { game: "kalah:pits=3,seeds=3", ai: "pvs:depth=5,table=true" };
      const truthAt = await truthFor({ ...question, ai: "minimax:depth=5" });
      const trace = await traceOf(lab, question);
      const frames = framesIn(trace, Phase.done);
      const afterExtraTurns = new Set();
      await openSearch(page, lab, question);
      (await readFrames(page, frames)).forEach(({ node, marker, ray, story }, index) => {
        const at = frames[index];
        const [, bound, number] = /^([≥≤]?) ?(.*)$/.exec(node);
        assertHolds({ bound, value: numberIn(number) }, truthAt(trace, at), `frame ${at}`);
        const [words, direction] = { "≥": ["at least ", "upward"], "≤": ["at most ", "downward"], "": ["", ""] }[bound];
        assert.deepEqual([marker, ray], [`value ${node}`, direction]);
        assert.ok(story.includes(`returns ${words}${number}`), story);
        const [parent, child] = trace.path(at).slice(-2);
        if (child && trace.maximizes(parent) === trace.maximizes(child)) afterExtraTurns.add(bound);
      });
      assert.equal(afterExtraTurns.size, 3);
    });

    test("a re-search is told from its null window on, and keeps its mark beside another", async (page) => {
      const question = { game: "tictactoe", moves: "b1", ai: "pvs:table=true" };
      const trace = await traceOf(lab, question);
      const again = trace.landmarks.research.find((node) => trace.frame(trace.endOf(node)).flags & Flag.cutoff);
      await openSearch(page, lab, question);
      const frames = [trace.nodeOf(again - 3), again - 2, again - 1, again, trace.endOf(again)];
      const [probe, result, update, entry, end] = await readFrames(page, frames);
      assert.match(probe.story, /^The search tries \w+ with a null window, .* is it worth (more|less) than \S+\?$/);
      assert.match(probe.zones, /null/);
      assert.match(result.story, /comes back with at (least|most) \S+, which beats [αβ]\. The null window only asked/);
      assert.match(update.story, /^[αβ] stays for now: \w+ must be searched again\.$/);
      assert.match(entry.story, /is searched again, with a wider window/);
      assert.deepEqual([entry.remark, end.remark], ["again", "again, cutoff"]);
    });

    test("reductions, ProbCut and aspiration are each told as what they are", async (page) => {
      const ai =
        "alphabeta:depth=5,reductions=true,probcut=true,probcut_margin=0.2,aspiration=true,aspiration_width=0.1";
      const question = { game: "connect4", moves: "4 4 3", ai };
      const trace = await traceOf(lab, question);
      const stories = allFrames(trace).map((at) => narrate(game, trace, at));
      const frameOf = (words) => stories.findIndex((story) => words.test(story));
      for (const words of [
        /so the window is only from \S+ to \S+\.$/,
        /^The value is at (least|most) \S+, at or beyond the edge of the aspiration window/,
        /^The root is searched again, with a wider window/,
        /no better than [αβ]\. The search believes that/,
        /^The shortcut did not settle \d, so it is searched to the full depth\./,
      ])
        assert.ok(frameOf(words) >= 0, words);
      assert.equal(frameOf(/undefined|NaN|false|tests the guess/), -1);

      // A probe is said to be far outside exactly when ProbCut then trusts it.
      const [farOut, trusted] = [/which is that far outside/, /^ProbCut trusts/].map(
        (words) => stories.filter((story) => words.test(story)).length,
      );
      assert.ok(trusted > 0);
      assert.equal(farOut, trusted);

      await openSearch(page, lab, question);
      const frames = [frameOf(/^ProbCut probes/), frameOf(/comes late in the order/)];
      assert.deepEqual(
        (await readFrames(page, frames)).map(({ remark }) => remark),
        ["probe", "reduced"],
      );
      await page.getByRole("button", { name: "Next shortcut" }).waitFor();
    });

    test("each pass of MTD(f) has its guess and its answer", async (page) => {
      const question = { game: "tictactoe", moves: "b2 b1 a1", ai: "mtdf:depth=4" };
      const trace = await traceOf(lab, question);
      await openSearch(page, lab, question);
      const frames = trace.rounds.flatMap((round) => [round, trace.endOf(round + 1)]);
      assert.deepEqual(
        (await readFrames(page, frames)).map(({ window, story }) => `${window}: ${story}`),
        [
          "α 0, β +1: The search is about to start, to depth 4. Pass 1 tests the guess 0 with a null window: is the value at most 0?",
          "α 0, β +1: No: the value is at least +1. The next guess is +1.",
          "α +1, β +2: Pass 2 tests the guess +1 with a null window: is the value at most +1?",
          "α +1, β +2: No: the value is at least +2. The next guess is +2.",
          "α +2, β +3: Pass 3 tests the guess +2 with a null window: is the value at most +2?",
          "α +2, β +3: No: the value is at least +200. The next guess is +200.",
          "α +200, β +201: Pass 4 tests the guess +200 with a null window: is the value at most +200?",
          "α +200, β +201: No: the value is at least win. The next guess is win.",
          "α win, β above win: Pass 5 tests the guess win with a null window: is the value at most win?",
          "α = β = win: Yes: the value is at most win. The bounds have met, so it is exactly win. The AI plays c1.",
        ],
      );
    });

    test("a window that the table narrows is told, and drawn as it is told", async (page) => {
      const question = { game: "tictactoe", ai: "alphabeta:table=true" };
      const trace = await traceOf(lab, question);
      const narrowed = framesIn(trace, Phase.enter).filter((at) => windowAt(trace, at).alpha > trace.frame(at).alpha);
      await openSearch(page, lab, question);
      assert.ok(narrowed.length > 0);
      for (const { story, window } of await readFrames(page, narrowed.slice(0, 10))) {
        const [, alpha] = /A bound in the table narrows the window: α rises from \S+ to ([^,.]+)/.exec(story);
        assert.ok(window.startsWith(`α ${alpha},`), `${window}: ${story}`);
      }
    });

    test("plain minimax has no window, zones or bounds", async (page) => {
      const question = { game: "tictactoe", moves: "a1 a2 b1 b2 c3 c1", ai: "minimax" };
      await openSearch(page, lab, question);
      const shown = await readFrames(page, allFrames(await traceOf(lab, question)));
      assert.doesNotMatch(shown.flatMap(Object.values).join(), /[αβ≥≤]|window|update|cut/);
      assert.match(shown.map(({ story }) => story).join(), /The best so far is a3, with 0\./);
    });

    for (const ai of ["textbook", "terse"])
      test(`a user's own traced plugin is animated: ${ai}`, async (page) => {
        const question = { game: "tictactoe", moves: "b2 b1", ai };
        const truthAt = await truthFor({ ...question, ai: "minimax" });
        const trace = await traceOf(lab, question);
        for (const at of framesIn(trace, Phase.done)) assertHolds(findingAt(trace, at), truthAt(trace, at), `${at}`);
        await openSearch(page, lab, question);
        await press(page, "Next cutoff");
        await showsStory(page, /^Cutoff: it returns at (least|most)/);
        await press(page, "Last frame");
        await showsStory(page, "The node returns +1. The AI plays a1.");
        await showsCounters(page, new RegExp(`^${framesIn(trace, Phase.enter).length} / `));
        assert.deepEqual(Object.values(await childTexts(page)), ["+1", ...Array(6).fill("≤ +1")]);
      });
  },
);
