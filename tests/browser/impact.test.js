import assert from "node:assert/strict";
import {
  IMPACT_SERVER,
  PHONE,
  amend,
  download,
  enter,
  eventually,
  fact,
  field,
  isAt,
  rankedNames,
  reads,
  scenario,
  section,
  settled,
  visit,
} from "./support.js";

const SCORED = { baseURL: IMPACT_SERVER };
const DIVIDE = "Divide the credit for shared articles";
const BASELINE = /same field, year and kind in this whole collection, not in the world\./;

const impactOf = (page) => section(page, "Impact");
const notes = (within) => within.locator(".note:visible");

function holds(page, label, value) {
  return eventually(async () => assert.equal(await field(page, label).inputValue(), value));
}

scenario(
  "a ranking by a mean asks for enough articles, until the visitor says otherwise",
  async (page) => {
    await visit(page, "");
    assert.ok(await page.getByLabel(DIVIDE).isHidden());
    await page.getByLabel("Rank by").selectOption("mncs");
    await isAt(page, "?by=mncs");
    await holds(page, "Min. articles", "10");
    await holds(page, "Top percent", "100");
    const rows = page.locator("tbody tr");
    await reads(
      rows,
      /^1 Hana High High 1\.72 1\.6\d–1\.8\d 12 402 33\.3% \| 2 Milo Mid Mid 1\.00 [^|]*\| 3 Lena [^|]*$/,
    );
    await reads(page.locator(".caption"), /^4 authors with at least 10 articles .* 1 author has no scored article/);
    await reads(page.locator(".caption"), BASELINE);
    await reads(notes(page), []);

    await enter(page, "Min. articles", "1");
    await isAt(page, "?by=mncs&min_publications=1");
    await reads(rows.first(), /^1 Luz Lucky Lucky only 1 scored small groups 3\.00 no interval 1 100 /);
    await reads(notes(page), /^With fewer than 10 scored articles, .* \| “Small groups”: .* fewer than 30 /);

    await visit(page, "?by=avg_citations");
    await reads(rankedNames(page).first(), "Hana High");
    await page.getByLabel("Rank by").selectOption("p_top10");
    await holds(page, "Min. articles", "1");
    await reads(rows.first(), /^1 Hana High High 4\.0 12 /);
  },
  SCORED,
);

scenario(
  "intervals are drawn to one scale about the average, for any unit and on a phone",
  async (page) => {
    await visit(page, "?by=mncs");
    const [high, mid, low] = await page.locator("tbody .interval").evaluateAll((all) =>
      all.map((interval) => {
        const [average, ends] = [...interval.children].map((mark) => mark.getBoundingClientRect());
        return { average: average.left, from: ends.left, to: ends.right, differs: interval.matches(".differs") };
      }),
    );
    assert.equal(high.average, low.average);
    assert.ok(low.to < mid.from && mid.from < mid.average && mid.average < mid.to && mid.to < high.from);
    assert.deepEqual([high.differs, mid.differs, low.differs], [true, false, true]);

    await visit(page, "journals?by=pp_top10");
    await reads(page.locator("tbody tr"), /^1 Proofs 33\.3% [\d.]+%–[\d.]+% \| 2 Lemmas 0\.0% no interval$/);
    await reads(page.locator(".caption"), /The upright line is the average: 10\.0%\./);
    await visit(page, "journals?by=pp_top10&from_year=2019");
    await reads(
      page.locator(".empty"),
      /^No journal with at least 10 articles can be ranked .* Ask for fewer articles/,
    );
  },
  { ...SCORED, ...PHONE },
);

scenario(
  "the way of counting is in the address, and goes with the reader to pages whose routes refuse it",
  async (page) => {
    await visit(page, "?by=mncs");
    await page.getByLabel(DIVIDE).check();
    await reads(page.locator("tbody tr").first(), /^1 Hana High High 1\.71 /);
    await page.getByLabel("Ignore fields").check();
    await reads(page.locator("tbody tr").first(), /^1 Hana High High 1\.63 /);
    await page.getByRole("link", { name: "Hana High" }).click();
    await isAt(page, "authors/High?counting=fractional&normalize_by=year");
    await reads(impactOf(page).locator(".value").first(), "1.63");
    await reads(impactOf(page).locator(".caption"), /same year and kind .* weighs only its share/);
    await settled(page);

    await page.getByLabel(DIVIDE).press("Space");
    await reads(impactOf(page).locator(".value").first(), "1.64");
    assert.equal(await page.evaluate(() => document.activeElement.name), "counting");
    await section(page, "Articles").getByRole("link", { name: "On logic39" }).click();
    await isAt(page, "articles/logic39?normalize_by=year");
    await reads(impactOf(page).locator(".value"), ["1.91", "96.5", "Yes", "No"]);
  },
  SCORED,
);

scenario(
  "an author's impact has intervals, and each article's percentile is a chart and a table",
  async (page) => {
    await visit(page, "authors/Low");
    const impact = impactOf(page);
    await reads(
      impact.locator(".figures > div").first(),
      /^Normalised impact \(MNCS\) 0\.28 95% interval 0\.\d\d–0\.\d\d/,
    );
    await reads(impact.locator(".caption"), /not in the world\. 12 of the 13 articles can be scored\./);
    await reads(notes(impact), []);
    assert.equal(await impact.locator("circle").count(), 12);
    await impact.getByRole("slider").press("Home");
    await impact.getByRole("slider").press("ArrowRight");
    const spoken = await impact.getByRole("slider").getAttribute("aria-valuetext");
    assert.equal(spoken, "2018: percentile 3.8, 1 citation: On logic1");
    await impact.getByText("The percentiles as a table").click();
    await reads(impact.locator("tbody tr").last(), "2018 On logic9 9 23.8");
    const { content } = await download(impact.getByRole("button", { name: "SVG" }));
    assert.match(String(content), /Percentile among this collection's articles/);
  },
  SCORED,
);

scenario(
  "a chart that lacks some articles says so",
  async (page) => {
    await amend(page, /articles\?author=High&sort=year/, { meta: { count: 900, next_cursor: "more" } });
    await visit(page, "authors/High");
    await reads(page.locator(".percentiles .caption"), /^Only the 12 newest of 900 articles /);
    await reads(page.locator(".percentiles figcaption"), /\(of the 12 newest\)$/);
  },
  SCORED,
);

scenario(
  "weak figures are warned of, and missing ones explained, on every kind of page",
  async (page) => {
    await visit(page, "journals/Sorts");
    await reads(notes(impactOf(page)), /^Only 3 articles are scored\..* \| 100\.0% of .* “Ignore fields” makes/);
    await impactOf(page).getByLabel("Ignore fields").check();
    await reads(notes(impactOf(page)), /^Only 3 articles are scored\.[^|]*$/);
    await visit(page, "statistics?journal=Proofs");
    await reads(impactOf(page).locator(".figures"), /^Normalised impact \(MNCS\) 1\.72 95% interval /);
    await visit(page, "authors/VennO");
    await reads(
      impactOf(page).locator(".empty, .figures, .plot"),
      /^There is no score, because each article lacks[^|]*$/,
    );
    await visit(page, "compare?id=High&id=Lucky&id=VennO");
    await reads(
      impactOf(page).locator("tbody td:nth-child(2)"),
      /^1\.72 1\.6.* \| 3\.00 no interval \| no scored article$/,
    );
    await reads(impactOf(page).locator("tbody tr").last(), /no scored article – – – 0$/);
    await reads(impactOf(page).locator(".caption"), BASELINE);
  },
  SCORED,
);

scenario(
  "an article has its scores, apart from those reported, and one with no count does not look uncited",
  async (page) => {
    await visit(page, "articles/doi:10.5555%2Freported");
    await reads(impactOf(page).locator(".region .value"), ["1.00", "50.0", "In part", "In part"]);
    await reads(notes(page), /^This article is compared with fewer than 30 /);
    await reads(page.locator(".reported"), /^As OpenAlex reports it.* 2\.50 as reported Percentile 70\.2 as reported$/);
    await visit(page, "articles/doi:10.5555%2Fseals");
    await reads(fact(page, "Citations"), "Not known no source gives a count");
    await reads(impactOf(page).locator(".region"), /^There is no score, because no source gives its citation count/);
    await visit(page, "articles?q=seals");
    await reads(page.locator(".cited"), "no count");
    await visit(page, "articles?q=dud");
    await reads(page.locator(".cited"), "0 citations");
  },
  SCORED,
);

scenario(
  "impact that is not ready is asked for again",
  async (page) => {
    await amend(page, /authors\/High$/, { impact: { reason: "not_ready" } });
    await visit(page, "authors/High");
    await reads(impactOf(page).locator(".waiting"), /^The server is still working out impact\./);
    await page.unrouteAll({ behavior: "wait" });
    await reads(impactOf(page).locator(".value").first(), "1.72");
  },
  SCORED,
);

scenario("years that are not those of publication are declared", async (page) => {
  await amend(page, /stats\/overview/, { late_years: { checked: 1200, late: 300 } });
  await visit(page, "articles");
  await reads(page.getByRole("note"), /^The years may not be .* Of 1,200 .* 300 are .* lotka enrich crossref corrects/);
});
