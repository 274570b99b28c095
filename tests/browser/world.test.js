import assert from "node:assert/strict";
import {
  BASELINE_SERVER,
  IMPACT_SERVER,
  PHONE,
  WORLD_SERVER,
  amend,
  download,
  enter,
  isAt,
  rankedNames,
  reads,
  scenario,
  section,
  settled,
  visit,
} from "./support.js";

const IN_WORLD = { baseURL: WORLD_SERVER };
const WORLD = "The world of 25 June 2026";

const impactOf = (page) => section(page, "Impact");
const placeOf = (page) => section(page, "In the world");

scenario(
  "the first page names the snapshot, and ranks its authors by what the job worked out",
  async (page) => {
    await visit(page, "?by=g_index&percent=50&min_publications=2");
    await reads(page.locator(".about-world"), /OpenAlex, dated 25 June 2026: 400 works by 200 authors, in 2\.5 MB\./);
    await reads(page.locator(".about-world .note"), /^Beside its other articles, .* top 2% \(5 authors\)\./);
    await page.getByLabel("Authors of").focus();
    await page.keyboard.press("ArrowDown");
    await isAt(page, "?population=world");
    const rows = page.locator("tbody tr");
    await reads(rows.last(), /^4 Ulla Tarn, Kelp & Co openalex:A5 8 400 4 Tides \(tied\) 2010 \(tied\) 2005$/);
    assert.equal(await page.evaluate(() => document.activeElement.name), "population");
    await reads(rankedNames(page), ["Orla Venn", "Bram Holt", "Ines Marsk"]);
    await reads(page.locator(".caption"), /The top 2% of the 200 authors in the world .* 4 or better\. .* 5 authors\./);
    await reads(page.getByLabel("Rank by").locator("option"), ["Articles", "Citations", "h-index"]);

    await page.getByLabel("Rank by").selectOption("citations");
    await enter(page, "Top percent", "3");
    await reads(page.locator(".refusal"), /at most 2, not “3”/);
    await enter(page, "Top percent", "1");
    await reads(rankedNames(page), ["Bram Holt", "Orla Venn"]);
    const { content } = await download(page.getByRole("link", { name: "CSV" }));
    assert.match(String(content), /^\W?rank,id,source_id.*\r?\n1,HoltB,.*\r?\n2,VennO,.*\r?\n$/);
    await page.getByLabel("Authors of").selectOption("collection");
    await isAt(page, "?by=citations");

    await visit(page, "?population=world&to_year=1900");
    await reads(section(page, "Top authors").locator(".note"), "The scope does not apply to the world's ranking.");
    assert.ok(await rows.first().isVisible());
  },
  IN_WORLD,
);

scenario(
  "an author's place is their own in the snapshot, or else that of their articles here, and never flatters",
  async (page) => {
    await visit(page, "authors/VennO?from_year=2020");
    await reads(placeOf(page).locator(".caption"), /^Their own figures .* 200 authors in the world of 25 June 2026\./);
    await reads(placeOf(page).locator(".caption"), /Aquatic <b>Science<\/b>, which has 30 authors\. This counts only/);
    await reads(placeOf(page).locator(".value"), ["Top 0.5%", "Top 1%", "Top 0.5%", "Top 10%", "Top 10%", "Top 10%"]);
    await reads(placeOf(page).locator(".note"), []);
    await reads(section(page, "Co-author network").locator(".note"), /^Only the world's top authors have all their/);

    await visit(page, "authors/Cy");
    await reads(placeOf(page).locator(".caption").first(), /would rank .* Works that are not loaded do not count/);
    await reads(placeOf(page).locator(".note"), /every figure on this page may be too low\.$/);
    await reads(placeOf(page).locator(".figures > div"), [
      "By articles – 1 article: too low to place",
      "By citations Lower half 3 citations, top 66%: most authors have more",
      "By h-index – h-index 1: too low to place",
    ]);

    const { world } = await (await page.request.get("v1/authors/Ada")).json();
    const top_percent = { publications: 0.00000101, citations: 10.01, h_index: 1.21 };
    await amend(page, /authors\/Ada$/, { world: { ...world, top_percent } });
    await visit(page, "authors/Ada");
    await reads(placeOf(page).locator(".value"), ["Top 0.0000011%", "Top 11%", "Top 1.3%"]);
  },
  { ...IN_WORLD, ...PHONE },
);

scenario(
  "a place that is not ready is asked for again",
  async (page) => {
    await amend(page, /authors\/VennO$/, { world: undefined, impact: { reason: "not_ready" } });
    await visit(page, "authors/VennO");
    await page.unrouteAll({ behavior: "wait" });
    await reads(placeOf(page).locator(".value").first(), "Top 0.5%");
  },
  IN_WORLD,
);

scenario(
  "the baseline goes with the reader, and every page says what the world could not score",
  async (page) => {
    await visit(page, "authors/Ada?self_citations=exclude_own");
    await reads(impactOf(page).locator(".caption"), /in this whole collection, not in the world\./);
    await page.getByLabel("Measure against").selectOption({ label: WORLD });
    await reads(impactOf(page).locator(".value").first(), "2.25");
    await reads(impactOf(page).locator(".caption"), /kind in the world of 25 June 2026\. 2 of the 4 articles can be/);
    await reads(impactOf(page).locator(".note").first(), /^1 article has no match .* lotka fetch openalex\.$/);
    await reads(page.locator(".percentiles figcaption"), /among articles in the world of 25 June 2026/);
    await settled(page);

    await section(page, "Articles").getByRole("link", { name: "On old" }).click();
    await isAt(page, "articles/old?baseline=world");
    await reads(impactOf(page).locator(".region"), /^There is no score, because the world's snapshot has no works/);
    await visit(page, "authors/Cy?baseline=world");
    await reads(impactOf(page).locator(".note, .empty"), /^1 article has no match in the world[^|]*$/);
    await page.getByLabel("Ignore fields").check();
    await reads(impactOf(page).locator(".value").first(), "0.30");

    await visit(page, "?by=mncs&min_publications=1&baseline=world");
    await reads(page.locator("tbody tr").last(), /^5 Ben .* 1 unmatched 2\.00 /);
    await reads(page.locator(".note:visible").last(), /^“Unmatched”/);
    await visit(page, "compare?id=Ada&id=Cy&baseline=world");
    await reads(impactOf(page).locator("tbody tr").last(), /no match in the world/);
    await visit(page, "statistics?baseline=world");
    await reads(impactOf(page).locator(".value").first(), "2.46");
    await visit(page, "maps?kind=coauthorship&unit=authors&colour=impact&baseline=world");
    await reads(page.locator(".scale"), /1 is the world's average/);
    await page.getByText("The map as a table").click();
    await reads(page.locator("tbody tr", { hasText: "Venn" }), / 2\.75$/);
  },
  IN_WORLD,
);

scenario(
  "a baseline with no article still has its ranking, and says that it is synthetic",
  async (page) => {
    await visit(page, "");
    await isAt(page, "?population=world");
    await reads(page.locator("tbody tr:visible .rank"), ["1", "2", "3", "4", "4"]);
    await reads(rankedNames(page), []);
    await reads(page.getByRole("note"), /Synthetic world\./);
    await reads(page.locator(".about-world"), /a synthetic snapshot .* MB\.$/);
    await visit(page, "?population=world&percent=5");
    await reads(section(page, "Top authors").locator(".empty"), /^Not that many of the world's authors were kept\./);
    await visit(page, "?population=world&by=mncs");
    await reads(section(page, "Top authors").locator(".empty"), /ranked only by articles, citations and h-index\.$/);
  },
  { baseURL: BASELINE_SERVER, refusals: true },
);

scenario(
  "with no world nothing offers it, and an address that asks for it has a way back",
  async (page) => {
    for (const route of ["?by=mncs", "authors/High", "statistics"]) {
      await visit(page, route);
      await reads(page.locator("[name=baseline], [name=population], .about-world, .standing"), []);
    }
    await visit(page, "authors/High?baseline=world");
    await reads(impactOf(page).locator(".empty").first(), /^This server has no snapshot of the world\./);
    await page.getByLabel("Measure against").selectOption("collection");
    await reads(impactOf(page).locator(".value").first(), "1.72");
    await visit(page, "?population=world");
    await page.getByLabel("Authors of").selectOption("collection");
    await isAt(page, "");
  },
  { baseURL: IMPACT_SERVER, refusals: true },
);
