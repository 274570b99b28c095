// The first page's ranking of authors: the collection's, or the world's.

import { api, get, withQuery } from "../lib/api.js";
import { fill, h, later } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { METRICS } from "../lib/metrics.js";
import { href } from "../lib/route.js";
import { MEMBERS, isNarrowed } from "../lib/scope.js";
import { AUTHORS } from "../lib/units.js";
import { keptPercent, ranksTheWorld, worldOf } from "../lib/world.js";
import { caption, strong } from "../statistics/panel.js";
import { RANK, chosenColumn, figureColumn, foldedColumns, highlightColumns } from "./columns.js";
import { choice, controls, numberField } from "./controls.js";
import { table } from "./lists.js";
import { collection, world } from "./notices.js";
import { authorRanking, named } from "./ranking.js";
import { empty, note, region, section } from "./region.js";
import { shortlist } from "./shortlist.js";
import { AS_TABLE, source } from "./source.js";
import { worldField } from "./world.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Figure, World, WorldRanking, WorldRow } from "../lib/types.js" */

const FIGURES = METRICS.filter(ranksTheWorld);
/** They mean nothing, or something else, in the other ranking. */
const OF_ONE_RANKING = ["percent", "min_publications", "compare", ...MEMBERS];

/**
 * @param {Page} page
 * @param {number} limit
 */
export function topOfEither(page, limit) {
  const isOfWorld = () => page.get("population") === "world";
  const rankings = [authorRanking(page, limit, () => page.scope), worldRanking(page, limit)];
  const fields = rankings.map((ranking) => h("div", { class: "fields" }, ranking.fields));
  const shown = () => Number(isOfWorld());
  const afresh = () => ({
    ...Object.fromEntries(OF_ONE_RANKING.map((name) => [name, null])),
    by: FIGURES.find(({ key }) => key === page.get("by"))?.key,
  });
  const holder = h("div", { class: "fields" });
  const element = section(
    "Top authors",
    controls(worldField(page, "population", "Authors of", afresh), holder),
    region(
      page,
      // The world's address has no scope, but its note on the scope must follow.
      () => JSON.stringify([rankings[shown()].address(), isNarrowed(page.scope)]),
      (_, signal) => rankings[shown()].load(rankings[shown()].address(), signal),
    ),
    shortlist(page, AUTHORS),
  );
  page.watch(
    () => String(shown()),
    () => fill(holder, fields[shown()]),
  );
  collection.then((known) => {
    if (!known?.world) return;
    // The style sheet then shows it even where there is no article.
    element.classList.add("of-world");
    if (known.articles === 0 && !page.get("population")) page.set({ population: "world" }, "replaceState");
  });
  return element;
}

/**
 * @param {Page} page
 * @param {number} limit
 * @returns {import("./ranking.js").AuthorRanking}
 */
function worldRanking(page, limit) {
  /** @param {World} known */
  const fields = (known) => [
    choice(page, "by", "Rank by", Object.fromEntries(FIGURES.map(({ key, label }) => [key, label]))),
    numberField(page, "percent", "Top percent", {
      fallback: keptPercent(known),
      min: 0,
      max: known.percent,
      decimal: true,
    }),
  ];
  return {
    fields: later(world.then((known) => known && fields(known))),
    address: () => api(["top-authors"], { population: "world", ...page.pick("by", "percent"), limit }),
    async load(asked, signal) {
      const known = await world;
      const percent = page.get("percent") || (known && keptPercent(known));
      const address = withQuery(asked, { percent });
      /** @type {WorldRanking} */
      const list = await get(address, signal);
      if (list.results.length === 0) return empty("The world's snapshot has no author to rank.");
      const { by, population, cutoff, count } = list.meta;
      return [
        caption(
          percent ? `The top ${percent}% of ` : "The top of ",
          strong(`the ${counted(population, "author")} in the ${worldOf(list.meta.world)}`),
          ` by ${named(by)}, counting all their works there: everyone ranked ${number(cutoff)} or better.`,
          count > cutoff && ` Ties share a rank, which makes ${counted(count, "author")}.`,
          " Only those with an article in this collection have a page.",
        ),
        isNarrowed(page.scope) && note("The scope does not apply to the world's ranking."),
        table({ list, address, signal }, columns(list)),
        source(address, AS_TABLE),
      ];
    },
  };
}

/**
 * @param {WorldRanking} ranking
 * @returns {import("./lists.js").Column<WorldRow>[]}
 */
function columns({ results, meta: { by } }) {
  const chosen = /** @type {Figure} */ (FIGURES.find(({ key }) => key === by));
  // The collection may lack the journal, and so its page.
  const highlights = highlightColumns(AUTHORS, true, ({ title }) => title);
  /** @param {WorldRow} row */
  const author = (row) => [
    row.id ? h("a", { href: href("authors", row.id) }, row.name) : row.name,
    " ",
    h("small", {}, row.source_id),
    foldedColumns(highlights, row),
  ];
  return [
    RANK,
    { label: AUTHORS.one, cell: author },
    chosenColumn(chosen, results),
    ...FIGURES.filter((figure) => figure !== chosen).map((figure) => figureColumn(figure, "minor")),
    ...highlights,
  ];
}
