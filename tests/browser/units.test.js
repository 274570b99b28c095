import assert from "node:assert/strict";
import { UNITS_SERVER, download, enter, field, isAt, reads, scenario, section, visit } from "./support.js";

const UNITS = { baseURL: UNITS_SERVER };

const rows = (within) => within.locator("tbody tr");
const tick = (page, name) => page.getByRole("checkbox", { name: `Compare ${name}` });

scenario(
  "each unit has a ranking, which can be ordered, cut and searched",
  async (page) => {
    await visit(page, "countries");
    await reads(page.locator("nav [aria-current]"), "Countries");
    await reads(rows(page), /^1 Norway 4 18 4\.5 3 Kelp Letters 2021 2018 \| 2 Peru 3 35 .* \| 3 Japan 2 25 /);
    await page.getByLabel("Rank by").selectOption("citations");
    await enter(page, "Min. articles", "3");
    await reads(page.locator(".caption"), /^2 countries with at least 3 articles by citations, counting all articles/);
    await reads(rows(page), /^1 Peru 35 3 .* \| 2 Norway 18 4 [^|]*$/);
    const { content } = await download(page.getByRole("link", { name: "CSV" }));
    assert.match(String(content), /\r\nPE,Peru,3,35,.*\r\nNO,Norway,4,18,.*\r\n$/);
    await field(page, "Find by name").fill("jap");
    await reads(rows(page), /^Japan 25 2 [^|]*$/);

    await visit(page, "keywords?by=h_index");
    await reads(rows(page).first(), /^1 Kelp forests 3 3 18 /);
    await visit(page, "categories");
    await reads(rows(page), /^1 Ecology 3 18 .* \| 2 Oceanography 2 30 /);
  },
  UNITS,
);

scenario("an earlier address of a list keeps its order", async (page) => {
  await visit(page, "journals?sort=citations");
  await isAt(page, "journals?by=citations");
  await reads(rows(page), /^1 Kelp Letters 206 /);
  await visit(page, "journals?sort=snip");
  await reads(rows(page), /^Tides & <i>Reefs<\/i> 1\.50 3 104 .* \| Kelp Letters – 2 /);
});

scenario(
  "a unit's page has its figures with ranks, years, authors, neighbours, journals and articles",
  async (page) => {
    await visit(page, "countries/no");
    await isAt(page, "countries/NO");
    await reads(page.locator(".caption").first(), /count all articles in the collection, among 3 countries\./);
    await reads(page.locator(".figures"), /^Articles 4 rank 1 Citations 18 rank 3 /);
    await reads(page.locator(".highlights .value"), ["2021", "2018", "Kelp Letters"]);
    await reads(rows(section(page, "People")), /^1 Orla Venn [^|]* 4 18 [^|]*$/);
    await reads(section(page, "People").locator(".note:visible"), /^Only authors who gave Norway as their own address/);
    await reads(rows(section(page, "Journals")), ["Kelp Letters 3 13", "Reef Notes 1 5"]);
    await reads(section(page, "Articles").locator(".cited"), /^10 .* 5 .* 3 .* 0 citations$/);
    const related = section(page, "Related countries");
    await reads(related.locator(".measures"), /^Peru 2 Japan 1 \| Countries 3 Links 3 /);
    for (const link of await page.locator("a[download]").evaluateAll((all) => all.map(({ href }) => href))) {
      assert.equal((await page.request.get(link)).status(), 200, link);
    }

    for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await related.getByRole("application").press(key);
    await reads(related.locator(".side .title"), ["Tides at dawn", "Otters at night"]);
    for (const key of ["ArrowRight", "Enter"]) await related.getByRole("application").press(key);
    await isAt(page, "countries/PE");
  },
  UNITS,
);

scenario(
  "in a scope of others of its kind, a unit's page is of the articles that they share",
  async (page) => {
    await visit(page, "countries/NO?country=JP");
    await reads(page.locator(".figures"), /^Articles 1 rank 3 /);
    await reads(section(page, "Articles").locator(".title"), "Otters at night");
    await reads(rows(section(page, "People")), /^1 Orla Venn [^|]* 1 5 [^|]*$/);
    await visit(page, "keywords/tides?keyword=kelp forests");
    await reads(section(page, "Top authors").locator(".note:visible"), /other keywords in the scope do not narrow/);
    await visit(page, "countries/JP?to_year=2018");
    await reads(page.locator("main :is(.empty, h2):visible"), "Japan has no articles up to 2018.");
  },
  UNITS,
);

scenario(
  "search finds a country or a keyword, and an unknown one has suggestions",
  async (page) => {
    for (const [route, message, name] of [
      ["countries/Norwey", "No country in this collection is called “Norwey”.", "Norway"],
      ["keywords/urchin", "No keyword in this collection is called “urchin”.", "urchins"],
    ]) {
      await visit(page, route);
      await reads(page.getByRole("alert").locator("p").first(), message);
      await page.getByRole("alert").getByRole("link", { name }).click();
      await reads(page.locator("h1"), name);
    }
    await enter(page, "Search", "japan");
    await isAt(page, "countries/JP");
    await enter(page, "Search", "kelp forests");
    await isAt(page, "keywords/kelp%20forests");
  },
  { ...UNITS, refusals: true },
);

scenario(
  "those ticked in a ranking are compared in a table and a chart, with what each pair shares",
  async (page) => {
    await visit(page, "countries");
    await tick(page, "Peru").check();
    await tick(page, "Norway").press("Space");
    await page.reload();
    await page.getByRole("link", { name: "Compare 2 countries" }).click();
    await enter(page, "Add by name", "japan");
    await isAt(page, "compare?unit=countries&id=PE&id=NO&id=JP");
    const figures = page.getByRole("group", { name: "Figures" });
    await reads(rows(figures), /^\(a\) Peru 3 35 11\.7 3 .* \| \(b\) Norway 4 18 .* \| \(c\) Japan 2 25 /);

    const chart = section(page, "By year");
    await reads(chart.locator(".reading"), "2021: (a) 1 · (b) 2 · (c) 1");
    await chart.getByLabel("Show").selectOption("citations");
    await reads(chart.locator(".reading"), "2021: (a) 5 · (b) 5 · (c) 5");
    await chart.getByText("The numbers as a table").click();
    await reads(rows(chart), ["2018 10 10 0", "2020 20 3 20", "2021 5 5 5"]);
    assert.deepEqual(await chart.locator(".badge").allTextContents(), ["a", "b", "c"]);
    const patterns = (lines) => lines.map((line) => getComputedStyle(line).strokeDasharray);
    assert.equal(new Set(await chart.locator("polyline").evaluateAll(patterns)).size, 3);
    const { content } = await download(chart.getByRole("button", { name: "SVG" }));
    assert.match(String(content), /stroke-dasharray="8 4".*Countries compared.*\(c\) Japan/s);

    await reads(rows(section(page, "Shared articles")), ["(a) Peru – 2 2", "(b) Norway 2 – 1", "(c) Japan 2 1 –"]);
    await page.getByRole("link", { name: "2 shared by Peru and Norway" }).click();
    await reads(section(page, "Articles").locator(".title"), ["Tides at dawn", "Otters at night"]);
    await page.goBack();
    await page.getByRole("button", { name: "Remove Peru" }).click();
    await isAt(page, "compare?unit=countries&id=NO&id=JP&chart=citations");
  },
  UNITS,
);

scenario(
  "authors are compared too, and a pair is a link only where its articles can be listed",
  async (page) => {
    await visit(page, "authors/VennO?from_year=2020");
    await page.getByRole("link", { name: "Compare with others" }).click();
    await enter(page, "Add by name", "ben okoro");
    await page.getByRole("link", { name: "1 shared by Orla Venn and Ben Okoro" }).click();
    await isAt(page, "articles?from_year=2020&author=VennO&coauthor=OkoroB");
    await reads(page.locator(".articles .title"), "Otters at night");

    await visit(page, "compare?unit=countries&id=NO&id=PE&country=JP");
    await reads(section(page, "Shared articles").locator("td.number"), ["–", "1", "1", "–"]);
    await reads(section(page, "Shared articles").locator(".number a"), []);
    await page.getByLabel("What to compare").selectOption("Keywords");
    await reads(page.locator(".empty"), /^Add a few keywords by name/);

    await visit(page, "compare?unit=countries&id=Norwey&id=PE");
    await page.getByRole("alert").getByRole("link", { name: "Norway" }).click();
    await isAt(page, "compare?unit=countries&id=NO&id=PE");
  },
  { ...UNITS, refusals: true },
);
