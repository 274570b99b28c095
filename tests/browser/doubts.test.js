import assert from "node:assert/strict";
import { asSeveral } from "../../static/lib/identity.js";
import { test } from "node:test";
import { IMPACT_SERVER, amend, copy, isAt, rankedNames, reads, scenario, visit } from "./support.js";

const DOUBTED = { baseURL: IMPACT_SERVER };
const WANG = "Y. Wang (several people?)";
const LEGEND = /An author marked \(several people\?\) is probably more than one person/;

test("an author in doubt keeps an initial and the whole family name", () => {
  for (const [id, name, shown] of [
    ["ZhangJ", "Jiawan Zhang", "J. Zhang"],
    ["WangY-2", "Yan Li Wang", "Y. Wang"],
    ["deVriesE", "Émile A. de Vries", "É. de Vries"],
    ["a17", "Ana García López", "A. García López"],
    ["Hub", "Hub", "Hub"],
    ["a18", "伟 张", "伟 张"],
  ]) {
    assert.equal(asSeveral({ id, name }), `${shown} (several people?)`);
  }
});

scenario(
  "only an author whose risk is high is marked, in rankings, comparisons and suggestions",
  async (page) => {
    const legend = page.locator(".if-several:visible");
    await visit(page, "?percent=100&min_publications=13");
    await reads(rankedNames(page).first(), WANG);
    await reads(legend, LEGEND);
    await visit(page, "?percent=100&journal=Proofs");
    await reads(rankedNames(page), ["Hana High", "Guest"]);
    await reads(legend, []);
    await visit(page, "compare?id=High&id=WangY");
    await reads(page.locator(".comparison .key li"), ["(a) Hana High", `(b) ${WANG}`]);
    await reads(legend, LEGEND);

    await visit(page, "path");
    const from = page.getByLabel("From", { exact: true });
    const options = page.getByRole("listbox").getByRole("option");
    await from.fill("wang");
    await reads(options, `${WANG} WangY · 24 articles`);
    await reads(page.locator(`#${await from.getAttribute("aria-describedby")}`), LEGEND);
    await from.fill("hana");
    await reads(options, "Hana High High · 12 articles");
    assert.equal(await page.getByText(LEGEND).count(), 0);
  },
  DOUBTED,
);

scenario(
  "the server's threshold decides who is marked",
  async (page) => {
    await amend(page, /v1\/options/, { high_lumping_risk: 1.01 });
    await visit(page, "authors/WangY");
    await reads(page.locator("h1"), "Yan Li Wang");
    await reads(page.locator(".identity"), /^Matched by name\. /);
  },
  DOUBTED,
);

scenario(
  "their page says what splitting would change, and leads to the doubts",
  async (page) => {
    await visit(page, "authors/WangY");
    await reads(page.locator("h1"), WANG);
    await reads(
      page.locator(".identity"),
      /^Probably several people\..* \d+%\..* --split-namesakes would make 12 authors of this one, the largest with 2 articles\..* Also written Yan Li Wang$/,
    );
    await page.locator(".labels text", { hasText: "Y. Wang" }).waitFor();
    await page.getByRole("link", { name: "See the doubts" }).click();
    await isAt(page, "doubts");
    const doubts = page.locator(".doubts li");
    await reads(
      doubts.first(),
      /^Y\. Wang \(several people\?\) WangY · 24 articles .* rank 1 May be several .* 12 groups/,
    );
    assert.equal(await copy(page), "lotka authors explain WangY");

    await page.getByLabel("Show").selectOption("split");
    await isAt(page, "doubts?kind=split");
    await reads(
      doubts,
      /^Orla Venn .* Orla Venn .* May be one person\. .* Two ORCIDs .* lotka authors merge VennO VennO-2/,
    );
  },
  DOUBTED,
);

scenario("with no doubts, the page says so", async (page) => {
  await visit(page, "doubts?kind=split");
  await reads(page.locator(".empty"), /^No such doubt was found\./);
});
