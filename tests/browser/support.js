// A browser on the collection that tests/integration/explorer.rs serves.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";

/** A deadline only keeps a broken test from hanging, so it outlasts the busiest machine until a test has failed. */
let patience = 240_000;
const PATIENCE_AFTER_FAILURE = 20_000;

function provided(name) {
  assert.ok(process.env[name], `${name} is not set: run the tests with tests/run`);
  return process.env[name];
}

export const SERVER = provided("LOTKA_TEST_URL");
export const EMPTY_SERVER = provided("LOTKA_TEST_EMPTY_URL");
export const EXPORTS_SERVER = provided("LOTKA_TEST_EXPORTS_URL");
export const LINKS_SERVER = provided("LOTKA_TEST_LINKS_URL");
export const NAMESAKES_SERVER = provided("LOTKA_TEST_NAMESAKES_URL");
export const MISCELLANY_SERVER = provided("LOTKA_TEST_MISCELLANY_URL");
export const UNITS_SERVER = provided("LOTKA_TEST_UNITS_URL");
export const ORGANIZATIONS_SERVER = provided("LOTKA_TEST_ORGANIZATIONS_URL");
export const IMPACT_SERVER = provided("LOTKA_TEST_IMPACT_URL");
export const MAPS_SERVER = provided("LOTKA_TEST_MAPS_URL");
export const WORLD_SERVER = provided("LOTKA_TEST_WORLD_URL");
export const BASELINE_SERVER = provided("LOTKA_TEST_BASELINE_URL");
export const LOCKED_SERVER = provided("LOTKA_TEST_LOCKED_URL");
/** These have the workbench. They start empty, and the third has an API key. */
export const [MOUSE_SERVER, KEYBOARD_SERVER, CORRECTIONS_SERVER] = provided("LOTKA_TEST_WORKBENCH_URLS").split(" ");
export const TOKEN = provided("LOTKA_TEST_TOKEN");
/** Where those servers look for OpenAlex, PubMed and Crossref. */
export const SERVICE_PORT = Number(provided("LOTKA_TEST_SERVICE_PORT"));
export const API_KEY = provided("LOTKA_TEST_API_KEY");
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
export const TITLE = "Tides <script>alert(1)</script> & <b>bold</b> claims";
export const JOURNAL = "Tides & <i>Reefs</i>";
export const CY = { id: "Cy/?#%'é", name: "Cy <img src=x onerror=alert(1)>" };

const browser = await chromium.launch({ executablePath: provided("LOTKA_TEST_CHROMIUM") });
after(() => browser.close());

function open(options) {
  return browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
}

/** A new page takes longer than most tests, so those that need nothing special share one. */
let shared;

/**
 * A test that also fails on a console error, a dialog, a request to another host,
 * or a failed request unless `refusals` allows them. As a pattern, it allows the errors that match.
 */
export function scenario(name, run, { refusals = false, ...options } = {}) {
  test(name, async (t) => {
    const baseURL = options.baseURL ?? SERVER;
    const special = Object.keys(options).length > 0;
    const page = special ? await open({ baseURL, ...options }) : (shared ??= await open({ baseURL }));
    // The context's deadline also holds for the requests that a test makes itself.
    page.context().setDefaultTimeout(patience);
    const faults = [];
    const listeners = Object.entries({
      pageerror: (error) => faults.push(error.stack),
      dialog: (dialog) => faults.push("a dialog opened") && dialog.dismiss(),
      request: (request) => request.url().startsWith(baseURL) || faults.push(request.url()),
      console(message) {
        const allowed = refusals && (refusals === true ? /^Failed to load resource/ : refusals).test(message.text());
        if (message.type() === "error" && !allowed) faults.push(message.text());
      },
    });
    listeners.forEach(([event, listener]) => page.on(event, listener));
    t.after(async () => {
      listeners.forEach(([event, listener]) => page.off(event, listener));
      await page.unrouteAll({ behavior: "ignoreErrors" });
      await (special ? page.close() : page.goto("about:blank"));
    });
    try {
      await run(page);
    } catch (error) {
      patience = PATIENCE_AFTER_FAILURE;
      throw error;
    }
    assert.deepEqual(faults, []);
  });
}

/** The page passes axe, which must have been added as an init script, and does not scroll sideways. */
export async function assertAccessible(page, what) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${what}: ${id}: ${nodes[0].html}`),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width, what);
}

/** Waits until everything has loaded and been drawn. */
export async function settled(page) {
  await page.waitForFunction(() => document.querySelector("h1, .failure") && !document.querySelector("[aria-busy]"));
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

export async function visit(page, route) {
  await page.goto(`#/${route}`);
  await settled(page);
}

/** Tries until the assertions in `check` hold. */
export async function eventually(check) {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(25);
    }
  }
}

async function texts(locator) {
  return (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
}

/** Waits until the elements have just these texts, or together match a pattern. */
export function reads(locator, expected) {
  return eventually(async () => {
    const found = await texts(locator);
    if (expected instanceof RegExp) assert.match(found.join(" | "), expected);
    else assert.deepEqual(found, [expected].flat());
  });
}

export function isAt(page, route) {
  return eventually(async () => assert.equal(await page.evaluate(() => location.hash), `#/${route}`));
}

export function section(page, name) {
  return page.getByRole("region", { name, exact: true });
}

export async function enter(within, label, text) {
  const field = within.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press("Enter");
}

/** Opens the scope bar at the field for a year, or for a filter's value. */
export async function scopeField(page, label, mode = "Keep") {
  const bar = section(page, "Scope");
  const opener = bar.locator("button[aria-controls]");
  if ((await opener.getAttribute("aria-expanded")) === "false") await opener.click();
  if (!label.endsWith(" year")) {
    await bar.getByLabel("Keep or leave out").selectOption({ label: mode });
    await bar.getByLabel("Filter by").selectOption({ label });
  }
  return field(bar, label);
}

/** Adds to the scope, and waits until the address has changed. */
export async function narrow(page, label, text, mode) {
  const [input, before] = [await scopeField(page, label, mode), page.url()];
  await input.fill(text);
  await input.press("Enter");
  await eventually(() => assert.notEqual(page.url(), before));
}

export function chips(page) {
  return page.locator(".chips li");
}

/** Holds back the answers to matching requests. `asked` settles on the first. */
export async function hold(page, pattern) {
  let release, heard;
  const released = new Promise((resolve) => (release = resolve));
  const asked = new Promise((resolve) => (heard = resolve));
  await page.route(pattern, async (route) => {
    heard(route.request());
    await released;
    await route.continue();
  });
  return { asked, release };
}

/** Gives a changed copy of the server's answer. */
export function amend(page, pattern, changes) {
  return page.route(pattern, async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, ...changes } });
  });
}

/** Clicks as a hand does, which gives the page time to change between the press and the release. */
export async function download(control) {
  const [saved] = await Promise.all([control.page().waitForEvent("download"), control.click({ delay: 150 })]);
  return { name: saved.suggestedFilename(), content: await readFile(await saved.path()) };
}

/** Presses the first "Copy", and gives what it copied. It says "Copied" too briefly to be looked for afterwards. */
export async function copy(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => {
    const watch = (changes) => (window.copied ||= changes.some(({ target }) => target.textContent === "Copied"));
    new MutationObserver(watch).observe(document.body, { subtree: true, childList: true });
  });
  await page.getByRole("button", { name: "Copy" }).first().click();
  await page.waitForFunction(() => window.copied);
  return page.evaluate(() => navigator.clipboard.readText());
}

export function field(page, label) {
  return page.getByLabel(label, { exact: true });
}

export function fact(page, term) {
  return page.locator(`dt:text-is("${term}") + dd`);
}

/** The names in a ranking, which also links to journals. */
export function rankedNames(within) {
  return within.locator("tbody .rank + td > a");
}
