// A map's colours: by cluster, or along a scale of mean years or of impact.

import { h } from "../lib/dom.js";
import { COLOURS, GREY } from "../network/model.js";

/** @import { Dot, Model } from "../network/model.js" */
/** @typedef {{title: string, ramp: string[], low: number, high: number, value: (dot: Dot) => number | null | undefined}} Scale */

export const COLOURINGS = { cluster: "Cluster", year: "Mean year", impact: "Impact" };

const CLUSTERS = [
  ...COLOURS,
  ...["#e3bf2f", "#7fb5e6", "#f08f7a", "#7cc576", "#b99be0", "#1f7a7a", "#a8326e", "#c9a77c", "#5b7d2a", "#f0a8cf"],
];
export const COLOURED_CLUSTERS = CLUSTERS.length;
/** It grows lighter all the way, so it keeps its order in grey and to the colour-blind. */
const OLD_TO_NEW = ["#6a3fb0", "#3a70b8", "#22979b", "#5cc063", "#f2d729"];
const LOW_TO_HIGH = ["#2f62b5", "#7fb0dc", "#e3cf8f", "#ea8a48", "#c22f35"];
/** The share at each end that lies off the scale of years, so that one old outlier does not flatten it. */
const OUTLIERS = 0.05;
const LEGEND_STEPS = 40;

/** @param {number} community */
export function clusterColour(community) {
  return CLUSTERS[community] ?? GREY;
}

/** @param {number} community */
export function swatch(community) {
  const element = h("span", { class: "swatch" });
  element.style.background = clusterColour(community);
  return element;
}

/**
 * @param {string} from Like `to`, as `#rrggbb`.
 * @param {string} to
 * @param {number} share
 */
function mix(from, to, share) {
  const [a, b] = [parseInt(from.slice(1), 16), parseInt(to.slice(1), 16)];
  const channel = (/** @type {number} */ shift) =>
    Math.round((1 - share) * ((a >> shift) & 255) + share * ((b >> shift) & 255)) << shift;
  return `#${(channel(16) | channel(8) | channel(0)).toString(16).padStart(6, "0")}`;
}

/**
 * @param {string[]} ramp
 * @param {number} share
 */
function along(ramp, share) {
  const place = Math.min(Math.max(share, 0), 1) * (ramp.length - 1);
  return mix(ramp[Math.floor(place)], ramp[Math.ceil(place)], place % 1);
}

/**
 * Undefined for clusters.
 * @param {string} colouring
 * @param {Model} model
 * @param {string} baseline
 * @returns {Scale | undefined}
 */
export function scaleOf(colouring, { dots }, baseline) {
  const whose = /^(reference|cited_)/.test(dots[0].type) ? "citing articles" : "articles";
  if (colouring === "impact") {
    const average = `${baseline === "world" ? "the world" : "this collection"}'s average`;
    const title = `Impact${dots[0].type === "article" ? "" : ` of its ${whose}`} (1 is ${average})`;
    return { title, ramp: LOW_TO_HIGH, low: 0, high: 2, value: (dot) => dot.avg_ncs };
  }
  if (colouring !== "year") return undefined;
  const years = dots.flatMap((dot) => dot.avg_year ?? []).sort((a, b) => a - b);
  const cut = Math.floor(OUTLIERS * years.length);
  const low = Math.floor(years[cut]);
  const high = Math.max(Math.ceil(years[years.length - 1 - cut]), low + 1);
  const title = dots[0].type === "article" ? "Year" : `Mean year of its ${whose}`;
  return { title, ramp: OLD_TO_NEW, low, high, value: (dot) => dot.avg_year };
}

/**
 * A link takes the colour halfway between those of its ends.
 * @param {Model} model
 * @param {Scale | undefined} scale
 */
export function colourIn({ dots, links }, scale) {
  for (const dot of dots) {
    const value = scale?.value(dot);
    if (!scale) dot.colour = clusterColour(dot.community);
    else dot.colour = value == null ? GREY : along(scale.ramp, (value - scale.low) / (scale.high - scale.low));
  }
  for (const link of links) {
    const [a, b] = link.ends;
    link.colour = a.colour === b.colour ? a.colour : mix(a.colour, b.colour, 0.5);
  }
}

/**
 * @param {Scale} scale
 * @param {Model} model
 */
export function scaleLegend({ title, ramp, low, high, value }, { dots }) {
  const values = dots.flatMap((dot) => value(dot) ?? []);
  if (values.length === 0) return h("div", { class: "scale" }, `${title}: not known for any, so all are grey.`);
  const steps = Array.from({ length: LEGEND_STEPS }, (_, step) => {
    const element = h("span");
    element.style.background = along(ramp, step / (LEGEND_STEPS - 1));
    return element;
  });
  const ticks = [
    `${values.some((one) => one < low) ? "≤ " : ""}${low}`,
    String((low + high) / 2),
    `${values.some((one) => one > high) ? "≥ " : ""}${high}`,
  ].map((text) => h("span", {}, text));
  return h(
    "div",
    { class: "scale" },
    h("span", {}, `${title}${values.length < dots.length ? ". Grey: not known" : ""}`),
    h("div", {}, h("div", { class: "ramp" }, steps), h("div", { class: "ticks" }, ticks)),
  );
}
