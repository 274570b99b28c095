// Lotka's law: how many authors have how many articles.

import { rowsOf } from "../lib/api.js";
import { counted, number, percentage } from "../lib/format.js";
import { empty } from "../parts/region.js";
import { caption, panel, strong } from "./panel.js";
import { dots, legend, line, plot } from "./plot.js";
import { logarithmic } from "./scales.js";

/** @import { Point } from "./plot.js" */
/** @import { Lotka } from "./types.js" */

/** @param {Lotka} list */
function describeFit({ meta: { fit, population } }) {
  if (!fit) return "Every author has the same number of articles, so no line can be fitted.";
  return [
    `The line fitted to ${counted(population, "author")} has `,
    strong(`exponent ${number(fit.beta, 2)}`),
    fit.r_squared !== null && ` (R² ${number(fit.r_squared, 2)})`,
    ". By Lotka's law it is 2: authors with n articles are 1/n² as many as those with one.",
  ];
}

/** @param {import("../lib/route.js").Page} page */
export function lotkaPanel(page) {
  return panel(page, { title: "Lotka's law", route: "lotka" }, async (/** @type {Lotka} */ list, address, signal) => {
    if (list.meta.count === 0) return empty("None of these articles has an author.");
    const { fit, population } = list.meta;
    const rows = await rowsOf(list, address, signal);
    const axes = {
      x: logarithmic(rows[rows.length - 1].articles),
      y: logarithmic(Math.max(...rows.map((row) => row.authors))),
    };
    /** @type {(key: "share" | "fitted_share" | "theoretical_share") => Point[]} */
    const points = (key) => rows.map((row) => [row.articles, population * (row[key] ?? 0)]);
    const marks = [
      fit && [line(axes, points("theoretical_share"), "theory"), line(axes, points("fitted_share"), "series-1")],
      dots(axes, points("share")),
    ];
    const stops = rows.map(({ articles, authors, share }) => ({
      x: articles,
      text: `${counted(articles, "article")}: ${counted(authors, "author")}, ${percentage(share)} of all`,
    }));
    const key =
      fit &&
      legend([
        { kind: "series-0", label: "Observed" },
        { kind: "stroke series-1", label: "Fitted" },
        { kind: "stroke theory", label: "Lotka's law" },
      ]);
    const labels = { title: "Authors (log scale)", across: "Articles written (log scale)" };
    return [caption(describeFit(list)), plot(axes, { ...labels, marks, stops, start: 0, key })];
  });
}
