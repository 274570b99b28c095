import assert from "node:assert/strict";
import {
  EXPORTS_SERVER,
  JOURNAL,
  MISCELLANY_SERVER,
  PHONE,
  download,
  enter,
  hold,
  isAt,
  narrow,
  reads,
  scenario,
  section,
  visit,
} from "./support.js";

const figure = (page, label) => page.locator(".figures > div", { has: page.getByText(label, { exact: true }) });

scenario("the statistics follow the scope, and agree on growth", async (page) => {
  await visit(page, "");
  await page.getByRole("link", { name: "Statistics" }).click();
  await reads(figure(page, "Articles"), "Articles 37");
  const production = section(page, "Annual production");
  await reads(production.locator(".caption"), /from 2010 to 2021\..* 1 article has no year\.$/);

  await narrow(page, "From year", "2015");
  await narrow(page, "To year", "2018");
  await enter(page, "As of", "2019");
  await isAt(page, "statistics?from_year=2015&to_year=2018&as_of=2019");
  await reads(figure(page, "Annual growth"), "Annual growth 26.0%");
  await reads(figure(page, "Mean age"), "Mean age 2.0 years in 2019");
  await reads(production.locator(".caption"), /^26\.0% a year from 2015 to 2018/);
  const heights = await production.locator("rect").evaluateAll((bars) => bars.map((bar) => bar.getAttribute("height")));
  assert.deepEqual(heights, ["50%", "0%", "0%", "100%"]);
  const citations = section(page, "Average citations");
  await reads(citations.locator(".reading"), "2015: 1 article, 90.0 citations each, 18.00 a year");
  await reads(section(page, "Lotka's law").locator(".reading"), "1 article: 1 author, 33.3% of all");
  await reads(section(page, "Bradford's law").locator(".key li"), /^Zone 1: 1 journal \| Zone 2: 0 journals/);
  await reads(section(page, "Largest journals").locator("tbody tr"), `${JOURNAL} 3 100.0% 1`);
  await reads(section(page, "Journals over time").locator(".reading"), "By 2018: (a) 3");

  await reads(production.locator("code"), /stats\/annual-production\?from_year=2015&to_year=2018/);
  const { content } = await download(production.getByText("CSV"));
  assert.match(String(content), /cumulative_articles\r\n2015,1,1\r\n2016,0,1\r\n/);
});

scenario("a chart is read by keyboard and by pointer", async (page) => {
  await visit(page, "statistics?from_year=2015");
  const chart = page.getByRole("slider", { name: "Articles per year" });
  const reading = section(page, "Annual production").locator(".reading");
  await reads(reading, "2018: 2 articles, 3 so far");
  await chart.press("ArrowRight");
  await reads(reading, "2019: 0 articles, 3 so far");
  await chart.press("End");
  await chart.press("ArrowRight");
  assert.equal(await chart.getAttribute("aria-valuetext"), "2021: 1 article, 5 so far");
  await chart.hover({ position: { x: 5, y: 50 } });
  await reads(reading, "2015: 1 article, 1 so far");
});

scenario(
  "statistics say what is missing, loading or wrong",
  async (page) => {
    await visit(page, "statistics");
    await reads(section(page, "Countries").locator(".empty"), /^None of these articles has an address/);
    const keywords = section(page, "Keywords");
    await keywords.getByRole("button", { name: "Use index terms" }).click();
    await reads(keywords.locator(".empty"), "None of these articles has any index term. Use words of titles");
    const titles = await hold(page, /field=title/);
    await keywords.getByRole("button", { name: "Use words of titles" }).click();
    await keywords.locator("[aria-busy=true]").waitFor();
    titles.release();
    await reads(keywords.locator("tbody tr").first(), "team 30 81.1%");

    await visit(page, "statistics?from_year=2030");
    await reads(page.locator(".empty:visible"), "There are no articles from 2030 on.");
    await visit(page, "statistics?category=nope");
    await reads(page.getByRole("alert"), /^[^|]*No category in this collection is called “nope”[^|]*$/);

    await page.route(/stats\/lotka/, (route) => route.abort(), { times: 1 });
    await page.getByRole("button", { name: "Clear scope" }).click();
    await reads(page.getByRole("alert"), /^[^|]*cannot be reached[^|]*$/);
    await page.getByRole("button", { name: "Try again" }).click();
    await reads(section(page, "Lotka's law").locator(".caption"), /exponent/);
  },
  { refusals: true },
);

scenario(
  "countries and keywords fit a phone",
  async (page) => {
    await visit(page, "statistics");
    await reads(section(page, "Countries").locator("tbody tr"), ["Norway 2 2", "Peru 1 1"]);
    await reads(figure(page, "International"), "International 50.0% 1 article");
    const rows = section(page, "Keywords").locator("tbody tr");
    await reads(rows, ["Kelp forests 2 100.0%", "tides 1 50.0%"]);
    await page.getByLabel("Taken from").selectOption("index_terms");
    await reads(rows, "OCEAN 1 50.0%");
    await page.getByRole("slider", { name: "Articles per year" }).tap({ position: { x: 290, y: 50 } });
    await reads(section(page, "Annual production").locator(".reading"), /^2021/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  },
  { baseURL: EXPORTS_SERVER, ...PHONE },
);

scenario("links from narrowed statistics keep the scope, and the page that they open applies it", async (page) => {
  for (const panel of ["Largest journals", "Journals over time"]) {
    await visit(page, "statistics?from_year=2018&category=cs");
    await section(page, panel).getByRole("link", { name: JOURNAL }).click();
    await isAt(page, "journals/1234-5679?from_year=2018&category=cs");
  }
  await reads(page.locator(".figures:not(.impact) .value"), /^2 \| 14 \| 7\.0 .* 1\.50$/);
  await reads(section(page, "Articles").locator(".title"), ["On reefs", "On shoals"]);
  await reads(page.locator(".measures"), /^Authors 2 Articles 2 /);
  await section(page, "Top authors").getByRole("link", { name: "Ada Marsh" }).click();
  await isAt(page, "authors/Ada?from_year=2018&category=cs");
  await section(page, "Journals").getByRole("link", { name: JOURNAL }).click();
  await isAt(page, "journals/1234-5679?from_year=2018&category=cs");
});

scenario(
  "Bradford's core says when its edge is a tie, and only then",
  async (page) => {
    const bradford = section(page, "Bradford's law");
    await visit(page, "statistics");
    await reads(
      bradford.locator(".caption"),
      /core of 3 journals out of 6 .* a tie: 3 journals outside it have as many/,
    );
    await reads(bradford.locator(".key li").first(), "Zone 1: 3 journals, and 3 more tied");
    await reads(section(page, "Largest journals").locator(".caption"), /a tie/);
    await visit(page, "statistics?category=cs");
    await reads(bradford.locator(".caption"), "A core of 1 journal out of 1 holds the first third of the articles.");
  },
  { baseURL: MISCELLANY_SERVER },
);
