// The maps of the collection, or of the articles in a scope, and the analyses that go with them.

import { h } from "../lib/dom.js";
import { mainPathSection } from "../maps/main-path.js";
import { referencesSection } from "../maps/references.js";
import { mapSection } from "../maps/section.js";
import { themesSection } from "../maps/themes.js";
import { trendsSection } from "../maps/trends.js";
import { tabbed } from "../parts/region.js";

/** @import { Page } from "../lib/route.js" */

const PARTS = [
  { id: "", name: "Map", draw: mapSection },
  { id: "trends", name: "Trends", draw: trendsSection },
  { id: "themes", name: "Themes", draw: themesSection },
  { id: "references", name: "References", draw: referencesSection },
  { id: "main-path", name: "Main path", draw: mainPathSection },
];

/**
 * @param {Page} page
 * @param {(typeof PARTS)[number]} part
 */
function mapsView(page, part) {
  page.entitle(part.id ? part.name : "Maps");
  return h("div", { class: "statistics maps" }, tabbed(page, "Maps", PARTS), part.draw(page));
}

/** By their addresses. */
export const MAP_VIEWS = Object.fromEntries(
  PARTS.map((part) => [part.id ? `maps/${part.id}` : "maps", (/** @type {Page} */ page) => mapsView(page, part)]),
);
