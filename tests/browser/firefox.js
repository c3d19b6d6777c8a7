// Debian's firefox-esr, driven over WebDriver BiDi. Set TAIKAI_FIREFOX if it is not on PATH.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { findProgram, patienceMs } from "./harness.js";

// Puppeteer's profile already stops updates and telemetry. The pages are files or on 127.0.0.1, and need no names.
const offline = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "browser.region.network.url": "",
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

async function launch(bench) {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.TAIKAI_FIREFOX ?? findProgram("firefox-esr", "firefox"),
    timeout: 3 * patienceMs,
    defaultViewport: { width: 1280, height: 900 },
    // Without this, a release ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: {
      ...offline,
      "browser.download.folderList": 2,
      "browser.download.dir": bench.folder,
      "browser.download.alwaysOpenPanel": false,
    },
  });
}

/** For the harness's suite(). */
export const firefox = { launch, newPage: (browser) => browser.newPage() };

/** A locator of the control with this role and accessible name. */
export const control = (page, role, name) => page.locator(`::-p-aria([name="${name}"][role="${role}"])`);

/** A property of the first element that matches, once there is one. */
export async function read(page, selector, property = "textContent") {
  const element = (await page.waitForSelector(selector)) ?? assert.fail(`nothing matches ${selector}`);
  return element.evaluate((found, name) => found[name] ?? found.getAttribute(name), property);
}
