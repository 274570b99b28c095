import assert from "node:assert/strict";
import { test } from "node:test";
import { drawnIn } from "../../static/maps/outliers.js";
import { labels, lights, nodes, places, shows } from "./drawing.js";
import {
  EMPTY_SERVER,
  MAPS_SERVER,
  PHONE,
  amend,
  download,
  enter,
  eventually,
  isAt,
  narrow,
  reads,
  scenario,
  settled,
  visit,
} from "./support.js";

const MAPPED = { baseURL: MAPS_SERVER };
const REEF = "coral <b>reef</b>";
const KEYWORDS = ["algae", "bleaching", REEF, "kelp forest", "kelp forests", "otters", "urchins"];

const alike = (a, b) => [0, 1, 2].every((channel) => Math.abs(a.paint[channel] - b.paint[channel]) < 30);

/** Waits until the side lists just the surveys with these numbers. */
function lists(page, numbers) {
  const found = async () =>
    (await page.locator(".side .title").allInnerTexts()).map((text) => Number(/\d+/.exec(text)));
  return eventually(async () =>
    assert.deepEqual(
      (await found()).sort((a, b) => a - b),
      numbers,
    ),
  );
}

scenario(
  "the fields choose the map, the address holds them, and Back undoes each",
  async (page) => {
    await visit(page, "maps");
    await shows(page, KEYWORDS);
    assert.ok((await labels(page)).some(({ name }) => name === REEF));
    await enter(page, "Max. shown", "2");
    await shows(page, [REEF, "kelp forest"]);
    await reads(page.locator("p.note"), /\b2\b.*\b7\b/);
    await page.goBack();
    await narrow(page, "To year", "2014");
    await shows(page, ["kelp forest", "otters", "urchins"]);

    await page.getByLabel("Map of").selectOption("References cited together");
    await page.getByLabel("Counting").selectOption("Fractional");
    await isAt(page, "maps?to_year=2014&kind=cocitation&unit=references&link_counting=fractional");
    await reads(
      page.locator(".maps > .caption"),
      /^Co-citation\. Two references are linked by each article that cites/,
    );
    await reads(page.locator(".command code"), /maps\/cocitation\?unit=references&counting=fractional&to_year=2014/);
    assert.ok((await labels(page)).some(({ name }) => /^(Roth A, 1900|Lund F, 1990)$/.test(name)));
    await page.goBack();
    await page.goBack();
    await shows(page, ["kelp forest", "otters", "urchins"]);
  },
  MAPPED,
);

scenario(
  "every map on offer is one that the server makes",
  async (page) => {
    await visit(page, "maps");
    const offered = await page.getByLabel("Map of").locator("option").allInnerTexts();
    assert.equal(offered.length, 18);
    for (const label of offered.reverse()) {
      await page.getByLabel("Map of").selectOption(label);
      await settled(page);
      assert.equal(await page.locator("network-drawing, .empty").count(), 1, label);
    }
  },
  MAPPED,
);

scenario(
  "a node, a link and a cluster each list their articles, also after Back",
  async (page) => {
    await visit(page, "maps");
    const [otters] = await places(page, "otters");
    await page.mouse.click(otters.x, otters.y);
    await isAt(page, "maps?node=otters");
    await lists(page, [0, 3, 6, 9]);
    await lights(page, ["kelp forest", "otters", "urchins"]);
    await page.getByRole("link", { name: "Survey 3 of" }).click();
    await reads(page.locator("h1"), "Survey 3 of the sea");
    await page.goBack();
    await lists(page, [0, 3, 6, 9]);
    await page.getByRole("button", { name: "Close" }).click();

    // The middle of the line, which bends.
    const [a, b] = await places(page, "algae", "bleaching");
    await page.mouse.click((a.x + b.x) / 2 + 0.08 * (b.y - a.y), (a.y + b.y) / 2 - 0.08 * (b.x - a.x));
    await isAt(page, "maps?node=algae&node=bleaching");
    await lists(page, [12, 18]);
    await page.keyboard.press("Escape");

    await page.locator(".clusters button", { hasText: "otters" }).click();
    await lights(page, ["kelp forest", "otters", "urchins"]);
    await reads(page.locator(".side .pager span"), "Showing 10 of 12");
  },
  MAPPED,
);

scenario(
  "colours follow clusters, years or impact, with a legend",
  async (page) => {
    await visit(page, "maps");
    const both = () => places(page, "kelp forest", "otters", REEF);
    const [kelp, otters, reef] = await both();
    assert.ok(alike(kelp, otters) && !alike(kelp, reef));
    await page.getByRole("button", { name: "Mean year" }).click();
    await isAt(page, "maps?colour=year");
    await reads(page.locator(".legend"), "Mean year of its articles 2012 2015.5 2019");
    const [old, , recent] = await both();
    assert.ok(old.paint[2] > old.paint[1] && recent.paint[1] > recent.paint[2], "from violet to yellow");
    await page.getByRole("button", { name: "Impact" }).click();
    await reads(page.locator(".legend"), /^Impact of its articles .* 0 1 2$/);
    await page.goBack();
    await reads(page.locator(".colourings [aria-pressed=true]"), "Mean year");
  },
  MAPPED,
);

scenario(
  "the keyboard selects by search, in the picture and from the table",
  async (page) => {
    await visit(page, "maps");
    await enter(page, "Find on the map", "bleach");
    await isAt(page, "maps?node=bleaching");
    for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.getByRole("application").press(key);
    await reads(page.locator(".pair p"), `bleaching and ${REEF}`);
    await lists(page, [12, 14, 16, 18, 20, 22]);

    await page.getByText("The map as a table").press("Enter");
    await reads(page.locator(".folded tbody tr", { hasText: "otters" }), /^otters \d 4 2 6 2012\.0 25\.5 /);
    await page.locator(".folded").getByRole("button", { name: "algae" }).press("Enter");
    await lists(page, [12, 15, 18, 21]);
    await reads(page.locator(":focus p"), "algae");
    assert.equal(await page.locator("main b").count(), 0);
  },
  MAPPED,
);

scenario(
  "a map downloads whole, on white and in the colours shown, even from a dark phone",
  async (page) => {
    await visit(page, "maps");
    const [otters] = await places(page, "otters");
    await page.touchscreen.tap(otters.x, otters.y);
    await page.touchscreen.tap(otters.x, otters.y);
    await lists(page, [0, 3, 6, 9]);
    const saved = async (label) => (await download(page.getByText(label, { exact: true }))).content;
    const clustered = String(await saved("SVG"));
    assert.match(clustered, /Counts all articles in the collection.*>coral &lt;b&gt;reef&lt;\/b&gt;</);
    assert.equal(clustered.match(/opacity="0.82" fill="#/g).length, KEYWORDS.length);
    assert.match(clustered, /fill="#2f6fb0"/);
    await page.getByRole("button", { name: "Mean year" }).click();
    const dated = String(await saved("SVG"));
    assert.match(dated, /fill="rgb\(255,255,255\)".*Mean year of its articles/);
    assert.doesNotMatch(dated, /fill="#2f6fb0"/);
    assert.ok((await saved("PNG")).readUInt32BE(16) >= 3300);
    assert.match(String(await saved("VOSviewer map")), /^id\tlabel\t/);
    assert.match(String(await saved("GEXF")), /<gexf/);
  },
  { ...MAPPED, ...PHONE, colorScheme: "dark" },
);

scenario(
  "the keyword map offers the spellings to join, and the command that does it",
  async (page) => {
    await visit(page, "maps");
    const spellings = page.locator(".spellings");
    await spellings.locator("summary").click();
    await reads(spellings.locator("tbody tr"), /^kelp forests kelp forest /);
    const { name, content } = await download(spellings.getByRole("link", { name: "CSV" }));
    assert.match(String(content), /kelp forests,kelp forest/);
    await reads(spellings.locator("> .command code"), `lotka load ${name}`);
  },
  MAPPED,
);

scenario(
  "5,000 nodes slide while they move, say which lines are drawn, and keep their labels apart",
  async (page) => {
    const many = Array.from({ length: 5000 }, (_, n) => {
      const place = { x: (n * 37) % 101, y: (n * 53) % 67 };
      return { id: `k${n}`, type: "keyword", label: `Keyword ${n}`, occurrences: 5000 - n, community: 0, ...place };
    });
    const edges = many.flatMap(({ id }, n) =>
      [1, 2, 3].map((weight) => ({ source: id, target: `k${(n + weight) % 5000}`, weight })),
    );
    await amend(page, /maps\/cooccurrence\?/, { nodes: many, edges });
    await visit(page, "maps");
    await reads(page.locator(".map + .aside"), /Of 15,000 links, the 1,000 strongest are drawn/);
    const fitted = (await labels(page)).map(({ name }) => name);
    assert.ok(fitted.includes("Keyword 0") && fitted.length > 50, `${fitted}`);
    const slid = await page.getByRole("button", { name: "Zoom in" }).evaluate((button) => {
      button.click();
      return document.querySelector("network-drawing > div").style.transform;
    });
    assert.match(slid, /scale\(1\.5\)/);
    assert.ok((await labels(page)).some(({ name }) => !fitted.includes(name)));
    await enter(page, "Find on the map", "keyword 4999");
    await eventually(async () => assert.ok((await labels(page)).some(({ name }) => name === "Keyword 4999")));
    assert.ok((await nodes(page)).find(({ id }) => id === "k4999").isLit);
  },
  { ...MAPPED, refusals: true },
);

scenario("a collection with no keywords or references says what to do", async (page) => {
  await visit(page, "maps");
  await reads(page.locator(".empty"), /no keywords to map.*index terms or of phrases/);
  for (const route of ["maps?kind=cocitation", "maps?kind=coupling", "maps/references", "maps/main-path"]) {
    await visit(page, route);
    await reads(page.locator(".empty").first(), /Full Record and Cited References.*lotka load FILE/);
  }
  for (const route of ["maps/trends", "maps/themes"]) {
    await visit(page, route);
    await reads(page.locator(".empty").first(), /Not every source gives keywords/);
  }
  await visit(page, "maps?kind=treasure");
  await reads(page.locator(".empty"), /no such map/);
});

scenario(
  "an empty collection says so in place of a map",
  async (page) => {
    await visit(page, "maps");
    await reads(page.locator(".empty"), /The collection is empty/);
  },
  { baseURL: EMPTY_SERVER },
);

test("far nodes are drawn in, in their order, and the rest keep their places", () => {
  const row = Array.from({ length: 101 }, (_, n) => ({ x: n - 50, y: 0 }));
  assert.equal(drawnIn(row), null);
  const drawn = drawnIn([...row, { x: 500, y: 0 }, { x: 1000, y: 0 }]);
  assert.deepEqual(drawn.slice(15, 85), row.slice(15, 85));
  assert.ok(drawn.every(({ x }, at) => x < 120 && (at === 0 || x > drawn[at - 1].x)));
});
