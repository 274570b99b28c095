import assert from "node:assert/strict";
import { LINKS_SERVER, fact, isAt, reads, scenario, section, visit } from "./support.js";

const LINKED = { baseURL: LINKS_SERVER };
const SWELL = "Swells <script>alert(1)</script> at sea";

scenario(
  "an article's citations page to their end under a path prefix, and download whole",
  async (page) => {
    const outside = [];
    await page.route("**", async (route) => {
      const url = route.request().url();
      if (!url.startsWith(`${LINKS_SERVER}lotka/`)) outside.push(url);
      await route.fulfill({ response: await route.fetch({ url: url.replace("/lotka/", "/") }) });
    });
    await page.goto("lotka/#/articles/swell");
    const citedBy = section(page, "Cited by");
    await reads(
      citedBy.locator(".caption"),
      "47 works, 43 outside the collection. The figure of 90 citations is a source's count; only stored links are listed.",
    );
    for (const shown of [20, 40]) {
      await reads(citedBy.locator(".pager span"), `Showing ${shown} of 47`);
      await citedBy.getByRole("button", { name: "Show more" }).click();
    }
    await reads(citedBy.locator(".pager"), "Showing 47 of 47");
    assert.equal(new Set(await citedBy.locator(".title").allInnerTexts()).size, 47);
    assert.deepEqual(outside, []);

    for (const [name, works] of Object.entries({ "Cited by": 47, References: 1 })) {
      const download = await section(page, name).getByRole("link", { name: "CSV" }).getAttribute("href");
      const csv = await (await page.request.get(download)).text();
      assert.equal(csv.trimEnd().split("\n").length, 1 + works);
    }
  },
  LINKED,
);

scenario(
  "a work outside the collection has a page with its own lists",
  async (page) => {
    await visit(page, "articles/swell");
    const reader = section(page, "Cited by").locator("li", { hasText: "reader.00" });
    await reads(reader, "doi:10.5555/reader.00 2020 · Outside the collection");
    await reader.getByRole("link").click();
    await isAt(page, "articles/doi%3A10.5555%2Freader.00");
    await reads(fact(page, "Year"), "2020");
    await reads(section(page, "Cited by").locator(".empty"), "No stored link leads to this work.");
    await reads(section(page, "References").locator(".caption"), "1 work, none outside the collection.");

    await page.getByRole("link", { name: SWELL }).click();
    await isAt(page, "articles/swell");
    await page.getByRole("link", { name: "doi:10.5555/older<b>" }).click();
    await reads(page.locator("h1"), "doi:10.5555/older<b>");
    await reads(fact(page, "Year"), "Not known");
    await reads(section(page, "Cited by").locator(".title"), SWELL);
    assert.equal(await page.locator("main :is(script, b)").count(), 0);
  },
  LINKED,
);

scenario(
  "a list says where it differs from its sources' figure, and only there",
  async (page) => {
    await visit(page, "articles/doi:10.5555%2Freview");
    await reads(fact(page, "Citations"), "1 from stored links, since no source gives a count");
    await page.getByText("Those that are citation links").click();
    await reads(section(page, "References").locator(".caption"), [
      "3 references, in the source's order.",
      "1 work, none outside the collection. Its sources give 3 references; those with no identifier are not listed.",
    ]);
    await visit(page, "articles/surf");
    await reads(section(page, "Cited by").locator(".caption"), "2 works, none outside the collection.");
  },
  LINKED,
);

scenario("a collection with no links says so, and shows no zeros", async (page) => {
  await visit(page, "articles/reefs");
  const last = page.locator("main section").last();
  await reads(last, /^References and citations The collection holds no citation links[^\d|]*$/);
});

scenario(
  "a dataset shows its publisher, topic, FAIR score, d-index and holders",
  async (page) => {
    await visit(page, "articles/buoys");
    await reads(fact(page, "Publisher"), "Deep <b>Archive</b>");
    await reads(fact(page, "Topic"), "Waves & <i>wind</i> Earth › Oceans");
    await reads(fact(page, "FAIR score"), /^67\.3 of 100 extrapolated/);
    await reads(fact(page, "d-index"), /^3\.00 /);
    await reads(page.locator(".d-index tbody tr"), [
      "FAIR score 67.30 13.46 5.00",
      "Weighted citations 1.50 1.00 1.50",
      "Weighted mentions 2.50 1.00 2.50",
    ]);
    await reads(fact(page, "Held by libraries"), "XX-1, XX-2");

    await visit(page, "articles/gauges");
    await reads(fact(page, "FAIR score"), "67.3 of 100");
    await visit(page, "articles/surf");
    await reads(page.locator(".facts dt"), ["Authors", "Citations", "Year", "DOI"]);
  },
  LINKED,
);
