// Runs the real program and a real Chromium. Set TAIKAI_CHROMIUM if it is not on PATH.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const build = process.env.TAIKAI_BUILD_DIR ?? fileURLToPath(new URL("../../build", import.meta.url));
const program = path.join(build, "bin", "taikai");
export const patienceMs = 60_000;

/** The first of these that is on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return candidates.find(fs.existsSync) ?? assert.fail(`${names[0]} is not on PATH`);
}

// The headless shell opens no windows, and so takes about half the processor time.
const chromiumNames = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

const inChromium = {
  launch: () =>
    chromium.launch({
      executablePath: process.env.TAIKAI_CHROMIUM ?? findProgram(...chromiumNames),
      args: ["--disable-gpu", "--disable-quic"],
    }),
  newPage: (browser, options) => browser.newPage({ viewport: { width: 1280, height: 900 }, ...options }),
};

/** A scratch folder, a browser, and the servers that were started for them. */
export class Bench {
  #servers = [];

  async start(driver = inChromium) {
    this.folder = fs.mkdtempSync(path.join(os.tmpdir(), "taikai-browser-"));
    this.browser = await driver.launch(this);
  }

  async stop() {
    for (const server of this.#servers) server.kill();
    await this.browser?.close();
    fs.rmSync(this.folder, { recursive: true });
  }

  write(name, content) {
    fs.writeFileSync(path.join(this.folder, name), content);
    return path.join(this.folder, name);
  }

  taikai(...args) {
    return execFileSync(program, args, { cwd: this.folder, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
  }

  /** Plays a tournament into the folder `name`, and returns the address of its report. */
  run(name, config) {
    this.taikai("run", this.write(`${name}.yaml`, JSON.stringify(config)), "--out", name);
    return `file://${this.folder}/${name}/report.html`;
  }

  /** Returns the lab's address. */
  async serve(...args) {
    const server = spawn(program, ["serve", "--port", "0", "--search-time", "50s", ...args], {
      cwd: this.folder,
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#servers.push(server);
    const [output] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    return /http:\S+/.exec(output)?.[0] ?? assert.fail(`taikai serve ended with ${output}`);
  }
}

/**
 * Declares tests that each get a new page, and fail on any error in its console. `body` gets `test` and the bench.
 * A test may list the console errors that it expects in `page.expectedErrors`.
 */
export function suite(title, setUp, body, driver = inChromium) {
  describe(title, () => {
    const bench = new Bench();
    before(async () => {
      await bench.start(driver);
      await setUp(bench);
    });
    after(() => bench.stop());
    const test = (name, steps, options = {}) =>
      it(name, async () => {
        const page = await driver.newPage(bench.browser, options);
        const errors = [];
        page.setDefaultTimeout(patienceMs);
        page.on("pageerror", (error) => errors.push(error.stack));
        page.on("console", (message) => /^(error|warn)/.test(message.type()) && errors.push(message.text()));
        try {
          await steps(page);
        } finally {
          await page.close();
          assert.deepEqual(
            errors.filter((error) => !page.expectedErrors?.test(error)),
            [],
          );
        }
      });
    body(test, bench);
  });
}

/** Waits until `read` gives `wanted`, or text that matches it. */
export async function eventually(read, wanted) {
  const check = (value) => (wanted instanceof RegExp ? assert.match(value, wanted) : assert.deepEqual(value, wanted));
  for (const deadline = Date.now() + patienceMs; ; await new Promise((done) => setTimeout(done, 20))) {
    try {
      return check(await read());
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const showsBoard = (page, board) => eventually(() => page.locator(".board").getAttribute("data-board"), board);
export const showsStatus = (page, text) => eventually(() => page.getByRole("status").textContent(), text);
export const section = (page, name) => page.getByRole("region", { name, exact: true });
export const chartData = (page, name) =>
  page
    .getByRole("img", { name })
    .evaluate((canvas) => window.Chart.getChart(canvas).data.datasets.map(({ label, data }) => ({ label, data })));

export async function assertFitsTheScreen(page) {
  const widths = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    document.documentElement.clientWidth,
  ]);
  assert.ok(widths[0] <= widths[1], `${page.url()} is ${widths[0]} pixels wide on a screen of ${widths[1]}`);
}

export const phone = { viewport: { width: 375, height: 740 }, colorScheme: "dark" };
