import assert from "node:assert/strict";
import { API_KEY, LOCKED_SERVER, download, enter, isAt, reads, scenario, settled, visit } from "./support.js";

const LOCKED = { baseURL: LOCKED_SERVER, refusals: true };
const ASKS = "This server needs an API key";

scenario(
  "the explorer asks for a key, uses it for pages and files, and forgets it",
  async (page) => {
    await page.goto("#/authors/Ada");
    await reads(page.locator("h1"), ASKS);
    await enter(page, "API key", "not-the-key-of-this-server");
    await reads(page.locator(".heading"), /does not know the key/);
    await enter(page, "API key", ` ${API_KEY} `);
    await reads(page.locator("h1"), "Ada Marsh");
    await isAt(page, "authors/Ada");
    await settled(page);
    await reads(page.locator(".command").first(), /curl -H "Authorization: Bearer \$LOTKA_API_KEY" 'http/);
    assert.ok(!(await page.content()).includes(API_KEY));

    await visit(page, "articles?min_citations=5");
    const { name, content } = await download(page.getByRole("link", { name: "CSV" }));
    assert.equal(name, "articles_min-citations-5.csv");
    assert.match(String(content), /^\ufeffid,.*wrack/s);

    await page.getByRole("button", { name: "Forget the API key" }).click();
    await reads(page.locator("h1"), ASKS);
  },
  LOCKED,
);

scenario(
  "Swagger UI shows a route's schemas, and sends the key that it is given",
  async (page) => {
    await page.goto("docs/");
    const route = page.locator(".opblock", { has: page.locator('[data-path="/v1/stats/overview"]') });
    const status = route.locator(".live-responses-table .response .response-col_status");
    await route.locator(".opblock-summary-control").click();
    await reads(route.locator('.response[data-code="200"] .example'), /"citation_links": .*"scope": {/);
    await route.getByRole("button", { name: "Execute" }).click();
    await reads(status, "401");

    await page.locator(".auth-wrapper").getByRole("button", { name: "Authorize" }).click();
    const scheme = page.locator(".modal-ux form", { hasText: /^api_key/ });
    await scheme.locator("input").fill(API_KEY);
    await scheme.getByRole("button", { name: "Apply credentials" }).click();
    await scheme.locator(".btn-done").click();
    await route.getByRole("button", { name: "Execute" }).click();
    await reads(status, "200");
  },
  LOCKED,
);

scenario(
  "the explorer's policy lets no text become markup",
  async (page) => {
    await visit(page, "");
    const attempt = page.evaluate(() => (document.querySelector("main").innerHTML = "<b>bold</b>"));
    await assert.rejects(attempt, /TrustedHTML/);
  },
  { refusals: /Trusted/ },
);

scenario(
  "a page that frames the explorer gives it the key in the address, where it does not stay",
  async (page) => {
    // A browser lets only a page of this machine, such as a notebook, frame a server on it.
    await page.goto("/healthz");
    await page.setContent(`<iframe src="${LOCKED_SERVER}#/authors/Ada?from_year=2015&key=${API_KEY}"></iframe>`);
    await reads(page.frameLocator("iframe").locator("h1"), "Ada Marsh");
    assert.equal(await page.frames()[1].evaluate(() => location.hash), "#/authors/Ada?from_year=2015");
  },
  LOCKED,
);
