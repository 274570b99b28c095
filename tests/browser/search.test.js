import assert from "node:assert/strict";
import {
  MISCELLANY_SERVER,
  NAMESAKES_SERVER,
  chips,
  enter,
  field,
  isAt,
  narrow,
  reads,
  scenario,
  scopeField,
  visit,
} from "./support.js";

const MISCELLANY = { baseURL: MISCELLANY_SERVER };
const NINE_WORDS = "How nine small crabs cross one very wide beach";

const suggestions = (page) => page.getByRole("listbox").getByRole("option");
const remark = (page) => page.locator(".popup:visible").getByRole("status");

scenario(
  "a pasted title finds its article, however many words it has",
  async (page) => {
    await visit(page, "path");
    await enter(page, "Search", `${NINE_WORDS}.`);
    await isAt(page, "articles/crabs");
  },
  MISCELLANY,
);

scenario(
  "a search that fails does not hide the others",
  async (page) => {
    await visit(page, "path");
    await page.route(/v1\/authors\?/, (route) => route.abort());
    await field(page, "Search").fill("crabs");
    await reads(suggestions(page).first(), new RegExp(`^${NINE_WORDS}`));
    await reads(remark(page), "The search for authors failed.");
    await page.route(/v1/, (route) => route.abort());
    await field(page, "Search").fill("beach");
    await reads(remark(page), "The server cannot be reached.");
  },
  { ...MISCELLANY, refusals: true },
);

scenario(
  "a DOI is found as people paste it, in the search and on the Articles page",
  async (page) => {
    for (const pasted of [
      "10.5555/S01(97)5",
      "doi: 10.5555/s01(97)5.",
      "(10.5555/s01(97)5)",
      "[10.5555/s01(97)5]",
      "https://doi.org/10.5555%2Fs01%2897%295",
    ]) {
      await visit(page, "articles");
      await field(page, "Title or DOI").fill(pasted);
      await reads(page.locator(".title"), "On orbits");
      await enter(page, "Search", pasted);
      await isAt(page, "articles/orbits");
    }
  },
  MISCELLANY,
);

scenario(
  "Enter opens no near miss, and asks which of several is meant",
  async (page) => {
    await visit(page, "path");
    await enter(page, "Search", "Dana Tao");
    await reads(remark(page), "Nothing matches “Dana Tao”. These names are only similar:");
    await reads(suggestions(page), /^Dara Tao .* similar name AUTHOR$/);
    await reads(page.getByRole("option", { selected: true }), []);

    await enter(page, "Search", "Ann Lee");
    await reads(remark(page), "Which do you mean?");
    await reads(page.getByRole("option", { selected: true }), /^Anna Leeds/);
    await isAt(page, "path");
    await page.keyboard.press("Enter");
    await isAt(page, "authors/LeeA");
  },
  MISCELLANY,
);

scenario(
  "in Path, leaving a field takes an exact name, and never another person",
  async (page) => {
    await visit(page, "path");
    await field(page, "From").fill("Dana Tao");
    await page.keyboard.press("Tab");
    await reads(page.getByRole("alert"), /has the full name or id “Dana Tao”\. Did you mean Dara Tao TaoD\?$/);
    assert.equal(await field(page, "From").inputValue(), "Dana Tao");

    await field(page, "To").fill("anna leeds");
    await page.locator("h1").click();
    await isAt(page, "path?from=Dana+Tao&to=LeeA");
    assert.equal(await field(page, "To").inputValue(), "Anna Leeds");
    await page.locator(".region:not([aria-busy])").getByRole("link", { name: "Dara Tao" }).click();
    await reads(page.locator(".stop"), ["Dara Tao", "Anna Leeds"]);

    await field(page, "From").fill("Bo Falk");
    await page.getByRole("button", { name: "Swap" }).click();
    await isAt(page, "path?from=LeeA&to=FalkB");
  },
  { ...MISCELLANY, refusals: true },
);

scenario(
  "in Path, a name that several authors have picks none of them",
  async (page) => {
    await visit(page, "path");
    await field(page, "From").fill("Li Wang");
    await page.keyboard.press("Tab");
    await reads(page.getByRole("alert"), /Several authors are called “Li Wang”\. Did you mean Li Wang Wang1, /);
  },
  { baseURL: NAMESAKES_SERVER, refusals: true },
);

scenario("Enter or Tab takes the only suggestion for a journal or a category", async (page) => {
  for (const key of ["Enter", "Tab"]) {
    await visit(page, "statistics");
    await (await scopeField(page, "Category")).fill("s.l");
    await page.keyboard.press(key);
    await isAt(page, "statistics?category=cs.LO");
    await (await scopeField(page, "Journal")).fill("kel");
    await page.keyboard.press(key);
    await isAt(page, "statistics?category=cs.LO&journal=2049-3630");
    await reads(chips(page), ["Category: cs.LO", "Journal: Kelp Letters"]);
  }
  await enter(page, "Journal", "e");
  await reads(remark(page), "Which do you mean?");
  await visit(page, "path");
  await narrow(page, "Category", "CS");
  await isAt(page, "path?category=cs");
});

scenario(
  "an ORCID finds its author, as people paste it",
  async (page) => {
    for (const pasted of [
      "0000-0000-0000-001x",
      "https://orcid.org/0000-0000-0000-001X",
      "ORCID: 0000 0000 0000 001X",
    ]) {
      await visit(page, "path");
      await enter(page, "Search", pasted);
      await isAt(page, "authors/VargaI");
    }
    await enter(page, "Search", "0000-0000-0000-0028");
    await reads(remark(page), "Nothing matches “0000-0000-0000-0028”.");
  },
  { baseURL: NAMESAKES_SERVER, refusals: true },
);
