import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  CY,
  JOURNAL,
  MISCELLANY_SERVER,
  PHONE,
  SERVER,
  TITLE,
  chips,
  copy,
  download,
  enter,
  isAt,
  narrow,
  rankedNames,
  reads,
  scenario,
  scopeField,
  section,
  visit,
} from "./support.js";

scenario("home ranks by the metric, percent and scope in its address", async (page) => {
  await visit(page, "");
  await reads(page.locator(".figures .value"), ["37", "289", "310", "2", "2", "2010–2021"]);
  const rows = page.locator("tbody tr");
  await reads(rows, [
    "1 Hub Hub 31 0 0.0 0 – 2010 –",
    `2 Ada Marsh Ada 4 110 27.5 4 ${JOURNAL} 2018 2015`,
    `3 Ben Okoro Ben 3 104 34.7 3 ${JOURNAL} 2018 2015`,
  ]);

  await page.getByLabel("Rank by").selectOption("citations");
  await enter(page, "Top percent", "20");
  await narrow(page, "From year", "2018");
  await (await scopeField(page, "Journal")).fill("kel");
  await page.getByRole("option", { name: "Kelp Letters" }).click();
  await isAt(page, "?by=citations&percent=20&from_year=2018&journal=2049-3630");
  await reads(rows, "1 Eve Stone Eve 206 2 103.0 2 Kelp Letters 2021 (tied) 2021");

  await page.reload();
  await reads(
    page.locator(".caption"),
    /top 20% of 4 authors by citations, counting articles from 2018 on in Kelp Letters/,
  );
  await reads(chips(page), ["Years: from 2018 on", "Journal: Kelp Letters"]);
  await page.goBack();
  await reads(page.locator(".caption"), /of 5 authors by citations, counting articles from 2018 on:/);
  await reads(chips(page), "Years: from 2018 on");
  await page.getByRole("link", { name: "Eve Stone" }).click();
  await isAt(page, "authors/Eve?from_year=2018");
});

scenario(
  "on a phone, a ranking has the top journal and the best years under the name",
  async (page) => {
    await visit(page, "?from_year=2015&percent=1");
    await reads(page.locator("tbody tr li"), [
      `Top journal: ${JOURNAL}`,
      "Most productive year: 2018",
      "Most influential year: 2015",
    ]);
    await page.getByRole("link", { name: JOURNAL }).tap();
    await isAt(page, "journals/1234-5679?from_year=2015");
  },
  PHONE,
);

scenario(
  "a subdomain or superdomain has a page with a network, which leads to its categories",
  async (page) => {
    await visit(page, "categories/ds");
    await isAt(page, "categories/DS");
    await reads(page.locator(".heading"), /^SUBDOMAIN DS 2 categories/);
    await reads(page.locator(".figures .value"), ["3", "6", "2.0", "1.00", "10.0%", "1.0%", "0.3", "0.0"]);
    await reads(page.locator(".measures"), /^Authors 2 Articles 3 /);
    await reads(section(page, "Articles").locator(".title"), /^How nine .* \| On orbits \| On maps$/);
    await page.getByRole("application").press("ArrowRight");
    await page.keyboard.press("Enter");
    await reads(page.locator(".heading"), /^CATEGORY \w+\.DS /);
    await enter(page, "Search", "math");
    await reads(page.locator(".heading"), /^SUPERDOMAIN math 2 categories/);
  },
  { baseURL: MISCELLANY_SERVER },
);

scenario(
  "journals that share a title have a page together",
  async (page) => {
    await visit(page, "journals/Lemma");
    await reads(page.locator(".heading summary"), "2 journals");
    await reads(section(page, "Articles").locator(".title"), ["On maps", "On proofs"]);
  },
  { baseURL: MISCELLANY_SERVER, refusals: true },
);

scenario("a ranking says that ties lengthen it, and pages to its end", async (page) => {
  await visit(page, "?percent=2");
  await reads(page.locator(".caption"), /ranked 6 or better\. Ties share a rank, which makes 33 authors/);
  await page.getByRole("button", { name: "Show more" }).click();
  await reads(page.locator(".pager"), "Showing 33 of 33");
  assert.equal(new Set(await rankedNames(page).allInnerTexts()).size, 33);
});

scenario("an author has figures, best years and articles, all in the scope", async (page) => {
  await visit(page, "authors/Ada");
  assert.equal(await page.title(), "Ada Marsh · Lotka");
  await reads(page.locator(".figures"), /^Articles 4 rank 2 Citations 110 rank 3 Citations per article 27.5 /);
  await reads(page.locator(".highlights .value"), ["2018", "2015", JOURNAL]);
  const marked = page.locator(".bars [title]:has(.best)");
  assert.deepEqual(await marked.evaluateAll((bars) => bars.map((bar) => bar.title.slice(0, 4))), ["2018", "2015"]);
  const articles = section(page, "Articles");
  await reads(articles.locator(".title"), [TITLE, "On reefs", "On kelp", "On shoals"]);
  await reads(articles.locator(".cited"), ["90 citations", "10 citations", "6 citations", "4 citations"]);
  await reads(section(page, "Co-authors").locator("tbody tr"), /^Ben Okoro 3 \| Cy <img/);

  await narrow(page, "Category", "cs.LO");
  await reads(page.locator(".caption"), /count articles in cs\.LO/);
  await reads(articles.locator(".title"), "On kelp");
  await reads(section(page, "Journals").locator("tbody tr"), "Kelp Letters 1 6");
  await reads(page.locator(".measures"), /^Authors 3 Links 3 /);
  await page.getByRole("button", { name: "Clear scope" }).click();
  await isAt(page, "authors/Ada");

  await visit(page, "authors/Eve");
  await reads(page.locator(".highlights .publications"), "Most productive year 2021 1 article; tied with 2020");
});

scenario("markup in a title, a name or an id stays text", async (page) => {
  await visit(page, "articles/old%2F1");
  await reads(page.locator("h1"), TITLE);
  assert.equal(
    await page.getByRole("link", { name: "10.5555/tides" }).getAttribute("href"),
    "https://doi.org/10.5555/tides",
  );
  await page.getByRole("link", { name: CY.name }).click();
  await reads(page.locator("h1"), CY.name);
  await page.getByLabel("Show articles").check();
  await page.locator(".labels text", { hasText: "Tides <script>" }).waitFor();
  await page.locator(".labels text", { hasText: "Cy <img" }).waitFor();
  assert.equal(await page.locator("main :is(img, script, i)").count(), 0);
});

scenario("the curl command runs, and downloads are whole files", async (page) => {
  await visit(page, `authors/${encodeURIComponent(CY.id)}?to_year=2016`);
  const command = await copy(page);
  const answer = JSON.parse(execFileSync("sh", ["-c", `${command} --silent`]));
  assert.deepEqual([answer.id, answer.scope.to_year], [CY.id, 2016]);

  const links = await page.locator("a[download]").evaluateAll((all) => all.map((link) => link.href));
  assert.equal(links.length, 20);
  for (const link of links) assert.equal((await page.request.get(link)).status(), 200, link);

  await visit(page, "articles");
  const { content } = await download(page.getByRole("link", { name: "CSV" }));
  assert.equal(String(content).trimEnd().split("\n").length, 1 + 37);
});

scenario("journals and categories have lists, and pages with a network", async (page) => {
  await visit(page, "journals");
  await page.getByLabel("Find by name").fill("reef");
  await reads(page.locator("tbody tr"), `${JOURNAL} 3 104 34.7 3 1.50 2018 2015`);
  await page.getByRole("link", { name: JOURNAL }).click();
  await reads(page.locator(".figures"), /^Articles 3 rank 1 Citations 104 rank 2 .* SNIP 1\.50/);
  await reads(page.locator(".measures"), /^Authors 3 Articles 3 /);
  await page.getByLabel("Show authors").uncheck();
  await enter(page, "Min. citations", "10");
  await reads(page.locator(".measures"), /^Articles 2 Links 2 /);

  await page.getByRole("link", { name: "Categories" }).click();
  await page.getByRole("link", { name: "cs.LO" }).click();
  await reads(rankedNames(page), ["Eve Stone", "Ada Marsh", "Dee Quill", "Fay Lund"]);
  await reads(section(page, "Articles").locator(".title"), ["On wrack", "On kelp"]);
  await enter(page, "Max. articles", "1");
  await reads(page.locator(".note:visible").last(), "Showing 1 of 2 articles: the most cited.");
});

scenario("a path lists each step's articles, and tells distant authors from unconnected ones", async (page) => {
  await visit(page, "path");
  await reads(page.locator(".empty"), "Choose two authors.");
  await enter(page, "From", "okoro");
  await isAt(page, "path?from=Ben");
  await enter(page, "To", "lund");
  await reads(page.locator(".stop"), ["Ben Okoro", "Ada Marsh", "Eve Stone", "Fay Lund"]);
  await reads(page.locator(".chain .title"), [TITLE, "On reefs", "On shoals", "On kelp", "On wrack"]);
  await page.getByRole("button", { name: "Swap" }).click();
  await reads(page.locator(".stop"), /^Fay Lund/);
  await enter(page, "Max. steps", "2");
  await reads(page.locator(".empty"), "They are 3 steps apart, which is more than the 2 asked for. Show the path");
  await page.getByRole("button", { name: "Show the path" }).click();
  await reads(page.locator(".stop"), /^Fay Lund/);
  await enter(page, "To", "Sol Alone");
  await reads(page.locator(".empty"), "No chain of co-authors joins them in this collection, however long.");
});

scenario("the list of articles takes a subdomain", async (page) => {
  await visit(page, "articles");
  await enter(page, "Subdomain", "LO");
  await reads(page.locator(".title"), ["On wrack", "On kelp"]);
});

scenario("it works under a path prefix", async (page) => {
  const outside = [];
  await page.route("**", async (route) => {
    const url = route.request().url();
    if (!url.startsWith(`${SERVER}lotka/`)) outside.push(url);
    await route.fulfill({ response: await route.fetch({ url: url.replace("/lotka/", "/") }) });
  });
  await page.goto("lotka/#/authors/Ada");
  await reads(section(page, "Co-author network").locator(".command code"), /\/lotka\/v1\/authors\/Ada\/ego-network/);
  assert.deepEqual(outside, []);
});
