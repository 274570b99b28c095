import assert from "node:assert/strict";
import { EMPTY_SERVER, TITLE, amend, enter, hold, isAt, reads, scenario, section, visit } from "./support.js";

scenario("search suggests as one types, and works by keyboard", async (page) => {
  await visit(page, "path");
  await page.keyboard.press("/");
  await page.keyboard.type("tides");
  const options = page.getByRole("listbox").getByRole("option");
  await reads(options, /^Tides & <i>Reefs<\/i> 3 articles JOURNAL \| Tides <script>.* \| All titles with “tides”$/);
  await page.keyboard.press("Escape");
  await reads(options, []);
  await page.keyboard.press("ArrowDown");
  await options.first().waitFor();
  await page.keyboard.press("ArrowUp");
  await reads(page.getByRole("option", { selected: true }), "All titles with “tides”");
  await page.keyboard.press("Enter");
  await reads(page.locator(".title"), TITLE);

  await page.getByRole("combobox", { name: "Search" }).fill("zzzz");
  await reads(page.getByRole("search").getByRole("status"), "Nothing matches “zzzz”.");
  await enter(page, "Search", "?!");
  await reads(page.getByRole("search").getByRole("status"), []);
  await enter(page, "Search", "marsh");
  await isAt(page, "authors/Ada");
});

scenario("a slow answer shows as loading, and is dropped once it is stale", async (page) => {
  const overview = await hold(page, /stats\/overview/);
  await page.goto("#/");
  await reads(page.locator(".leading .loading"), "Loading…");
  overview.release();

  const cancelled = async ({ asked }, act) => {
    const request = await asked;
    await Promise.all([page.waitForEvent("requestfailed", (failed) => failed === request), act()]);
  };
  const ranking = await hold(page, /by=citations/);
  await page.getByLabel("Rank by").selectOption("citations");
  await section(page, "Top authors").locator("[aria-busy=true]").waitFor();
  await cancelled(ranking, () => page.getByLabel("Rank by").selectOption("h_index"));
  await reads(page.locator(".caption"), /by h-index/);

  const names = await hold(page, /authors\?q=ada/);
  const search = page.getByRole("combobox", { name: "Search" });
  await search.fill("ada");
  await cancelled(names, () => search.fill("okoro"));
  await reads(page.getByRole("listbox").getByRole("option"), /^Ben Okoro[^|]*$/);
});

scenario(
  "an error says what is wrong, and offers a way on",
  async (page) => {
    const alert = page.getByRole("alert");
    await visit(page, "authors/Solow");
    await reads(alert.locator("p"), [
      "No author in this collection has the full name or id “Solow”.",
      "Did you mean Sol Alone Solo?",
    ]);
    await alert.getByRole("link", { name: "Sol Alone" }).click();
    await reads(page.locator("h1"), "Sol Alone");

    await visit(page, "path?from=Ada&to=Solow");
    await alert.getByRole("link", { name: "Sol Alone" }).click();
    await isAt(page, "path?from=Ada&to=Solo");

    await visit(page, "?category=nope");
    await reads(alert, /No category in this collection is called “nope”/);
    await page.getByRole("button", { name: "Clear scope" }).click();
    await reads(page.locator("tbody a"), /^Hub/);

    await page.route(/v1\/top-journals/, (route) => route.abort(), { times: 1 });
    await visit(page, "journals");
    await reads(alert, /cannot be reached/);
    await page.route(/v1\/top-journals/, (route) => route.fulfill({ status: 502, body: "<h1>Bad</h1>" }), {
      times: 1,
    });
    await page.getByRole("button", { name: "Try again" }).click();
    await reads(alert, /status 502/);
    await page.getByRole("button", { name: "Try again" }).click();
    await reads(page.locator("tbody a"), /Kelp Letters/);

    await visit(page, "nowhere/100%");
    await reads(page.locator("h1"), "No such page");
  },
  { refusals: true },
);

scenario(
  "an error is said once, in the page's own words, and marks its field",
  async (page) => {
    for (const [route, message, label] of [
      ["authors/Ada?from_year=2020&to_year=2010", "The years run backwards, from 2020 to 2010.", "From year"],
      ["authors/Ada?depth=9", "“Reach” cannot be “9”.", "Reach"],
      ["?percent=200", "“Top percent” must be a number above 0 and at most 100, not “200”.", "Top percent"],
    ]) {
      await visit(page, route);
      await reads(page.getByRole("alert").locator("p"), message);
      await reads(page.locator(".field:has([aria-invalid]) > :first-child"), label);
      await page.getByRole("button", { name: `Reset “${label}”` }).click();
      await reads(page.locator(".failure, [aria-invalid]"), []);
    }
    for (const [route, sought, chip] of [
      ["authors/Ada?journal=nope", "journal", "Journal: nope"],
      ["journals/1234-5679?category=nope", "category", "Category: nope"],
      ["articles?type=nope", "type of article", "Type: nope"],
    ]) {
      await visit(page, route);
      await reads(page.getByRole("alert").locator("p").first(), `No ${sought} in this collection is called “nope”.`);
      await reads(page.locator(".at-fault"), chip);
      await page.getByRole("button", { name: "Remove “nope”" }).click();
      await reads(page.locator(".failure, .at-fault"), []);
    }
    await visit(page, "articles/10.5555%2Fnone");
    await reads(
      page.getByRole("alert").locator("p"),
      "No article in this collection has the DOI or id “10.5555/none”.",
    );
    await visit(page, "categories/nope");
    await reads(page.getByRole("alert").locator("p"), "No category in this collection is called “nope”.");
  },
  { refusals: true },
);

scenario(
  "one Try again mends every part that failed",
  async (page) => {
    const json = { status: 504, code: "deadline_exceeded", detail: "Raise the server's `--timeout`." };
    await page.route(/from_year/, (route) => route.fulfill({ status: 504, json }));
    await visit(page, "authors/Ada?from_year=2015");
    await reads(page.getByRole("alert").locator("p"), "The answer took too long. Narrow the scope, or ask for less.");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await reads(page.locator(".failure"), []);
    await reads(section(page, "Journals").locator("tbody tr"), /Kelp Letters/);
  },
  { refusals: true },
);

scenario(
  "during the server's first load, a view says so once, and then fills in by itself",
  async (page) => {
    await page.route(/v1/, (route) => route.fulfill({ status: 503, json: { status: 503, code: "loading" } }));
    await page.goto("#/statistics");
    await reads(page.locator(".failure:visible"), /^The server is still loading the collection\.[^|]*$/);
    await page.unrouteAll();
    await reads(page.locator(".figures .value").first(), "37");
    await reads(page.locator(".failure"), []);
  },
  { refusals: true },
);

scenario("what is empty says so", async (page) => {
  await visit(page, "authors/Solo");
  await reads(page.locator(".empty:not(.history *)"), [
    "None of these articles has a year.",
    "There is no score, because each article lacks a year or a citation count, or is of a kind that is seldom cited, such as an editorial.",
    "No co-author matches.",
    "No co-authors to list.",
    "No journals to list.",
  ]);
  await visit(page, "authors/Ada?from_year=2030");
  await reads(page.locator(".empty:visible"), "Ada Marsh has no articles from 2030 on.");
  await visit(page, "?from_year=2030");
  await reads(page.locator(".empty:visible"), "There are no articles from 2030 on.");
  await page.getByRole("button", { name: "go back to all articles" }).click();
  await enter(page, "Min. articles", "99");
  await reads(
    page.locator(".empty"),
    /^No author with at least 99 articles can be ranked .* Ask for fewer articles\.$/,
  );
});

scenario(
  "an empty warehouse says how to fill it",
  async (page) => {
    await visit(page, "");
    await reads(page.locator(".empty:visible"), /The collection is empty.*lotka load/);
    await visit(page, "statistics");
    await reads(page.locator(".empty:visible"), /^The collection is empty[^|]*$/);
  },
  { baseURL: EMPTY_SERVER },
);

scenario("invented people and stored figures are declared", async (page) => {
  await visit(page, "");
  assert.equal(await page.getByRole("note").count(), 0);
  await amend(page, /stats\/overview/, { synthetic: true, author_stats: "stored" });
  await visit(page, "authors/Ada");
  await page.reload();
  await reads(page.getByRole("note"), /invented people.* \| Stored figures/);
  await reads(page.locator(".caption"), /as the source's author table does/);
});
