import assert from "node:assert/strict";
import axe from "axe-core";
import {
  API_KEY,
  CORRECTIONS_SERVER,
  PHONE,
  assertAccessible,
  chips,
  download,
  enter,
  field,
  isAt,
  narrow,
  reads,
  scenario,
  section,
  settled,
  visit,
} from "./support.js";
import { LIBRARY, WEB_OF_SCIENCE, button, choose, dialog, isDone, link, reaches, unlock } from "./workbench.js";

const KEYED = { baseURL: CORRECTIONS_SERVER };

async function pick(within, label, text, option) {
  await field(within, label).fill(text);
  await within.getByRole("option", { name: option }).first().click();
}

// The first fills the collection that the others correct.
scenario(
  "the workbench and the sources pass axe and fit a dark phone",
  async (page) => {
    await page.addInitScript(axe.source);
    await unlock(page);
    for (const file of [WEB_OF_SCIENCE, LIBRARY]) {
      await choose(page, file);
      await page.getByText("Encoding, your own columns").tap();
      await assertAccessible(page, "the form");
      await button(page, "Check the files").tap();
      await reaches(page, /^Checked/);
      await assertAccessible(page, "the check");
      await button(page, "Add to the collection").tap();
      await isDone(page);
    }
    const parts = [
      "fetch",
      "authors?id=WangL",
      "authors?id=VennO&and=VennO-2",
      "organizations?q=norway",
      "duplicates",
      "keywords",
      "jobs",
    ];
    for (const route of ["sources?from_year=2018", "sources/2", ...parts.map((part) => `workbench/${part}`)]) {
      await visit(page, route);
      await assertAccessible(page, route);
    }
  },
  { ...KEYED, ...PHONE, colorScheme: "dark" },
);

scenario(
  "with an API key alone, one scopes by source and gets a report, but changes nothing",
  async (page) => {
    await page.goto(`#/sources?token=that-of-an-earlier-start&key=${API_KEY}`);
    await reads(page.locator(".sources td > a"), ["savedrecs.txt", "library.ris"]);
    await narrow(page, "Source", "library", "Leave out");
    await reads(chips(page), "Leave out source: library.ris");
    await reads(page.locator(".flow p"), /Excluded by the scope \(n = 3\) \| Articles included \(n = 5\)/);
    await reads(button(page, "Remove library.ris"), []);
    assert.match(String((await download(button(page, "SVG"))).content), /Articles included \(n\s=\s5\)/);
    assert.match(String((await download(button(page, "Report"))).content), /Li Wang/);

    await link(page, "library.ris").click();
    await reads(page.locator(".hash"), /^[\da-f]{64}$/);
    await reads(page.locator(".fates strong"), ["1 added", "2 merged", "1 skipped"]);
  },
  { ...KEYED, refusals: true },
);

scenario(
  "an author is split by a group of articles, and the decision undone",
  async (page) => {
    await unlock(page, "authors/WangL");
    await link(page, "Merge or split").click();
    await reads(page.locator("legend"), ["Group 1: 2 articles", "Group 2: 2 articles"]);
    await button(page, "Give these to a new author").click();
    await reads(page.getByRole("alert"), /^Tick the articles/);
    await page
      .getByRole("group", { name: /^Group/ })
      .filter({ hasText: "Steel" })
      .locator("legend input")
      .check();
    await button(page, "Give these to a new author").click();
    await isDone(page, /new author now has 2 articles/);
    await reads(page.locator(".group li"), /^Counting gulls.*Mio Sato[^|]* \| Counting gulls[^|]*$/);

    await pick(page, "Compare with", "Mio Sato", /Mio Sato/);
    await reads(page.locator(".note"), /wrote 2 articles together/);
    await link(page, "Decisions").click();
    await reads(page.locator("tbody tr"), /^1 WangL-2, with 2 articles, is split from WangL/);
    await button(page, "Undo decision 1").click();
    await isDone(page);
    await reads(page.locator(".empty"), "No decision is in force.");
  },
  KEYED,
);

scenario(
  "two organisations are merged, and an address assigned",
  async (page) => {
    await unlock(page, "organizations");
    await link(page, "Fjord Univ").click();
    await link(page, "Merge, or correct its addresses").click();
    await pick(page, "Compare with", "fjord marine", /Fjord Marine/);
    await button(page, "Merge, and keep “Fjord Univ”").click();
    await isDone(page);
    await reads(page.locator(".cases strong"), /^Fjord Univ, .* \| Fjord Marine Lab, [^|]*$/);

    await enter(page, "Find an address", "lima");
    await reads(page.locator(".cases strong"), /^Harbour Coll[^|]*$/);
    await page.getByText("Assign it elsewhere").click();
    await pick(page, "It is the address of", "fjord", /Fjord Univ/);
    await button(page, "Assign").click();
    await isDone(page);
    await reads(page.locator(".cases a"), "Fjord Univ");
  },
  KEYED,
);

scenario(
  "duplicates are merged, at once undone, and parted",
  async (page) => {
    await unlock(page, "workbench/duplicates?kind=duplicate");
    await reads(page.locator("tr", { hasText: "DOI" }).locator("td"), ["10.5555/gulls", "10.5555/gulls-again"]);
    await button(page, "These are one work").click();
    await reaches(page, "Done.", /are now one article/);
    await reads(page.locator(".empty"), /No such pair/);
    await button(dialog(page), "Undo").click();
    await isDone(page, /taken back/);
    await button(page, "These are not").click();
    await isDone(page, /stay two articles/);
    await reads(page.locator(".empty"), /No such pair/);

    await page.getByLabel("Show").selectOption("merged_by_title");
    await reads(page.locator("tr", { hasText: "Title" }).locator("mark"), /^How otters.* \| How otters/);
    await visit(page, "articles/10.5555%2Fdawn");
    await link(page, "Merge or part its records").click();
    await button(section(page, "Are these one work?"), "These are not").click();
    await isDone(page, /are now two articles/);
    await visit(page, "articles?q=dawn");
    await reads(page.locator(".title"), ["Tides at dawn", "Tides at dawn"]);
  },
  KEYED,
);

scenario(
  "spellings are joined one by one, all at once and by hand, and a rule is removed",
  async (page) => {
    const rules = section(page, "Your rules").locator("tbody td:first-child");
    await unlock(page, "workbench/keywords");
    await button(page, "Join cocitation").click();
    await isDone(page, /“cocitation” now counts as “co-citation”/);
    await button(page, "Join all 2").click();
    await isDone(page);
    await field(page, "Spelling").fill("sea urchins");
    await enter(page, "Replace by", "<i>Echinoidea</i>");
    await isDone(page);
    await reads(rules, ["cocitation", "kelp forest", "sea urchin", "sea urchins"]);
    await button(page, "Remove cocitation").click();
    await isDone(page);
    await visit(page, "keywords");
    await reads(
      page.locator("tbody .rank + td a:not(.folded-columns a)"),
      /^<i>Echinoidea<\/i> \| kelp forests \| co-citation \| cocitation$/,
    );
  },
  KEYED,
);

scenario(
  "a team is made, loses a member and is removed",
  async (page) => {
    const menu = page.getByRole("navigation", { name: "Main" });
    await unlock(page, "teams");
    await link(page, "Make a team").click();
    await field(page, "Team").fill("Kelp & <b>Co</b>");
    await pick(page, "Members", "hale", /Bo Hale/);
    await pick(page, "Members", "sato", /Mio Sato/);
    await enter(page.locator("form"), "From year", "soon");
    await reads(page.getByRole("alert"), /“From year” must be a whole number/);
    await enter(page.locator("form"), "From year", "2016");
    await isDone(page, /Bo Hale and Mio Sato/);
    await reads(page.locator("tbody tr"), /^Bo Hale HaleB from 2016 on .* \| Mio Sato/);
    await button(page, "Remove Mio Sato").click();
    await isDone(page);
    await link(menu, "Teams").waitFor();
    await link(page, "See its figures").click();
    await reads(page.locator("h1"), "Kelp & <b>Co</b>");
    await link(page, "Change its members").click();
    await isAt(page, "workbench/teams?id=kelp-b-co-b");
    await settled(page);
    await button(page, "Remove the team").click();
    await reaches(page, /^Checked/, /1 member would go/);
    await button(dialog(page), "Remove the team").click();
    await isDone(page);
    await reads(link(menu, "Teams"), []);
  },
  KEYED,
);
