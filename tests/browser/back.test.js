import assert from "node:assert/strict";
import { LINKS_SERVER, enter, eventually, rankedNames, reads, scenario, section, settled, visit } from "./support.js";

const top = async (locator) => Math.round((await locator.boundingBox()).y);

/** Follows a link, comes back, and expects it in the same place, with the focus. */
async function thereAndBack(page, link) {
  await link.scrollIntoViewIfNeeded();
  await link.hover();
  const [before, title] = [await top(link), await page.title()];
  assert.ok((await page.evaluate(() => scrollY)) > 0);
  await link.click();
  await eventually(async () => assert.notEqual(await page.title(), title));
  await settled(page);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.goBack();
  await settled(page);
  assert.equal(await top(link), before);
  assert.ok(await link.evaluate((element) => element === document.activeElement));
}

scenario("Back returns to the same place in a list that was lengthened", async (page) => {
  await visit(page, "?percent=100");
  for (const shown of [40, 60]) {
    await page.getByRole("button", { name: "Show more" }).click();
    await reads(page.locator(".pager span"), `Showing ${shown} of 289`);
  }
  await thereAndBack(page, rankedNames(page).nth(50));
  await reads(page.locator(".pager span"), "Showing 60 of 289");

  await enter(page, "Top percent", "50");
  await reads(page.locator(".pager span"), /^Showing 20 of/);
  await page.goBack();
  await reads(page.locator(".pager span"), "Showing 60 of 289");
  await settled(page);
  await page.reload();
  await reads(page.locator(".pager span"), "Showing 60 of 289");
  await page.getByRole("button", { name: "Show more" }).click();
  await reads(page.locator(".pager span"), "Showing 80 of 289");
  assert.equal(new Set(await rankedNames(page).allInnerTexts()).size, 80);
});

scenario("so it does on a page of several lists", async (page) => {
  await visit(page, "authors/Hub");
  for (const list of [section(page, "Articles"), section(page, "Co-authors")]) {
    await list.getByRole("button", { name: "Show more" }).click();
    await reads(list.locator(".pager span"), /^Showing 20 /);
  }
  await thereAndBack(page, section(page, "Co-authors").locator("tbody a").nth(15));
  await reads(page.locator(".pager:visible span"), ["Showing 20 of 31", "Showing 20 of 181"]);
});

scenario(
  "Back also reopens what was unfolded, and an article's citations",
  async (page) => {
    await visit(page, "authors/Ada");
    await page.getByText("The numbers as a table").click();
    await thereAndBack(page, section(page, "Articles").locator(".title").first());
    assert.ok(await page.locator(".history table").isVisible());

    await visit(page, "articles/swell");
    await page.getByRole("button", { name: "Show more" }).click();
    await thereAndBack(page, section(page, "Cited by").locator(".title").nth(30));
  },
  { baseURL: LINKS_SERVER },
);
