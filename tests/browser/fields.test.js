import assert from "node:assert/strict";
import { MISCELLANY_SERVER, enter, field, isAt, narrow, reads, scenario, scopeField, visit } from "./support.js";

scenario("numbers are read as people write them", async (page) => {
  await visit(page, "");
  await field(page, "Top percent").clear();
  await field(page, "Top percent").pressSequentially("0,01");
  await page.keyboard.press("Enter");
  await reads(page.locator(".caption"), /^The top 0\.01% of/);
  await enter(page, "Top percent", "2.5 %");
  await enter(page, "Min. articles", "1,000");
  await isAt(page, "?percent=2.5&min_publications=1000");
});

scenario("a refused number leaves its field, with the reason", async (page) => {
  await visit(page, "?percent=5");
  await scopeField(page, "To year");
  for (const [label, typed, message, kept] of [
    ["Top percent", "0", "“Top percent” must be a number above 0 and at most 100, not “0”. It is still 5.", "5"],
    ["Min. articles", "1,5", "“Min. articles” must be a whole number, 1 or more, not “1,5”. It is still 1.", "1"],
    ["To year", "20x", "“To year” must be a whole number from 0 to 9999, not “20x”. It is still empty.", ""],
  ]) {
    await enter(page, label, typed);
    await reads(page.getByRole("alert"), message);
    assert.equal(await field(page, label).inputValue(), kept);
  }
  await isAt(page, "?percent=5");
  await narrow(page, "To year", "2020");
  await reads(page.getByRole("alert"), []);
});

scenario(
  "Type lists the types that the collection has",
  async (page) => {
    await visit(page, "articles");
    await (await scopeField(page, "Type")).click();
    const offered = page.getByRole("listbox").getByRole("option");
    await reads(offered, ["Book chapter 1 article", "Journal article 1 article", "Proceedings article 1 article"]);
    await offered.first().click();
    await isAt(page, "articles?type=book-chapter");
    await reads(page.locator(".title"), "On maps");
  },
  { baseURL: MISCELLANY_SERVER },
);
