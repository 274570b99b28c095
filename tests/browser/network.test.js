import assert from "node:assert/strict";
import {
  CY,
  PHONE,
  TITLE,
  enter,
  eventually,
  isAt,
  narrow,
  reads,
  scenario,
  section,
  settled,
  visit,
} from "./support.js";
import { labels, lights, nodes, places, shows } from "./drawing.js";

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

async function span(page) {
  return distance(...(await places(page, "Ben", "Eve")));
}

function near(actual, expected) {
  assert.ok(Math.abs(actual - expected) < 2, `${actual} is not near ${expected}`);
}

scenario("the network colours communities, and hides or shows the ego and the articles", async (page) => {
  await visit(page, "authors/Ada");
  await shows(page, ["Ada", "Ben", CY.id, "Dee", "Eve"]);
  await page.getByLabel("Show this author").uncheck();
  await shows(page, ["Ben", CY.id, "Dee", "Eve"]);
  await reads(page.locator(".measures"), /Components 2/);
  const [ben, cy, dee] = (await places(page, "Ben", CY.id, "Dee")).map(({ paint }) => String(paint));
  assert.equal(ben, cy);
  assert.notEqual(ben, dee);
  await page.getByRole("button", { name: "Eve Stone" }).click();
  await reads(page.locator(".communities [aria-pressed=true]"), "Eve Stone +1");
  await lights(page, ["Dee", "Eve"]);

  await page.getByLabel("Show this author").check();
  await page.getByLabel("Show articles").check();
  await page.getByLabel("First-author work only").check();
  await isAt(page, "authors/Ada?include_articles=true&role=first");
  await shows(page, ["Ada", "Ben", CY.id, "article:old/1", "article:shoals"]);
  const [article] = await places(page, "article:old/1");
  await page.mouse.click(article.x, article.y);
  await reads(page.locator("h1"), TITLE);
});

scenario("the network says what it leaves out", async (page) => {
  const network = section(page, "Co-author network");
  await visit(page, "authors/Fay?role=first");
  await reads(network.locator(".empty"), /Who came first on 1 article cannot be told/);
  await reads(network.locator(".note"), /1 article whose author order the source does not give/);
  await reads(network.getByRole("link", { name: "VOSviewer" }), []);
  await visit(page, "authors/Hub");
  await enter(page, "Max. authors", "10");
  await reads(network.locator(".note"), /Showing 10 of 182 authors.* 1 article with too many authors/);
});

scenario("a click on an edge lists its articles, and one on a co-author opens them", async (page) => {
  await visit(page, "authors/Ada?to_year=2019");
  const [a, b] = await places(page, "Ada", "Ben");
  await page.mouse.click((a.x + b.x) / 2, (a.y + b.y) / 2);
  const shared = page.locator(".side .title");
  await reads(shared, [TITLE, "On reefs", "On shoals"]);
  await isAt(page, "authors/Ada?to_year=2019&between=Ada&and=Ben");
  await page.getByLabel("First-author work only").check();
  await reads(shared, [TITLE, "On shoals"]);
  await narrow(page, "To year", "2016");
  await page.reload();
  await reads(shared, TITLE);
  await page.getByRole("button", { name: "Close" }).click();
  await reads(shared, []);

  const [ben] = await places(page, "Ben");
  await page.mouse.move(ben.x, ben.y);
  await reads(page.locator(".readout"), /^Ben Okoro 1 article · 90 citations/);
  await page.mouse.click(ben.x, ben.y);
  await isAt(page, "authors/Ben?to_year=2016");
});

scenario("a mouse pans and zooms, and a drag opens nothing", async (page) => {
  await visit(page, "authors/Ada");
  const [fitted, [before]] = [await span(page), await places(page, "Ben")];
  await page.mouse.move(before.x, before.y);
  await page.mouse.down();
  await page.mouse.move(before.x + 40, before.y - 30, { steps: 3 });
  await page.mouse.up();
  const [dragged] = await places(page, "Ben");
  near(distance(dragged, { x: before.x + 40, y: before.y - 30 }), 0);
  await page.mouse.wheel(0, -100);
  await eventually(async () => assert.ok((await span(page)) > 1.2 * fitted));
  near(distance((await places(page, "Ben"))[0], dragged), 0);
  await page.getByRole("button", { name: "Fit" }).click();
  near(await span(page), fitted);
  await isAt(page, "authors/Ada");
});

scenario("the keyboard reaches nodes and edges, and pans and zooms", async (page) => {
  await visit(page, "authors/Ada");
  const press = (key) => page.keyboard.press(key);
  await page.getByLabel("First-author work only").focus();
  await press("Tab");
  await page.locator(".keys").waitFor();
  const fitted = await span(page);
  await press("+");
  near(await span(page), 1.5 * fitted);
  await press("0");
  const [before] = await places(page, "Ben");
  await press("Shift+ArrowLeft");
  near((await places(page, "Ben"))[0].x, before.x + 60);

  await press("ArrowRight");
  await reads(page.locator(".readout"), /^Ada Marsh 4 articles/);
  await press("ArrowDown");
  await reads(page.locator(".readout"), "Ada Marsh and Ben Okoro 3 shared articles");
  await press("Enter");
  await reads(page.locator(".side .title"), /On shoals$/);
  await press("Escape");
  await isAt(page, "authors/Ada");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await press(key);
  await isAt(page, "authors/Ben");
});

scenario(
  "fingers pinch and drag, and a second tap opens a node",
  async (page) => {
    await visit(page, "authors/Ada");
    const [fitted, [ada]] = [await span(page), await places(page, "Ada")];
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...offsets) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: offsets.map((x) => ({ x: ada.x + x, y: ada.y })) });
    await touch("touchStart", -80, 80);
    await touch("touchMove", -60, 60);
    await touch("touchEnd");
    near(await span(page), 0.75 * fitted);
    const [before] = await places(page, "Ben");
    await touch("touchStart", 0);
    await touch("touchMove", 30);
    await touch("touchEnd");
    const [ben] = await places(page, "Ben");
    near(ben.x, before.x + 30);

    await page.touchscreen.tap(ben.x, ben.y);
    await reads(page.locator(".readout"), /^Ben Okoro.*tap again/);
    await page.touchscreen.tap(ben.x, ben.y);
    await isAt(page, "authors/Ben");
  },
  PHONE,
);

scenario("labels of a crowded network never collide, and more appear on zooming in", async (page) => {
  const names = async () => (await labels(page)).map(({ name }) => name);
  await visit(page, "authors/Hub");
  const fitted = await names();
  assert.ok(fitted.includes("Hub") && fitted.length > 20 && fitted.length < 182, `${fitted}`);
  await page.getByRole("button", { name: "Zoom in" }).click();
  assert.ok((await names()).some((name) => !fitted.includes(name)));
});

scenario("a click on a label opens the node that it names, and not one under it", async (page) => {
  await visit(page, "authors/Hub");
  await places(page);
  const all = await nodes(page);
  const covering = (await labels(page)).flatMap(({ name, left, right, top, bottom }) =>
    all
      .filter(({ id, x, y }) => id !== name && x > left && x < right && y > top && y < bottom)
      .map(({ x, y }) => ({ name, x, y })),
  );
  const { name, x, y } = covering.find(({ name }) => name !== "Hub");
  // Pointing lights the node, which lays the labels out again.
  await page.mouse.move(x, y);
  await settled(page);
  await page.mouse.click(x + 1, y);
  await isAt(page, `authors/${name}`);
});

scenario(
  "a tap on a lit line takes the line, even over a dimmed author",
  async (page) => {
    const positions = { Ada: [0, 150], Ben: [-100, 0], [CY.id]: [100, 0], Dee: [0, 0], Eve: [0, -150] };
    await page.route(/ego-network/, async (route) => {
      const json = await (await route.fetch()).json();
      for (const one of json.nodes) [one.x, one.y] = positions[one.id];
      await route.fulfill({ json });
    });
    await visit(page, "authors/Ada");
    const [ben, dee] = await places(page, "Ben", "Dee");
    await page.touchscreen.tap(ben.x, ben.y);
    await reads(page.locator(".readout"), /^Ben Okoro.*tap again/);
    await settled(page);
    await page.touchscreen.tap(dee.x, dee.y);
    await reads(page.locator(".pair p"), `Ben Okoro and ${CY.name}`);
  },
  PHONE,
);

scenario("Esc, or a click on the background, clears a community", async (page) => {
  await visit(page, "authors/Ada?include_ego=false");
  const surface = page.getByRole("application");
  for (const clear of [
    () => page.keyboard.press("Escape"),
    () => surface.press("Escape"),
    () => surface.click({ position: { x: 5, y: 5 } }),
  ]) {
    await page.getByRole("button", { name: "Eve Stone" }).click();
    await lights(page, ["Dee", "Eve"]);
    await clear();
    await lights(page, []);
    await reads(page.locator("[aria-pressed=true]"), []);
  }
});
