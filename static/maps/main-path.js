// The main path: the chain of citations that most routes from old work to new pass through.

import { rowsOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number, percentage, shortened } from "../lib/format.js";
import { href } from "../lib/route.js";
import { wideTable } from "../parts/lists.js";
import { caption, panel, strong } from "../statistics/panel.js";
import { annotation, dots, plot, segment } from "../statistics/plot.js";
import { named, spanning } from "../statistics/scales.js";
import { noReferences } from "./lacking.js";

/** @import { MainPath, Step } from "./types.js" */

/** @param {Step} step */
function nameOf({ first_author: author, title, id, year }) {
  return `${shortened(author || title || id, 18)}, ${year ?? "no year"}`;
}

/** @param {Step[]} steps The oldest first. */
function chain(steps) {
  const known = steps.flatMap(({ year }) => year ?? []);
  if (known.length === 0) return null;
  const axes = { x: spanning(known), y: named(steps.map(nameOf).reverse()) };
  let year = known[0];
  /** An undated article is drawn under the one before it. @type {[number, number][]} */
  const points = steps.map((step, at) => [(year = step.year ?? year), steps.length - 1 - at]);
  const most = Math.max(...steps.map((step) => step.local_citations), 1);
  const links = steps
    .slice(1)
    .map((step, at) => segment(axes, [points[at], points[at + 1]], "faint", 1.5 + 9 * (step.path_share ?? 0)));
  const circles = steps.map((step, at) => dots(axes, [points[at]], "", 4 + 7 * Math.sqrt(step.local_citations / most)));
  const titles = steps.map(({ title }, at) => {
    const isEarly = axes.x.at(points[at][0]) < 0.5;
    return annotation(axes, points[at], shortened(title, 52), {
      kind: `long ${isEarly ? "start" : "end"}`,
      // Clear of the line, which runs down to the right.
      dx: isEarly ? 16 : -16,
      dy: isEarly ? -2 : 11,
    });
  });
  const stops = steps.map((step, at) => ({
    x: points[at][0],
    y: points[at][1],
    text: `${nameOf(step)}: ${step.title}`,
  }));
  const title =
    "Each article cites the one above. Circles are sized by citations from these articles, and lines by their share of routes";
  return h(
    "div",
    { class: "rows main-path" },
    plot(axes, { title, marks: [links, circles, titles], stops: stops.reverse() }),
  );
}

/** @param {import("../lib/route.js").Page} page */
export function mainPathSection(page) {
  return panel(
    page,
    { title: "Main path", route: ["main-path"] },
    async (/** @type {MainPath} */ list, address, signal) => {
      const { count, citation_links: links, broken_citations: broken } = list.meta;
      if (count === 0) return noReferences(page, "None of these articles is known to cite another of them.");
      const steps = await rowsOf(list, address, signal);
      return [
        caption(
          `Of all routes from older to newer work along ${counted(links, "citation")} among these articles, this chain of `,
          strong(counted(count, "article")),
          " carries the most.",
          broken > 0 && ` Left out: ${counted(broken, "citation")} that would close a circle.`,
        ),
        chain(steps),
        wideTable("Main path", steps, [
          {
            label: "Article",
            class: "name",
            cell: ({ id, title }) => h("a", { href: href("articles", id) }, title || id),
          },
          { label: "First author", class: "name", cell: (step) => step.first_author },
          { label: "Year", class: "number", cell: (step) => String(step.year ?? "–") },
          { label: "Citations", class: "number", cell: (step) => number(step.citations) },
          { label: "From these articles", class: "number", cell: (step) => number(step.local_citations) },
          {
            label: "Share of routes",
            class: "number",
            hint: "Of all routes, those that take the link from the article before",
            cell: (step) => percentage(step.path_share),
          },
        ]),
      ];
    },
  );
}
