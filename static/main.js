// Shows the view that the address names.

import { lockedOut } from "./lib/api.js";
import { fill, h } from "./lib/dom.js";
import { key } from "./lib/key.js";
import { arrive, leave } from "./lib/place.js";
import { Page, parse } from "./lib/route.js";
import { notices } from "./parts/notices.js";
import { search } from "./parts/search.js";
import { articleView } from "./views/article.js";
import { articlesView } from "./views/articles.js";
import { authorView } from "./views/author.js";
import { homeView } from "./views/home.js";
import { categoriesView, categoryView, journalView, journalsView } from "./views/journals-and-categories.js";
import { pathView } from "./views/path.js";
import { statisticsView } from "./views/statistics.js";
import { forgetButton, unlockView } from "./views/unlock.js";

/** @import { Child } from "./lib/dom.js" */
/** @import { Route } from "./lib/route.js" */

/** @type {Map<string, (page: Page) => Child>} */
const VIEWS = new Map(
  Object.entries({
    "": homeView,
    "authors/*": authorView,
    articles: articlesView,
    "articles/*": articleView,
    journals: journalsView,
    "journals/*": journalView,
    categories: categoriesView,
    "categories/*": categoryView,
    statistics: statisticsView,
    path: pathView,
  }),
);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Page | undefined} */
let page;

/** @param {Page} page */
function missingView(page) {
  page.entitle("No such page");
  return h("div", { class: "heading" }, h("h1", {}, "No such page"), h("a", { href: "#/" }, "Go to the collection"));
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
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#/${route.section}` ? "true" : null;
  }
  const view = VIEWS.get(route.id ? `${route.section}/*` : route.section) ?? missingView;
  fill(main, view(page));
  if (previous) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

function askForKey() {
  removeEventListener("popstate", show);
  page?.close();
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
notices().then((notes) => document.getElementById("notices")?.append(...notes));
if (key) document.querySelector("footer")?.append(" ", forgetButton());
lockedOut.then(askForKey);
addEventListener("popstate", show);
addEventListener("keydown", focusSearch);
show();
