// A map with its search, colours, side and table, kept in step with the address.

import { withQuery } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { number, words } from "../lib/format.js";
import { matchOf } from "../lib/suggestions.js";
import { isUpright } from "../network/model.js";
import { stage, withNeighbours } from "../network/stage.js";
import { articleList } from "../parts/articles.js";
import { combobox } from "../parts/combobox.js";
import { foldedTable } from "../parts/lists.js";
import { region } from "../parts/region.js";
import { COLOURINGS, colourIn, scaleLegend, scaleOf } from "./colours.js";
import { mapModel, reading, strength } from "./model.js";
import { clusterList, selection, selector } from "./side.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Dot, Model } from "../network/model.js" */
/** @import { Subject } from "./kinds.js" */
/** @import { Context, Selected } from "./side.js" */
/** @import { ScienceMap } from "./types.js" */

const MOST_SUGGESTED = 8;
/** A node that was searched for is shown among about this many. */
const NODES_IN_VIEW = 120;

/**
 * @param {Model} model
 * @param {(dot: Dot) => void} choose
 */
function finder({ dots, describe }, choose) {
  const fold = (/** @type {string} */ text) => ` ${words(text).join(" ")}`;
  /** @type {string[] | undefined} */
  let names;
  const { input, element } = combobox({
    attributes: { type: "search", placeholder: "Find on the map", "aria-label": "Find on the map" },
    async suggest(text) {
      const all = (names ??= dots.map(({ label }) => fold(label)));
      const [sought, whole] = [words(text), fold(text)];
      const matching = dots
        .map((dot, at) => ({ dot, name: all[at] }))
        .filter(({ name }) => sought.every((word) => name.includes(` ${word}`)))
        .sort((a, b) => Number(b.name === whole) - Number(a.name === whole));
      const found = matching.slice(0, MOST_SUGGESTED).map(({ dot }) => ({
        value: dot.id,
        label: dot.label,
        detail: describe(dot)[1],
        match: matchOf(text, dot.label),
      }));
      return { found };
    },
    choose({ value }) {
      input.value = "";
      choose(/** @type {Dot} */ (dots.find((dot) => dot.id === value)));
    },
  });
  return h("div", { class: "find" }, element);
}

/** @param {Context} context */
function nodeTable(context) {
  return foldedTable("The map as a table", context.model.dots, [
    { label: "Name", class: "name", cell: (dot) => selector(dot, context, dot.label) },
    { label: "Cluster", class: "number", cell: (dot) => number(dot.community + 1) },
    { label: "Articles", class: "number", cell: (dot) => number(dot.occurrences) },
    { label: "Links", class: "number", cell: (dot) => number(dot.links.length) },
    { label: "Link strength", class: "number", cell: (dot) => strength(dot.link_strength ?? 0) },
    { label: "Mean year", class: "number", cell: (dot) => dot.avg_year?.toFixed(1) ?? "–" },
    { label: "Mean citations", class: "number", cell: (dot) => number(dot.avg_citations, 1) },
    { label: "Impact", class: "number", cell: (dot) => number(dot.avg_ncs, 2) },
  ]);
}

/**
 * @param {Page} page
 * @param {{map: ScienceMap, subject: Subject, address: string, scope: string}} about
 * @param {AbortSignal} signal
 */
export function mapPanel(page, { map, subject, address, scope }, signal) {
  const model = mapModel(map, subject, isUpright());
  const { dots, lines } = model;
  const picture = stage(model, select, signal);
  const [side, legend] = [h("div", { class: "side" }), h("div", { class: "legend" })];
  /** @type {Context} */
  const context = { model, clusters: map.graph.clusters, many: subject.many, select: selectByButton };
  let listing = new AbortController();

  /** @param {Selected} [item] */
  function select(item) {
    page.set({ node: null, community: null, ...(item && naming(item)) }, "replaceState");
    if (item) side.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** The button may be replaced by what it selects, which then takes the focus. @param {Selected} [item] */
  function selectByButton(item) {
    select(item);
    if (item && "radius" in item) picture.drawing.camera.reveal(item);
    /** @type {HTMLElement | null} */ (side.querySelector(".pair"))?.focus({ preventScroll: true });
  }

  function close() {
    select();
    picture.focus();
  }

  /** @returns {Selected | undefined} */
  function selected() {
    const [first, second] = page.all("node");
    const dot = dots.find(({ id }) => id === first);
    if (!second) return dot ?? context.clusters.find(({ community }) => String(community) === page.get("community"));
    return dot?.links.find(({ source, target }) => target === second || (!map.directed && source === second));
  }

  /** @param {Selected} item */
  function partsOf(item) {
    if (!("terms" in item)) return withNeighbours(item);
    const isMember = (/** @type {Dot} */ dot) => dot.community === item.community;
    return [...dots.filter(isMember), ...lines.filter(({ ends }) => ends.every(isMember))];
  }

  function show() {
    listing.abort();
    listing = new AbortController();
    const item = selected();
    picture.select(item ? partsOf(item) : []);
    if (!item) return void fill(side, clusterList(context));
    const articles = withQuery(address.replace(/\?|$/, "/articles$&"), { ...naming(item), limit: 10 });
    const list = region(page, () => articles, articleList, AbortSignal.any([listing.signal, signal]));
    fill(side, selection(item, context, close), list).scrollTo(0, 0);
  }

  const buttons = Object.entries(COLOURINGS).map(([value, label]) =>
    h("button", { value, onclick: () => page.set({ colour: value === "cluster" ? null : value }) }, label),
  );

  /** @param {string} colouring */
  function recolour(colouring) {
    const scale = scaleOf(colouring, model, page.get("baseline"));
    colourIn(model, scale);
    picture.drawing.repaint();
    fill(legend, scale && scaleLegend(scale, model));
    side.classList.toggle("uncoloured", Boolean(scale));
    for (const button of buttons) button.ariaPressed = String(button.value === (scale ? colouring : "cluster"));
  }

  /** @param {Dot} dot */
  function find(dot) {
    picture.drawing.camera.approach(dot, Math.sqrt(dots.length / NODES_IN_VIEW));
    select(dot);
  }

  /** From anywhere but a field, since in some browsers a click gives a button no focus. @param {KeyboardEvent} event */
  function escape({ key, target }) {
    if (key !== "Escape" || target instanceof HTMLInputElement) return;
    if (side.contains(document.activeElement)) close();
    else select();
  }

  page.watch(() => page.get("colour"), recolour, signal);
  page.watch(() => JSON.stringify([page.all("node"), page.get("community")]), show, signal);
  addEventListener("keydown", escape, { signal });
  const colours = h("div", { class: "colourings", role: "group", "aria-label": "Colour by" }, "Colour by", buttons);
  return [
    h(
      "div",
      { class: "network map" },
      h("div", { class: "tools" }, finder(model, find), colours, legend),
      picture.element,
      side,
    ),
    h(
      "p",
      { class: "aside" },
      [`Drawn from ${scope}.`, ...reading(model, subject)].join(" "),
      page.get("baseline") === "world" && " Impact is measured against the world, for the articles that it can score.",
      page.get("normalize_by") === "year" && " Impact ignores fields.",
      " Click a circle, a line or a cluster for the articles behind it. Drag to pan; pinch or Ctrl + scroll to zoom.",
    ),
    nodeTable(context),
  ];
}

/** As both the address and the API name it. @param {Selected} item */
function naming(item) {
  if ("terms" in item) return { community: item.community };
  return { node: "ends" in item ? [item.source, item.target] : item.id };
}
