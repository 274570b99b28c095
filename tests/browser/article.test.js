import { EXPORTS_SERVER, TITLE, isAt, reads, scenario, visit } from "./support.js";

scenario(
  "an article shows all that its sources say",
  async (page) => {
    await visit(page, "articles/doi:10.5555%2Fdawn");
    const facts = {
      Groups: "Kelp Consortium",
      Citations: "10 the largest of 7 in the classic tables, 10 in Web of Science",
      Year: /^2020 of early access/,
      Abstract: "Tides rise when x < y & fall after.",
      Keywords: "Kelp forests; tides",
      "Index terms": "OCEAN",
      Countries: "Norway, Peru",
      Identifiers: /wos:0+1/,
    };
    for (const [term, value] of Object.entries(facts)) await reads(page.locator(`dt:text-is("${term}") + dd`), value);
  },
  { baseURL: EXPORTS_SERVER },
);

scenario("the address follows a merged id, and Back skips the old one", async (page) => {
  for (const [old, present, title] of [
    ["articles/gone", "articles/old%2F1", TITLE],
    ["authors/Ada-2?from_year=2018", "authors/Ada?from_year=2018", "Ada Marsh"],
    ["journals/kelp", "journals/2049-3630", "Kelp Letters"],
  ]) {
    await visit(page, "categories");
    await page.goto(`#/${old}`);
    await isAt(page, present);
    await reads(page.locator("h1"), title);
    await page.goBack();
    await isAt(page, "categories");
  }
});
