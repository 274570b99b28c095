// What "the world" is on this server, and the field that chooses between it and the collection.

import { h, later } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { dateOf, keptPercent, worldOf } from "../lib/world.js";
import { caption, strong } from "../statistics/panel.js";
import { choice } from "./controls.js";
import { collection, world } from "./notices.js";
import { note } from "./region.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Query, World } from "../lib/types.js" */

const SOURCES = { openalex: "OpenAlex", inspire: "INSPIRE-HEP", classic: "a set of tables" };
const COUNTS = {
  reported: "",
  references: " Its citations are counted from its own works' references.",
  references_without_self: " Its citations are counted from its own works' references, without self-citations.",
};
const BYTE_UNITS = ["bytes", "kB", "MB", "GB", "TB"];

/**
 * Absent with no world, unless the address asks for one: the field is then the way back.
 * @param {Page} page
 * @param {string} name
 * @param {string} label
 * @param {() => Query} [also] What else a change sets.
 */
export function worldField(page, name, label, also) {
  const holder = h("div", { class: "fields" });
  /** @param {World | null} known */
  function offer(known) {
    const options = { collection: "This collection", world: `The ${worldOf(known)}` };
    page.watch(
      () => String(Boolean(known || page.get(name))),
      (wanted) => wanted === "true" && !holder.firstChild && holder.append(choice(page, name, label, options, also)),
    );
    return holder;
  }
  return later(world.then(offer));
}

/** @param {number} bytes */
function size(bytes) {
  const power = Math.min(Math.floor(Math.log10(bytes || 1) / 3), BYTE_UNITS.length - 1);
  return `${number(bytes / 1000 ** power, power && 1)} ${BYTE_UNITS[power]}`;
}

/** Names the snapshot, and says how much of it the collection holds. */
export async function aboutWorld() {
  const totals = await collection;
  if (!totals?.world) return null;
  const { source, works, authors, bytes, synthetic, citations, works_loaded } = totals.world;
  return h(
    "div",
    { class: "about-world" },
    caption(
      "“The world” here is ",
      strong(`${synthetic ? "a synthetic" : "a"} snapshot of ${SOURCES[source]}, dated ${dateOf(totals.world)}`),
      `: ${counted(works, "work")} by ${counted(authors, "author")}, in ${size(bytes)}.`,
      COUNTS[citations],
    ),
    works_loaded && keptWorks(totals.world, totals.articles),
  );
}

/**
 * @param {World} world
 * @param {number} articles Those of the collection.
 */
function keptWorks(world, articles) {
  const { kept_authors, kept_works, organizations, countries } = world;
  const others = [
    organizations.length > 0 && counted(organizations.length, "chosen organisation"),
    countries.length > 0 && counted(countries.length, "chosen country", "chosen countries"),
  ].filter(Boolean);
  return note(
    articles > kept_works ? "Beside its other articles, this collection holds" : "This collection holds only",
    ` the works of the world's top ${keptPercent(world)}% (${counted(kept_authors, "author")})`,
    others.length > 0 && ` and of ${others.join(" and ")}`,
    ". Their co-authors' figures are partial, and the collection's totals and averages are not the world's.",
  );
}
