// Callon's strategic diagram: the clusters of the keyword map, by their centrality and density.

import { rowsOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number, shortened } from "../lib/format.js";
import { href } from "../lib/route.js";
import { choice, controls } from "../parts/controls.js";
import { wideTable } from "../parts/lists.js";
import { caption, panel } from "../statistics/panel.js";
import { annotation, dots, plot, segment } from "../statistics/plot.js";
import { clusterColour, swatch } from "./colours.js";
import { noKeywords } from "./lacking.js";
import { clusterFields } from "./section.js";

/** @import { Page } from "../lib/route.js" */
/** @import { List } from "../lib/types.js" */
/** @import { Theme } from "./types.js" */

const QUADRANTS = {
  niche: { name: "Niche", central: false, dense: true },
  motor: { name: "Motor", central: true, dense: true },
  emerging_or_declining: { name: "Emerging or declining", central: false, dense: false },
  basic: { name: "Basic", central: true, dense: false },
};
const MOST_DRAWN = 20;
const UNITS = { keywords: "Authors' keywords", index_terms: "Index terms", terms: "Phrases of titles and abstracts" };

/**
 * Each theme's place from 0 to 1, by rank, with the median in the middle. So no two labels share a row.
 * @param {Theme[]} themes
 * @param {"centrality" | "density"} measure
 * @param {"central" | "dense"} side
 */
function places(themes, measure, side) {
  const ranked = themes.toSorted((a, b) => a[measure] - b[measure]);
  const halves = [false, true].map((high) => ranked.filter(({ quadrant }) => QUADRANTS[quadrant][side] === high));
  /** @type {(half: Theme[], high: number) => [Theme, number][]} */
  const spread = (half, high) => half.map((theme, at) => [theme, 0.06 + 0.44 * (high + (at + 0.5) / half.length)]);
  const all = new Map(halves.flatMap(spread));
  return (/** @type {Theme} */ theme) => Number(all.get(theme));
}

/** @param {Theme[]} themes */
function diagram(themes) {
  const plain = { at: (/** @type {number} */ value) => value, ticks: [], label: String };
  const axes = { x: plain, y: plain };
  const [x, y] = [places(themes, "centrality", "central"), places(themes, "density", "dense")];
  const most = Math.max(...themes.map(({ articles }) => articles));
  /** @param {Theme} theme */
  const radius = (theme) => 4 + 15 * Math.sqrt(theme.articles / most);
  const circles = themes.map((theme) => {
    const [circle] = dots(axes, [[x(theme), y(theme)]], "", radius(theme));
    circle.style.setProperty("--mark", clusterColour(theme.community));
    return circle;
  });
  const names = themes.map((theme) => {
    /** @type {(text: string, kind: string, toRight: boolean) => SVGElement} */
    const name = (text, kind, toRight) =>
      annotation(axes, [x(theme), y(theme)], text, {
        kind: `name ${kind} ${toRight ? "start" : "end"}`,
        dx: (toRight ? 1 : -1) * (radius(theme) + 4),
      });
    // Where there is room, a name runs away from the median, and so stays in its quadrant.
    const isInner = Math.abs(x(theme) - 0.5) < 0.17;
    return [
      name(shortened(theme.terms.slice(0, 2).join(", "), 34), "long", x(theme) < 0.5 !== isInner),
      name(shortened(theme.terms[0], 20), "short", x(theme) < 0.5),
    ];
  });
  const corners = Object.values(QUADRANTS).map(({ name, central, dense }) =>
    annotation(axes, [Number(central), Number(dense)], name, {
      kind: `corner ${central ? "end" : "start"}`,
      dx: central ? -8 : 8,
      dy: dense ? 17 : -8,
    }),
  );
  const medians = [
    segment(
      axes,
      [
        [0.5, 0],
        [0.5, 1],
      ],
      "median",
      1,
    ),
    segment(
      axes,
      [
        [0, 0.5],
        [1, 0.5],
      ],
      "median",
      1,
    ),
  ];
  const stops = themes
    .map((theme) => ({
      x: x(theme),
      y: y(theme),
      text: `${theme.label}: ${QUADRANTS[theme.quadrant].name.toLowerCase()}, ${counted(theme.articles, "article")}, centrality ${number(theme.centrality, 2)}, density ${number(theme.density, 2)}`,
    }))
    .sort((a, b) => a.y - b.y);
  const [title, across] = [
    "↑ Density, by rank: how closely a theme holds together",
    "Centrality, by rank: its ties to other themes →",
  ];
  return h("div", { class: "themes" }, plot(axes, { title, across, marks: [medians, corners, circles, names], stops }));
}

/** @param {Page} page */
export function themesSection(page) {
  const query = () => page.pick("unit", "max_nodes", "min_occurrences", "resolution");
  const fields = controls(choice(page, "unit", "Taken from", UNITS), clusterFields(page));
  return panel(
    page,
    { title: "Themes", route: "themes", query, fields },
    async (/** @type {List<Theme>} */ list, address, signal) => {
      if (list.meta.count === 0) return noKeywords(page, "These articles give no themes.");
      const themes = await rowsOf(list, address, signal);
      /** @param {Theme} theme */
      const onMap = ({ community, label }) =>
        h("a", { href: href("maps", "", { kind: "cooccurrence", ...query(), community }) }, label);
      return [
        caption(
          "Each circle is a cluster of the keyword map, sized by its articles. Motor themes are well developed and tied to the rest, ",
          "niche themes developed but apart, and basic themes shared but loose. The lines are the medians.",
          themes.length > MOST_DRAWN && ` The ${MOST_DRAWN} largest of ${number(themes.length)} are drawn.`,
        ),
        diagram(themes.slice(0, MOST_DRAWN)),
        wideTable("Themes", themes, [
          { label: "Theme", class: "name", cell: (theme) => [swatch(theme.community), onMap(theme)] },
          { label: "Kind", cell: ({ quadrant }) => QUADRANTS[quadrant].name },
          { label: "Keywords", class: "number", cell: ({ keywords }) => number(keywords) },
          { label: "Articles", class: "number", cell: ({ articles }) => number(articles) },
          { label: "Centrality", class: "number", cell: ({ centrality }) => number(centrality, 2) },
          { label: "Density", class: "number", cell: ({ density }) => number(density, 2) },
        ]),
      ];
    },
  );
}
