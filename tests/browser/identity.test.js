import assert from "node:assert/strict";
import { NAMESAKES_SERVER, amend, eventually, isAt, reads, scenario, section, visit } from "./support.js";

const NAMESAKES = { baseURL: NAMESAKES_SERVER };

scenario(
  "an author who rests on a name is said to, whatever the scope",
  async (page) => {
    const identity = page.locator(".identity");
    await visit(page, "authors/Wang1");
    await reads(identity, /Matched by name\. These articles are grouped by a name.* See 11 namesakes/);
    await visit(page, "authors/Wang1?from_year=2021");
    await page.reload();
    await reads(identity, /grouped by a name/);
    await visit(page, "authors/Wang3");
    await reads(identity, "Matched by name. The collection has one article of theirs. See 11 namesakes");
  },
  NAMESAKES,
);

scenario(
  "any other basis is explained, with the ORCID and the other spellings",
  async (page) => {
    const lines = page.locator(".identity p");
    await visit(page, "authors/SousaR");
    await reads(lines, "Identified by a source's id. At least half of these articles give the same one.");
    await visit(page, "authors/HolmT");
    await reads(lines, /^Matched by evidence\. [^|]* co-authors\.$/);
    await visit(page, "authors/VargaI");
    await reads(page.locator("h1"), "Ines M. Varga");
    await reads(lines, /^Identified by ORCID\. [^|]* \| ORCID 0000-0000-0000-001X \| Also written Ines Varga$/);
    assert.equal(await lines.getByRole("link").getAttribute("href"), "https://orcid.org/0000-0000-0000-001X");
    assert.equal(await section(page, "Namesakes").count(), 0);
  },
  NAMESAKES,
);

scenario(
  "a merged id opens the curated author, whose spellings stay text",
  async (page) => {
    await page.goto("#/authors/KimB");
    await isAt(page, "authors/Kim");
    await reads(page.locator(".identity"), /^Curated\. A merge or split .* Also written Kim /);
    await reads(page.locator("h1, .identity bdi"), /Kim <b>Roe<\/b>/);
    assert.equal(await page.locator(":is(h1, .identity) b").count(), 0);
  },
  NAMESAKES,
);

scenario("many spellings are folded", async (page) => {
  const others = [..."BCDEFG"].map((initial) => `Ada <i>${initial}</i> Marsh`);
  await amend(page, /authors\/Ada$/, { name_variants: ["Ada Marsh", ...others] });
  await visit(page, "authors/Ada");
  const spellings = page.locator(".identity bdi:visible");
  await reads(spellings, []);
  await page.getByText("6 other spellings").click();
  await reads(spellings, others);
});

scenario(
  "namesakes can be told apart, paged and opened, whatever the scope",
  async (page) => {
    await visit(page, "authors/Wang1?from_year=2021");
    const namesakes = section(page, "Namesakes");
    const rows = namesakes.locator("tbody tr");
    await reads(namesakes.locator(".caption"), /^11 other authors have this family name and first initial\./);
    await reads(rows.first(), "Li Wang Wang2 Tides & <i>Reefs</i> 2002 2");
    await reads(namesakes.locator(".pager span"), "Showing 10 of 11");
    await namesakes.getByRole("button", { name: "Show more" }).click();
    await reads(namesakes.locator(".pager span"), "Showing 11 of 11");
    assert.equal(new Set(await rows.allInnerTexts()).size, 11);

    await page.getByRole("button", { name: "See 11 namesakes" }).click();
    await eventually(async () => assert.ok((await namesakes.boundingBox()).y < page.viewportSize().height));
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await isAt(page, "authors/Wang2?from_year=2021");
    await reads(rows.first(), / Wang1 – 2001 3$/);
  },
  NAMESAKES,
);
