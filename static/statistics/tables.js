// Countries and keywords, as tables with bars.

import { h, joined } from "../lib/dom.js";
import { counted, number, percentage } from "../lib/format.js";
import { href } from "../lib/route.js";
import { COUNTRIES, KEYWORDS } from "../lib/units.js";
import { choice, controls } from "../parts/controls.js";
import { table } from "../parts/lists.js";
import { empty } from "../parts/region.js";
import { unitLink } from "../parts/unit-link.js";
import { TABLE_PAGE, barred, caption, lacking, panel } from "./panel.js";
import { legend } from "./plot.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Countries, Keywords } from "./types.js" */

const FIELDS = { keywords: "Authors' keywords", index_terms: "Index terms", title: "Words of titles" };
const UNITS = { keywords: "author keyword", index_terms: "index term", title: "title word" };

/** @param {Page} page */
export function countriesPanel(page) {
  const about = { title: "Countries", route: "countries", query: () => ({ limit: TABLE_PAGE }) };
  return panel(page, about, (/** @type {Countries} */ list, address, signal) => {
    if (list.meta.count === 0) return empty("None of these articles has an address with a country.");
    const most = list.results[0].articles;
    const unplaced = list.meta.authorships_without_country;
    return [
      caption(
        "An article counts once for each of its countries. An authorship is one author's place on one article.",
        lacking(list.meta.articles_without_country, "country"),
        unplaced > 0 && ` ${counted(unplaced, "authorship has", "authorships have")} no country.`,
      ),
      table({ list, address, signal }, [
        { label: "Country", cell: ({ code, name }) => unitLink(COUNTRIES, { id: code, name }) },
        {
          label: "Articles",
          class: "number chosen",
          cell: (row) => barred([row.single_country_articles, row.multi_country_articles], most),
        },
        { label: "With others", class: "number minor", cell: (row) => number(row.multi_country_articles) },
        { label: "Authorships", class: "number", cell: (row) => number(row.authorships) },
      ]),
      legend([
        { kind: "series-0", label: "This country alone" },
        { kind: "series-1", label: "With other countries" },
      ]),
    ];
  });
}

/** @param {Page} page */
export function keywordsPanel(page) {
  const about = {
    title: "Keywords",
    route: "keywords",
    query: () => ({ ...page.pick("field"), limit: TABLE_PAGE }),
    fields: controls(choice(page, "field", "Taken from", FIELDS)),
  };
  return panel(page, about, (/** @type {Keywords} */ list, address, signal) => {
    const { count, field, articles_without_keyword: undescribed } = list.meta;
    if (count === 0) {
      // Some sources give only index terms.
      const others = Object.entries(FIELDS).filter(([other]) => other !== field && other !== "keywords");
      const buttons = others.map(([other, label]) =>
        h("button", { class: "plain", onclick: () => page.set({ field: other }) }, `Use ${label.toLowerCase()}`),
      );
      return empty(`None of these articles has any ${UNITS[field]}. `, joined(buttons, " "));
    }
    const most = list.results[0].articles;
    /** @param {string} name */
    const link = (name) =>
      field === "title"
        ? h("a", { href: href("articles", "", { q: name }) }, name)
        : unitLink(KEYWORDS, { id: name.toLowerCase(), name });
    return [
      caption(`${counted(count, UNITS[field])}, whatever their case.`, lacking(undescribed, UNITS[field])),
      table({ list, address, signal }, [
        { label: "Keyword", cell: ({ keyword }) => link(keyword) },
        { label: "Articles", class: "number chosen", cell: ({ articles }) => barred([articles], most) },
        { label: "Share", class: "number", cell: ({ share }) => percentage(share) },
      ]),
    ];
  });
}
