import assert from "node:assert/strict";
import {
  PHONE,
  UNITS_SERVER,
  amend,
  chips,
  isAt,
  narrow,
  reads,
  scenario,
  scopeField,
  section,
  visit,
} from "./support.js";

const UNITS = { baseURL: UNITS_SERVER };
const [DAWN, NOON, DUSK, NIGHT] = ["Tides at dawn", "Reefs at noon", "Urchins at dusk", "Otters at night"];

const titles = (page) => page.locator(".articles .title");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const suggestions = (page) => page.getByRole("listbox").getByRole("option");

scenario(
  "the scope stays from page to page, and through Back, Forward and a reload",
  async (page) => {
    await visit(page, "articles?sort=year");
    await reads(page.locator(".size"), "All articles");
    await narrow(page, "Country", "peru");
    await reads(chips(page), "Country: Peru");
    await narrow(page, "From year", "2020");
    await isAt(page, "articles?sort=year&country=PE&from_year=2020");
    await reads(titles(page), [NIGHT, DUSK]);

    for (const [link, route, selector, expected] of [
      ["Journals", "journals", "tbody .unit", "Reef Notes"],
      ["Statistics", "statistics", ".caption strong", /^articles from 2020 on with an address in Peru/],
      ["Lotka", "", ".figures .value", /^2 \| 3 \| 25 /],
    ]) {
      await page.getByRole("banner").getByRole("link", { name: link }).click();
      await isAt(page, `${route}?country=PE&from_year=2020`);
      await reads(page.locator(selector), expected);
    }
    await button(page, "Remove Country: Peru").click();
    await reads(chips(page), "Years: from 2020 on");
    await reads(page.locator(".size"), "4 articles");
    await page.goBack();
    await page.reload();
    await reads(chips(page), ["Years: from 2020 on", "Country: Peru"]);
    await page.goForward();
    await page.getByRole("combobox", { name: "Search" }).fill("sato");
    await page.getByRole("option", { name: /Mio Sato/ }).click();
    await isAt(page, "authors/SatoM?from_year=2020");
    await button(page, "Clear scope").click();
    await isAt(page, "authors/SatoM");
  },
  UNITS,
);

scenario(
  "a filter takes several values, or leaves one out, and words are looked for in abstracts",
  async (page) => {
    await visit(page, "articles");
    await (await scopeField(page, "Kind of writing")).click();
    await reads(suggestions(page), /^Article 3 articles \| .*Editorial 1 article/);
    await page.getByRole("option", { name: /^Review/ }).click();
    await narrow(page, "Kind of writing", "article");
    await reads(titles(page), [DUSK, DAWN, NIGHT, NOON]);
    await narrow(page, "Language", "german", "Leave out");
    await isAt(page, "articles?genre=review&genre=article&exclude=language%3Ade");
    await narrow(page, "Words", "cold reef");
    await reads(titles(page), [DAWN, NOON]);
    await narrow(page, "Words", '"cold reef"', "Leave out");
    await reads(titles(page), NOON);
    await reads(chips(page), [
      "Kind of writing: Review",
      "or Article",
      "Words: cold reef",
      "Leave out language: German",
      'Leave out words: "cold reef"',
    ]);

    await visit(page, "?genre=review&genre=article&open_access=true&exclude=keyword:urchins");
    await reads(chips(page).nth(2), "Open access: Yes");
    await reads(
      page.locator(".caption strong"),
      "articles whose kind of writing is Review or Article, that are open access, except those with the keyword “urchins”",
    );
    await narrow(page, "Keyword", "Urchins");
    await isAt(page, "?genre=review&genre=article&open_access=true&keyword=urchins");
  },
  UNITS,
);

scenario(
  "a refused value has suggestions, and an empty scope has a way back",
  async (page) => {
    await visit(page, "articles?country=Norwey&country=JP&exclude=genre:editoral");
    const alert = page.getByRole("alert");
    for (let mended = 0; mended < 2; mended++) {
      await reads(page.locator(".at-fault"), /^(Country: Norwey|Leave out kind of writing: Editoral)$/);
      await reads(alert, /^[^|]* is called “(Norwey|editoral)”\. Did you mean [^|]*$/);
      const address = page.url();
      await alert.getByRole("link").first().click();
      await page.waitForURL((url) => url.href !== address);
    }
    await isAt(page, "articles?country=NO&country=JP&exclude=genre%3Aeditorial");
    await reads(page.locator(".size"), "4 articles");

    await narrow(page, "Language", "nl");
    await reads(chips(page).nth(2), "Language: Dutch");
    await reads(page.locator(".verdict"), /^No article is in this scope\./);
    await button(page, "go back to the last scope that had some").click();
    await isAt(page, "articles?country=NO&country=JP&exclude=genre%3Aeditorial");

    await visit(page, "statistics?contry=NO");
    await reads(alert.locator("p"), "The address holds the filter “contry”, which this server lacks.");
    await button(page, "Remove “NO”").click();
    await isAt(page, "statistics");
  },
  { ...UNITS, refusals: true },
);

scenario(
  "whatever is shown can be added to the scope, and opened",
  async (page) => {
    for (const [route, title, name, added, opened] of [
      ["articles/doi:10.5555%2Fnight", "", "Japan", "country=JP", "Japan"],
      ["articles/doi:10.5555%2Fnight", "", "CO2/pH & salt", "keyword=co2%2Fph+%26+salt", "CO2/pH & salt"],
      ["articles/doi:10.5555%2Fnight", "", "Ecology", "category=wos.ecology", "Ecology"],
      ["authors/SatoM", "Journals", "Reef Notes", "journal=2049-3630", "Reef Notes"],
      ["statistics", "Countries", "Peru", "country=PE", "Peru"],
      ["statistics", "Keywords", "Kelp forests", "keyword=kelp+forests", "Kelp forests"],
      ["countries/NO", "Related countries", "Japan", "country=JP", "Japan"],
    ]) {
      await visit(page, route);
      const within = title ? section(page, title) : page.locator("main");
      await button(within, `Add ${name} to the scope`).click();
      await reads(chips(page), new RegExp(`: ${name}$`));
      assert.equal(new URL(page.url()).hash.split("?")[1], added);
      await within.locator(".unit:has([aria-pressed=true]) a").click();
      await reads(page.locator("h1"), opened);
      await page.locator(".heading").getByRole("button", { pressed: true }).click();
      await reads(chips(page), []);
    }
  },
  UNITS,
);

scenario(
  "a path and an article's links keep to the scope",
  async (page) => {
    await visit(page, "path?from=VennO&to=SatoM&to_year=2020");
    await reads(page.locator(".stop"), ["Orla Venn", "Ben Okoro", "Mio Sato"]);
    await narrow(page, "To year", "2018");
    await reads(page.locator(".empty"), "No chain of co-authors joins them in this scope, however long.");

    await visit(page, "articles/doi:10.5555%2Fdawn");
    await reads(section(page, "Cited by").locator(".title"), /Otters.*Reefs|Reefs.*Otters/);
    await button(page.locator(".facts"), "Add Peru to the scope").click();
    await reads(section(page, "Cited by").locator(".title"), NIGHT);
    await reads(section(page, "Cited by").locator(".caption"), /Only articles in the scope are listed\.$/);
  },
  UNITS,
);

scenario(
  "the scope bar works by keyboard alone",
  async (page) => {
    await visit(page, "countries");
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await button(page, "Add a filter").focus();
    await press("Enter", "Tab", "Tab", "Tab", "Tab", "Tab");
    // Going back to say what the text means does not apply it.
    await page.keyboard.type("jap");
    await press("Shift+Tab");
    await page.keyboard.type("Country");
    await press("Tab", "ArrowDown");
    await reads(suggestions(page), "Japan 2 articles");
    await press("ArrowDown", "Enter");
    await isAt(page, "countries?country=JP");
    await reads(page.locator(".size"), "2 articles");
    await press("Escape");
    await reads(page.locator(":focus"), "Add a filter");
    await press("Shift+Tab", "Shift+Tab", "Enter");
    await isAt(page, "countries");
    await reads(page.locator(":focus"), "Add a filter");
  },
  UNITS,
);

scenario(
  "it works by touch on a phone",
  async (page) => {
    await visit(page, "keywords");
    await button(page, "Add urchins to the scope").tap();
    await button(page, "Add a filter").tap();
    await (await scopeField(page, "Journal")).tap();
    await page.getByRole("option", { name: /^Reef Notes/ }).tap();
    await reads(chips(page), ["Keyword: urchins", "Journal: Reef Notes"]);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    await button(page, "Remove Keyword: urchins").tap();
    await isAt(page, "keywords?journal=2049-3630");
  },
  { ...UNITS, ...PHONE },
);

scenario(
  "a filter and a unit that the server gains need no change here",
  async (page) => {
    // The server's countries, under a name that the explorer has never heard.
    await page.route(/v1\/.*(harbours|harbour=)/, async (route) => {
      const url = route.request().url().replace("harbours", "countries").replace("harbour=", "country=");
      await route.fulfill({ response: await route.fetch({ url }) });
    });
    await amend(page, /v1\/options/, {
      filters: [{ name: "harbour", label: "Harbour", unit: "harbours", values: null }],
      units: [{ name: "harbours", filter: "harbour", label: "Harbours" }],
    });
    await visit(page, "harbours/JP");
    await reads(page.locator(".heading"), /^HARBOUR Japan /);
    await narrow(page, "Harbour", "peru");
    await reads(chips(page), "Harbour: Peru");
    await page.getByRole("link", { name: "Harbours" }).click();
    await reads(page.locator(".caption"), /^3 harbours by articles, counting articles whose harbour is Peru\./);
  },
  UNITS,
);
