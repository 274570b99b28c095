// Shows the view that the address names.

import { lockedOut } from "./lib/api.js";
import { fill, h, later } from "./lib/dom.js";
import { key } from "./lib/key.js";
import { arrive, leave } from "./lib/place.js";
import { Page, href, parse, rescopeLinks } from "./lib/route.js";
import { offeredUnits, unitNamed } from "./lib/units.js";
import { collectionEvents, workbench } from "./lib/workbench.js";
import { forgetNames } from "./parts/names.js";
import { learnCollection, notices, options } from "./parts/notices.js";
import { scopeBar } from "./parts/scope-bar.js";
import { search } from "./parts/search.js";
import { articleView } from "./views/article.js";
import { articlesView } from "./views/articles.js";
import { authorView } from "./views/author.js";
import { compareView } from "./views/compare.js";
import { doubtsView } from "./views/doubts.js";
import { homeView } from "./views/home.js";
import { MAP_VIEWS } from "./views/maps.js";
import { pathView } from "./views/path.js";
import { sourceView, sourcesView } from "./views/sources.js";
import { statisticsView } from "./views/statistics.js";
import { unitView } from "./views/unit.js";
import { unitsView } from "./views/units.js";
import { forgetButton, unlockView } from "./views/unlock.js";
import { WORKBENCH_VIEWS } from "./views/workbench.js";
import { resumeJobs } from "./workbench/change.js";

/** @import { Child } from "./lib/dom.js" */
/** @import { Route } from "./lib/route.js" */

/** @type {Map<string, (page: Page) => Child>} */
const VIEWS = new Map(
  Object.entries({
    "": homeView,
    "authors/*": authorView,
    articles: articlesView,
    "articles/*": articleView,
    compare: compareView,
    doubts: doubtsView,
    statistics: statisticsView,
    path: pathView,
    sources: sourcesView,
    "sources/*": sourceView,
    ...MAP_VIEWS,
    ...WORKBENCH_VIEWS,
  }),
);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const scope = /** @type {HTMLElement} */ (document.getElementById("scope"));
/** @type {Page | undefined} */
let page;

/** @param {Page} page */
function missingView(page) {
  page.entitle("No such page");
  return h(
    "div",
    { class: "heading" },
    h("h1", {}, "No such page"),
    h("a", { href: href("") }, "Go to the collection"),
  );
}

/** @param {Page} page */
function anyUnitView(page) {
  function view() {
    const unit = unitNamed(page.section);
    return unit && (page.id ? unitView : unitsView)(page, unit);
  }
  // The server may have a unit that the explorer does not know yet.
  return view() ?? later(options.then(() => !page.signal.aborted && (view() ?? missingView(page))));
}

function markSection() {
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("header nav a"))) {
    link.ariaCurrent = link.hash && parse(link.hash).section === page?.section ? "true" : null;
  }
}

function listUnits() {
  const links = offeredUnits().map(({ name, label }) => h("a", { href: href(name) }, label));
  document.getElementById("units")?.replaceChildren(...links);
  markSection();
}

function describeCollection() {
  options.then(listUnits);
  notices().then((notes) => document.getElementById("notices")?.replaceChildren(...notes));
}

/** Builds the view afresh from a collection that has changed, and keeps the reader's place in it. */
function showChange() {
  forgetNames();
  learnCollection();
  describeCollection();
  leave();
  open(parse(location.hash));
  arrive();
}

function show() {
  const route = parse(location.hash);
  leave();
  if (page?.section === route.section && page.id === route.id) page.follow(route.params);
  else open(route);
  arrive();
}

/** @param {Route} route */
function open(route) {
  const previous = page;
  previous?.close();
  page = new Page(route);
  page.entitle("");
  document.body.classList.toggle("home", route.section === "");
  markSection();
  fill(scope, scopeBar(page));
  keepLinksCurrent(page);
  const names = route.id ? [`${route.section}/${route.id}`, `${route.section}/*`] : [route.section];
  const view = names.map((name) => VIEWS.get(name)).find(Boolean) ?? anyUnitView;
  fill(main, view(page));
  if (previous) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

/** @param {Page} page */
function keepLinksCurrent(page) {
  page.watch(
    () => JSON.stringify(page.carried),
    () => rescopeLinks(page.carried),
  );
}

function askForKey() {
  removeEventListener("popstate", show);
  page?.close();
  fill(scope);
  fill(main, unlockView(new Page(parse(location.hash))));
  main.querySelector("input")?.focus();
}

/** @param {KeyboardEvent} event */
function focusSearch(event) {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  const inputs = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".search input"));
  [...inputs].find((input) => input.offsetParent)?.focus();
}

document.getElementById("search")?.append(search());
describeCollection();
workbench.then((known) => document.getElementById("to-workbench")?.toggleAttribute("hidden", !known?.enabled));
resumeJobs();
collectionEvents.addEventListener("change", showChange);
if (key) document.querySelector("footer")?.append(" ", forgetButton());
lockedOut.then(askForKey);
addEventListener("popstate", show);
addEventListener("keydown", focusSearch);
show();
