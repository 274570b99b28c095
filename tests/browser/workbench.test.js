import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after } from "node:test";
import {
  KEYBOARD_SERVER,
  MOUSE_SERVER,
  SERVICE_PORT,
  TOKEN,
  chips,
  eventually,
  fact,
  field,
  hold,
  isAt,
  reads,
  scenario,
  section,
  settled,
  visit,
} from "./support.js";
import { LIBRARY, WEB_OF_SCIENCE, button, choose, dialog, file, isDone, link, reaches, unlock } from "./workbench.js";

const CHECKED = /^Checked/;
const total = (page, label) => page.locator(".figures > div", { hasText: label }).locator(".value");

/** Reaches a control with Tab alone. */
async function tabTo(control) {
  await control.waitFor();
  await settled(control.page());
  const element = await control.elementHandle();
  for (let presses = 0; !(await element.evaluate((one) => one === document.activeElement)); presses++) {
    assert.ok(presses < 80, `Tab does not reach ${control}`);
    await control.page().keyboard.press("Tab");
  }
  return control.page().keyboard;
}

const MOUSE = { press: (control) => control.click(), type: (control, text) => control.fill(text) };
const KEYBOARD = {
  press: async (control) => (await tabTo(control)).press("Enter"),
  type: async (control, text) => (await tabTo(control)).type(text),
};

async function journey(page, { press, type }) {
  const menu = page.getByRole("navigation", { name: "Main" });
  await unlock(page, "");
  await isAt(page, "");
  await press(link(page, "Add your files"));

  await choose(page, WEB_OF_SCIENCE, press);
  await type(field(page, "Name of this source"), "Web <b>of</b> Science");
  await press(button(page, "Check the files"));
  await reaches(page, CHECKED, /7 added .* would then hold 7 articles by 7 authors/);
  assert.equal((await (await page.request.get("v1/stats/overview")).json()).articles, 0);
  await press(button(page, "Add to the collection"));
  await reaches(page, "Done.", /now holds 7 articles/);
  await press(button(page, "Close"));

  await choose(page, LIBRARY, press);
  await press(button(page, "Check the files"));
  await reaches(page, CHECKED, /1 added .* 2 merged .* 1 skipped .* Skipped 1 record \(line \d+\): \w/);
  await press(button(page, "Add to the collection"));
  await press(link(dialog(page), "See the collection"));
  await reads(total(page, "Articles"), "8");
  // What the explorer learnt of the empty collection at its start is gone.
  await link(menu, "Organisations").waitFor();

  await press(link(menu, "Workbench"));
  await press(link(page, "Authors"));
  await press(link(page, "Compare, and merge"));
  await reads(page.locator("tr", { hasText: "Co-authors" }).locator("mark"), /Bo Hale.*Tavi Okoro.*Bo Hale/);
  await press(button(page, "These are one person"));
  await reaches(page, "Done.", /now one author, VennO/);
  await press(button(page, "Close"));
  await isAt(page, "workbench/authors");
  await settled(page);
  await reads(link(page, "Compare, and merge"), []);

  await press(link(menu, "Sources"));
  await reads(section(page, "Overlap").locator("tbody tr"), [
    "Web <b>of</b> Science only 5",
    "Web <b>of</b> Science + library.ris 2",
    "library.ris only 1",
  ]);
  await reads(page.locator(".flow p"), [
    "Records identified (n = 11)",
    "Records removed before screening (n = 3)",
    "Articles screened (n = 8)",
    "Excluded by the scope (n = 0)",
    "Articles included (n = 8)",
  ]);
  await press(button(page, "Remove library.ris"));
  await reaches(page, CHECKED, /1 article would go.* 2 of its 3 articles/);
  await press(button(page, "Remove the source"));
  await reaches(page, "Done.", /now holds 7 articles by 6 authors/);
  await press(button(page, "Close"));
  // The row that had the focus is gone, and the one that is left has it.
  await reads(page.locator("tr:focus td > a"), "Web <b>of</b> Science");

  await press(page.getByRole("button", { name: /^Only this source/ }));
  await reads(chips(page), "Source: Web <b>of</b> Science");
  await reads(total(page, "Articles"), "7");
  const [report] = await Promise.all([page.waitForEvent("download"), press(button(page, "Report"))]);
  assert.equal(report.suggestedFilename(), "lotka-report_source-1.html");
  const html = await readFile(await report.path(), "utf8");
  assert.match(html, /Orla Venn/);
  assert.match(html, /Web &lt;b&gt;of/);
  assert.doesNotMatch(html, /Dee Quill/);
}

const CLICKED = { baseURL: MOUSE_SERVER };

scenario("from an empty warehouse to a report, by mouse", (page) => journey(page, MOUSE), CLICKED);
scenario("and by keyboard alone", (page) => journey(page, KEYBOARD), { baseURL: KEYBOARD_SERVER });

scenario("a read-only server says how to turn the workbench on, and offers no change", async (page) => {
  await visit(page, "workbench/authors");
  await reads(page.locator(".closed"), /only shows the collection.*lotka serve --workbench/);
  for (const route of ["sources", "authors/Ada", "articles/kelp"]) {
    await visit(page, route);
    await reads(page.locator('a[href^="#/workbench"]:visible, button[aria-label^="Remove"]'), []);
  }
  assert.ok(await fact(page, "Year").isVisible());
});

scenario(
  "the token comes from its link, leaves the address, and lasts as long as the tab",
  async (page) => {
    await visit(page, "workbench");
    await reads(page.locator(".closed"), /Open the workbench's own link/);
    await page.goto("#/workbench?token=that-of-an-earlier-start");
    await reads(page.locator(".closed"), /no longer works/);
    await page.goto(`#/workbench?token=${TOKEN}`);
    await button(page, "Choose files").waitFor();
    await isAt(page, "workbench");
    await page.reload();
    await button(page, "Choose files").waitFor();
    const { entries } = await (await page.context().newCDPSession(page)).send("Page.getNavigationHistory");
    assert.ok(entries.every(({ url }) => !url.includes(TOKEN)));
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  },
  CLICKED,
);

scenario(
  "a file that cannot be read has a way out: its encoding, and then its columns",
  async (page) => {
    await unlock(page);
    await button(page, "Check the files").click();
    await reads(page.getByRole("alert"), "Choose a file first.");
    await choose(page, file("notes.pdf", "%PDF-1.7"));
    await choose(page, file("cut.json", '{"results": [{"id": "https://openalex.org/W2", "authorships": [7]}]}'));
    await button(page, "Check the files").click();
    await button(page, "Check without this file").click();
    await reaches(page, /Nothing was changed/, /notes\.pdf.* looks like a PDF[^`]*$/);
    await page.keyboard.press("Escape");
    await reads(page.locator(":focus"), "Check the files");
    await button(page, "Remove notes.pdf").click();

    const drop = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      const latin = Uint8Array.from("Titel;Autoren;Jahr\nM\xf6wen am Fjord;Roth, Anke;2001\n", (one) =>
        one.charCodeAt(0),
      );
      transfer.items.add(new File([latin], "Liste.csv"));
      return transfer;
    });
    await page.locator(".drop-zone").dispatchEvent("drop", { dataTransfer: drop });
    await button(page, "Remove Liste.csv").waitFor();
    await button(page, "Check the files").click();
    await reaches(page, /Nothing was changed/, /^(?!.*--).*the columns "Titel", "Autoren", "Jahr"/);
    await button(page, "Name the columns").click();
    await page.keyboard.type("Titel");
    await field(page, "Authors").fill("Autoren");
    await page.keyboard.press("Enter");
    await reaches(page, /Nothing was changed/, /^(?!.*--).*Liste\.csv.*not UTF-8/);
    await button(page, "Choose an encoding").click();
    await page.locator(":focus").selectOption("windows-1252");
    await button(page, "Check the files").click();
    await button(page, "Add to the collection").click();
    await isDone(page, /1 added/);
    await visit(page, "articles?q=fjord");
    await reads(page.locator(".title"), "Möwen am Fjord");
  },
  CLICKED,
);

scenario(
  "an upload shows how far it is, and is cancelled on its way",
  async (page) => {
    await unlock(page);
    await choose(page, file("large.ris", "\n".repeat(5_000_000)));
    const browser = await page.context().newCDPSession(page);
    const slow = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: 20_000 };
    await browser.send("Network.enable");
    await browser.send("Network.emulateNetworkConditions", slow);
    await button(page, "Check the files").click();
    await reaches(page, "Sending…", /^\d+%/);
    await button(page, "Cancel").click();
    await reaches(page, "Cancelled. Nothing was changed.");
    await button(page, "Close").click();
    await button(page, "Remove large.ris").waitFor();
  },
  CLICKED,
);

/** OpenAlex, which finds one work, and never answers a search for "slow". */
const service = createServer((request, response) => {
  if (request.url.includes("slow")) return;
  const work = {
    id: "https://openalex.org/W1",
    title: "Terns over the sound",
    publication_year: 2022,
    authorships: [],
  };
  response.setHeader("Content-Type", "application/json");
  response.end(JSON.stringify({ meta: { count: 1, next_cursor: null }, results: [work] }));
});
await once(service.listen(SERVICE_PORT, "127.0.0.1"), "listening");
after(() => service.close().closeAllConnections());

scenario(
  "a fetch is checked and then added, and a job is cancelled, after a reload too",
  async (page) => {
    await unlock(page, "workbench/fetch");
    await field(page, "Search for").fill("slow");
    // The press comes before the server has said which job it is.
    const start = await hold(page, /fetches/);
    await button(page, "Fetch").click();
    await button(dialog(page), "Cancel").click();
    start.release();
    await reaches(page, "Cancelled. Nothing was changed.");

    const headers = { Authorization: `Bearer ${TOKEN}` };
    await page.request.post("v1/workbench/fetches", { headers, data: { service: "openalex", query: "slow" } });
    await page.reload();
    await button(dialog(page), "Go on in the background").waitFor();
    await button(dialog(page), "Cancel").click();
    await reaches(page, "Cancelled. Nothing was changed.");
    await button(page, "Close").click();

    await field(page, "Search for").fill("terns");
    await button(page, "Fetch").click();
    await reaches(page, CHECKED, /1 added/);
    await button(page, "Add to the collection").click();
    await isDone(page, /1 added/);

    await link(page, "Jobs").click();
    await reads(page.locator("td.job-state"), /^Done \| Only checked \| Cancelled \| Cancelled/);
    await page
      .getByRole("button", { name: /^Show job/ })
      .first()
      .click();
    await reaches(page, "Done.", /1 added/);
    await page.goBack();
    await eventually(async () => assert.equal(await dialog(page).count(), 0));
  },
  CLICKED,
);
