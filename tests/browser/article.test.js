import assert from "node:assert/strict";
import { test } from "node:test";
import { calmed } from "../../static/lib/titles.js";
import {
  EXPORTS_SERVER,
  MISCELLANY_SERVER,
  TITLE,
  fact,
  field,
  isAt,
  reads,
  scenario,
  scopeField,
  visit,
} from "./support.js";

const MISCELLANY = { baseURL: MISCELLANY_SERVER };
const CALMED = "The DNA of Kelp: A Review, Part II";

scenario(
  "an article shows all that its sources say",
  async (page) => {
    await visit(page, "articles/doi:10.5555%2Fdawn");
    const facts = {
      Groups: "Kelp Consortium",
      Citations: "10 the largest of 7 in the classic tables, 10 in Web of Science",
      Year: /^2020 of early access/,
      Abstract: "Tides rise when x < y & fall after.",
      Keywords: "Kelp forests; tides",
      "Index terms": "OCEAN",
      Countries: "Norway, Peru",
      Identifiers: /wos:0+1/,
    };
    for (const [term, value] of Object.entries(facts)) await reads(fact(page, term), value);
  },
  { baseURL: EXPORTS_SERVER },
);

scenario("the address follows a merged id, and Back skips the old one", async (page) => {
  for (const [old, present, title] of [
    ["articles/gone", "articles/old%2F1", TITLE],
    ["authors/Ada-2?from_year=2018", "authors/Ada?from_year=2018", "Ada Marsh"],
    ["journals/kelp", "journals/2049-3630", "Kelp Letters"],
  ]) {
    await visit(page, "categories");
    await page.goto(`#/${old}`);
    await isAt(page, present);
    await reads(page.locator("h1"), title);
    await page.goBack();
    await isAt(page, "categories");
  }
});

scenario(
  "an article shows its genre, language, access, volume and named categories",
  async (page) => {
    await visit(page, "articles/doi:10.5555%2Fgulls");
    await reads(page.locator(".heading .kind"), "CONFERENCE PAPER");
    await reads(fact(page, "Published in"), "Proceedings of the Ninth Gull Meeting");
    await reads(fact(page, "Series"), "Lecture Notes in Birds");
    await reads(page.locator(".retracted"), []);

    await visit(page, "articles/doi:10.5555%2Fretracted");
    await reads(page.locator(".heading"), /^REVIEW .* Retracted /);
    await reads(fact(page, "Language"), "German");
    await reads(fact(page, "Open access"), "Yes");
    await fact(page, "Categories").getByRole("link").click();
    await reads(page.locator("h1"), "Marine & Freshwater Biology");
    await visit(page, "");
    await (await scopeField(page, "Category")).fill("freshwater");
    await page.keyboard.press("Tab");
    await reads(page.locator(".caption strong"), "articles in Marine & Freshwater Biology");
  },
  MISCELLANY,
);

scenario(
  "a retracted article is marked wherever it is listed",
  async (page) => {
    for (const route of ["articles", "path?from=RothA&to=FalkB", "authors/RothA?include_articles=true"]) {
      await visit(page, route);
      await reads(page.locator(".articles li:has(.retracted) .title"), CALMED);
    }
    assert.match(await page.locator(".labels .article").textContent(), /^Retracted: The DNA/);
    await field(page, "Search").fill("dna kelp");
    await reads(page.getByRole("listbox").getByRole("option").first(), /Part II Retracted · 2001/);
  },
  MISCELLANY,
);

scenario(
  "titles in capitals are calmed on every view",
  async (page) => {
    for (const route of ["?percent=100", "articles", "journals", "statistics", "authors/RothA?include_articles=true"]) {
      await visit(page, route);
      const text = await page.locator("main").textContent();
      assert.match(text, /Annals of the Sea/, route);
      assert.doesNotMatch(text, /KELP|ANNALS/, route);
    }
  },
  MISCELLANY,
);

test("calming keeps acronyms, letters and numerals, and any title that is not all capitals", () => {
  for (const title of [
    "IEEE Transactions on 3D Human-Computer Interaction",
    "Physical Review A",
    "23rd Meeting on Tides-An Overview",
    "On a Lack of Vitamin A in Terns. The Sequel",
    "Vitamin D in the U.S. and the UK (OECD): The View from Hara's Lab",
    "A State-of-the-Art Index (SCI) for HTML, COVID-19 and Type IV Cells",
    "Études de la Mer",
    "Вестник Моря",
  ]) {
    assert.equal(calmed(title.toUpperCase()), title);
  }
  for (const title of ["CELL", "mRNA IN THE SEA", "海洋 DNA 研究", ""]) assert.equal(calmed(title), title);
});
