import assert from "node:assert/strict";
import {
  LINKS_SERVER,
  PHONE,
  copy,
  download,
  field,
  hold,
  isAt,
  reads,
  scenario,
  scopeField,
  section,
  visit,
} from "./support.js";

const csvLink = (page) => page.getByRole("link", { name: "CSV" });

function column(csv, name) {
  const [head, ...rows] = String(csv).trim().split("\r\n");
  return rows.map((row) => row.split(",")[head.split(",").indexOf(name)]);
}

scenario("a download is of what the fields say, even with no Enter", async (page) => {
  for (const [route, label, typed, ids] of [
    ["", "Category", "cs.LO", ["Eve"]],
    ["", "Journal", "kel", ["Eve"]],
    ["", "From year", "2021", ["Eve", "Fay"]],
    ["articles", "Title or DOI", "wrack", ["wrack"]],
  ]) {
    await visit(page, route);
    await (route ? field(page, label) : await scopeField(page, label)).fill(typed);
    const { content } = await download(csvLink(page));
    assert.deepEqual(column(content, "id"), ids, label);
  }
});

scenario("a press on a download holds when an answer replaces the link under it", async (page) => {
  await visit(page, "articles");
  const answer = await hold(page, /q=wrack/);
  await field(page, "Title or DOI").fill("wrack");
  await answer.asked;
  await csvLink(page).hover();
  await page.mouse.down();
  answer.release();
  await reads(page.locator(".title"), "On wrack");
  const [saved] = await Promise.all([page.waitForEvent("download"), page.mouse.up()]);
  assert.equal(saved.suggestedFilename(), "articles_q-wrack.csv");
});

scenario(
  "a refused field downloads nothing",
  async (page) => {
    const saved = [];
    page.on("download", (file) => saved.push(file.suggestedFilename()));
    for (const label of ["Top percent", "Category"]) {
      await visit(page, "");
      await (label === "Category" ? await scopeField(page, label) : field(page, label)).fill("nope");
      await csvLink(page).tap();
      await reads(page.getByRole("alert").first(), /“nope”/);
    }
    await visit(page, "journals");
    await download(csvLink(page));
    assert.deepEqual(saved, ["top-journals_percent-100.csv"]);
  },
  { ...PHONE, refusals: true },
);

scenario("a copied command is of what the fields say too", async (page) => {
  await visit(page, "articles");
  await (await scopeField(page, "Category")).fill("cs.LO");
  assert.match(await copy(page), /category=cs\.LO/);
  await isAt(page, "articles?category=cs.LO");
});

scenario("a file's name says what is in it", async (page) => {
  await visit(page, "authors/Ada?from_year=2018");
  for (const [title, label, name] of [
    ["Co-author network", "GEXF", "Ada_ego-network_from-year-2018.gexf"],
    ["Co-author network", "SVG", "Ada_ego-network_from-year-2018.svg"],
    ["Articles", "CSV", "articles_author-Ada_from-year-2018.csv"],
    ["Articles", "Excel", "articles_author-Ada_from-year-2018.xlsx"],
    ["Career", "PNG", "Ada_years_from-year-2018.png"],
  ]) {
    assert.equal((await download(section(page, title).getByText(label, { exact: true }))).name, name);
  }
});

scenario(
  "every chart downloads as a picture that is light and wide, even from a dark phone",
  async (page) => {
    const viewer = await page.context().browser().newPage();
    for (const [route, title, words, marks] of [
      ["statistics?from_year=2016", "Annual production", /Counts articles from 2016 on\.Articles per year.*2022/, 4],
      ["statistics", "Average citations", /Citations per article and year/, 4],
      ["statistics", "Lotka's law", /ObservedFittedLotka's law$/, 4],
      ["statistics", "Bradford's law", /Zone 1: 1 journal/, 1],
      ["statistics", "Journals over time", /\(a\) Kelp Letters$/, 1],
      ["authors/Ada", "Career", /^Ada: Career.*2017$/, 2],
      ["authors/Ada", "h-index over the years", /h-index at the end of each year/, 1],
    ]) {
      await visit(page, route);
      const [svg, png] = [
        await download(section(page, title).getByRole("button", { name: "SVG" })),
        await download(section(page, title).getByRole("button", { name: "PNG" })),
      ];
      await viewer.goto(`data:image/svg+xml;base64,${svg.content.toString("base64")}`);
      assert.match(await viewer.locator("svg").textContent(), words);
      const coloured = await viewer
        .locator(":is([fill='rgb(36,95,156)'], [stroke='rgb(36,95,156)'], [fill='rgb(163,90,0)'])")
        .count();
      assert.ok(coloured >= marks, `${title} has ${coloured} marks`);
      const seen = await page.evaluate(colours, png.content.toString("base64"));
      assert.deepEqual(seen, { width: 2400, corner: [255, 255, 255, 255], hasColour: true }, title);
    }
    await viewer.close();
  },
  { ...PHONE, colorScheme: "dark", baseURL: LINKS_SERVER },
);

/** Runs in the page. */
async function colours(png) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  const hasColour = data.some((red, at) => at % 4 === 0 && Math.abs(red - data[at + 2]) > 80);
  return { width: image.width, corner: [...data.slice(0, 4)], hasColour };
}
