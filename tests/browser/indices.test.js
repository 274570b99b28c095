import assert from "node:assert/strict";
import { LINKS_SERVER, NAMESAKES_SERVER, isAt, narrow, reads, scenario, section, visit } from "./support.js";

const LINKED = { baseURL: LINKS_SERVER };

const historyOf = (page) => section(page, "h-index over the years");

scenario(
  "the h-index history is a chart and a table, by the choice of self-citations and the scope",
  async (page) => {
    await visit(page, "authors/Ada");
    const history = historyOf(page);
    await reads(history.locator(".caption"), /only 48 stored, dated links.* those, 1 link comes from a work of no/);
    await history.getByRole("slider").press("Home");
    await history.getByRole("slider").press("ArrowRight");
    const spoken = await history.getByRole("slider").getAttribute("aria-valuetext");
    assert.equal(spoken, "2016: h-index 1, from 1 link so far");
    await history.getByText("The numbers as a table").click();
    await reads(history.locator("tbody tr"), /^2015 0 0 \| 2016 1 1 \| 2017 1 3 \| 2018 1 3 \| 2019 2 5 .* 2022 2 48$/);

    await history.getByLabel("Self-citations").selectOption("exclude_own");
    await isAt(page, "authors/Ada?self_citations=exclude_own");
    await reads(history.locator(".reading"), "2022: h-index 1, from 45 links so far");
    await history.getByLabel("Self-citations").selectOption("exclude_any");
    await reads(history.locator(".reading"), "2022: h-index 1, from 44 links so far");
    await narrow(page, "From year", "2016");
    await reads(history.locator(".reading"), "2019: h-index 1, from 1 link so far");
  },
  LINKED,
);

scenario(
  "with no dated link, the history says why and draws nothing",
  async (page) => {
    for (const [author, reason] of Object.entries({
      Eve: "No link to these articles has a date: 1 link comes from a work of no known year.",
      "Ada?from_year=2017": "No stored link leads to these articles.",
    })) {
      await visit(page, `authors/${author}`);
      await reads(historyOf(page).locator(".region"), reason);
    }
  },
  LINKED,
);

scenario("with no links, the history says what is missing", async (page) => {
  await visit(page, "authors/Ada");
  await reads(historyOf(page), /^h-index over the years The history needs citation links[^\d]*$/);
});

scenario(
  "an author has a c-score and an S-index only where there is one",
  async (page) => {
    await visit(page, "authors/Dee");
    await reads(page.locator(".figures:not(.impact) > div").last(), "S-index 4.67 rank 1");
    await visit(page, "authors/Ada");
    await reads(page.locator(".figures:not(.impact) > div").last(), /^c-score \d\.\d\d rank 1$/);
  },
  LINKED,
);

scenario(
  "a ranking by S-index or c-score counts those who have none",
  async (page) => {
    await visit(page, "?percent=100");
    await page.getByLabel("Rank by").selectOption("s_index");
    await reads(page.locator(".caption"), /by S-index, .* 4 authors have no S-index, and so no rank\./);
    await reads(page.locator("tbody tr"), /^1 Dee Dee 4\.67 [^|]*$/);
    await page.getByLabel("Rank by").selectOption("c_score");
    await reads(page.locator("tbody tr"), /^1 Ada Ada \d\.\d\d /);
  },
  LINKED,
);

scenario(
  "a ranking that the collection lacks the data for is explained, and is no error",
  async (page) => {
    await visit(page, "?by=s_index");
    const explanation = section(page, "Top authors").locator(".empty[role=status]");
    await reads(explanation, "The S-index needs datasets with authors, and this collection has none.");
    assert.equal(await page.getByRole("alert").count(), 0);
  },
  { refusals: true },
);

scenario("only the figures that the collection can give are offered", async (page) => {
  await visit(page, "");
  await reads(page.locator("[name=by] option"), /^Articles \| Citations .* c-score \| Normalised impact .* top 1%$/);
  await visit(page, "journals");
  await reads(page.locator("[name=by] option").last(), "SNIP");
});

scenario(
  "a collection with no citations offers no figure that rests on them",
  async (page) => {
    await visit(page, "");
    await reads(page.locator("[name=by] option"), ["Articles", "Fractional articles"]);
    await reads(page.locator("th"), ["Rank", "Author", "Articles", "Top journal", "Most productive year", "Compare"]);
    await visit(page, "authors/Wang1");
    await reads(page.locator(".figures dt"), ["Articles", "Fractional articles"]);
    assert.equal(await section(page, "Impact").count(), 0);
    await visit(page, "statistics");
    await reads(section(page, "Average citations").locator(".empty"), "This collection has no citations.");
  },
  { baseURL: NAMESAKES_SERVER },
);

scenario(
  "journals are not ordered by a SNIP that none has",
  async (page) => {
    await visit(page, "journals");
    await reads(page.locator("[name=by] option").last(), "Articles in the top 1%");
  },
  LINKED,
);
