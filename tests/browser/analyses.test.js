import assert from "node:assert/strict";
import { MAPS_SERVER, download, enter, isAt, reads, scenario, section, visit } from "./support.js";

const MAPPED = { baseURL: MAPS_SERVER };

scenario(
  "trends say when each keyword was used and when it burst",
  async (page) => {
    await visit(page, "maps?from_year=2010");
    await page.getByRole("link", { name: "Trends" }).click();
    await isAt(page, "maps/trends?from_year=2010");
    const used = section(page, "When keywords were used");
    await used.getByRole("slider").press("Home");
    await reads(used.locator(".reading"), /^(otters: 4|kelp forest: 11) articles, median 201[12]/);
    const bursts = section(page, "Bursts");
    await bursts.getByText("The numbers as a table").click();
    await reads(bursts.locator("tbody tr"), /coral <b>reef<\/b> 2016–2021/);
    await reads(section(page, "The most used keywords by year").locator(".reading"), /^2021: \(a\) 2 · \(b\) 0 /);
    const { content } = await download(bursts.getByRole("button", { name: "SVG" }));
    assert.match(String(content), />Bursts<.*>kelp forest</);
  },
  MAPPED,
);

scenario(
  "each theme lies in its quadrant, and leads to its cluster on the map",
  async (page) => {
    await visit(page, "maps/themes?min_occurrences=2");
    const { results } = await (await page.request.get("v1/stats/themes?min_occurrences=2")).json();
    const drawn = await page
      .locator(".themes circle")
      .evaluateAll((circles) =>
        circles.map((circle) => ["cx", "cy"].map((axis) => parseFloat(circle.getAttribute(axis)) > 50)),
      );
    const quadrant = ([right, low]) => (right ? (low ? "basic" : "motor") : low ? "emerging_or_declining" : "niche");
    assert.equal(results.length, 2);
    assert.deepEqual(
      drawn.map(quadrant),
      results.map((theme) => theme.quadrant),
    );
    await page.getByRole("link", { name: "otters" }).click();
    await reads(page.locator(".pair p"), /otters/);
  },
  MAPPED,
);

scenario(
  "the most cited references unfold into who cites them, and their years are drawn",
  async (page) => {
    await visit(page, "maps/references");
    const works = section(page, "Most cited references");
    await reads(works.locator("tbody tr").first(), /^1 Roth A, 1900.* 24$/);
    await enter(works, "Author, year or source", "quill");
    await reads(works.locator("tbody tr"), /^\d Quill D, 1995[^|]* 12$/);
    await works.locator("summary").click();
    await reads(works.locator(".citing .title").first(), "Survey 12 of the sea");

    const years = section(page, "Reference years");
    await reads(years.locator(".caption"), /Not drawn: 24 references outside 1941–2021/);
    await enter(years, "Draw from", "1890");
    await reads(years.locator(".reading"), /^1900: 24 references, \+24\. Most cited: Roth A/);
  },
  MAPPED,
);

scenario(
  "the main path runs through the scope, oldest first",
  async (page) => {
    await visit(page, "maps/main-path?from_year=2020");
    await reads(
      page.locator("tbody a"),
      [20, 21, 22, 23].map((n) => `Survey ${n} of the sea`),
    );
    await page.getByRole("slider").press("ArrowDown");
    await reads(page.locator(".reading"), /2020: Survey 21 of the sea$/);
    const { content } = await download(page.getByRole("link", { name: "CSV" }));
    assert.equal(String(content).trim().split("\n").length, 5);
  },
  MAPPED,
);

scenario(
  "an article lists all its references in order, and says how each was matched",
  async (page) => {
    await visit(page, "articles/doi:10.5555%2Fsea.3");
    const references = page.locator(".references li");
    await reads(references, [
      "Lund F, 1990 Tides, vol. 2, p. 3",
      "Roth A, 1900 SEA, vol. 1, p. 1",
      "Venn O, 2011 Kelp Lett, vol. 3, p. 102 · 10.5555/sea.2 · In the collection, matched by first author, year, volume and page",
    ]);
    await references.getByRole("link", { name: "Venn O" }).click();
    await reads(page.locator("h1"), "Survey 2 of the sea");
    await reads(references.last(), /10\.5555\/sea\.1 · In the collection, matched by its identifier$/);
  },
  MAPPED,
);
