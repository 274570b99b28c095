// Where an author stands among the world's.

import { get } from "../lib/api.js";
import { h, later } from "../lib/dom.js";
import { counted, number, spelledOut } from "../lib/format.js";
import { requireReady } from "../lib/impact.js";
import { WORLD_METRICS, topPercent, worldOf } from "../lib/world.js";
import { caption, strong } from "../statistics/panel.js";
import { figures } from "./lists.js";
import { collection } from "./notices.js";
import { empty, note, region, section } from "./region.js";

/** @import { Author, InWorld, Standing, WorldFigures } from "../lib/types.js" */

/** So many tie on 0 or 1 that their shared rank would put most of the world in its top tenth. */
const LEAST_PLACED = 2;
const WORDS = {
  publications: { label: "By articles", of: (/** @type {number} */ n) => counted(n, "article") },
  citations: { label: "By citations", of: (/** @type {number} */ n) => counted(n, "citation") },
  h_index: { label: "By h-index", of: (/** @type {number} */ n) => `h-index ${number(n)}` },
};

/**
 * @param {import("../lib/route.js").Page} page
 * @param {{subject: Author, address: string, signal: AbortSignal}} held With no scope.
 */
export function standing(page, held) {
  /** @param {boolean} isStored */
  function content(isStored) {
    /** @type {(address: string, signal: AbortSignal) => Promise<import("../lib/dom.js").Child>} */
    async function load(address, signal) {
      /** @type {Author} */
      const author = held.subject.world ? held.subject : await get(address, signal);
      if (author.world) return places(author.world, /** @type {WorldFigures} */ (author), isStored);
      // The server gives both once it has read the collection.
      requireReady([author.impact]);
      return empty("Their place in the world is not known.");
    }
    return section(
      "In the world",
      region(page, () => held.address, load, held.signal),
    );
  }
  const whole = collection.then((known) => known?.world && content(known.author_stats === "stored"));
  return h("div", {}, later(whole));
}

/**
 * @param {InWorld} world
 * @param {WorldFigures} here Their figures in the whole collection.
 * @param {boolean} isStored Whether those are the source's, and not the ones that were ranked.
 */
function places(world, here, isStored) {
  const { own, field } = world;
  const among = strong(`the ${counted(world.population, "author")} in the ${worldOf(world)}`);
  return [
    own
      ? caption("Their own figures in the snapshot, among ", among, ".")
      : caption(
          "Where their articles in this whole collection would rank among ",
          among,
          ". Works that are not loaded do not count, so their true place may be higher.",
        ),
    world.note &&
      note(
        "The snapshot does not list this author among the world's top authors, whose works were loaded. The collection ",
        "may hold only what they wrote with those, so every figure on this page may be too low.",
      ),
    own ? tiles(own, own, true) : tiles(world, here, !isStored),
    field && [
      caption(
        "Within their main field, ",
        strong(field.name),
        `, which has ${counted(field.population, "author")}`,
        own ? ". This counts only their articles in this collection." : ".",
      ),
      tiles(field, here, !isStored),
    ],
    caption("Those who tie all get the best of their places, which flatters a common figure. No scope changes these."),
  ];
}

/**
 * @param {Standing} standing
 * @param {WorldFigures} values
 * @param {boolean} showsValues
 */
function tiles({ population, ranks, top_percent }, values, showsValues) {
  const tile = (/** @type {keyof WorldFigures} */ key) => {
    const { label, of } = WORDS[key];
    if (values[key] < LEAST_PLACED) return { label, value: "–", detail: `${of(values[key])}: too low to place` };
    const [figure, top] = [showsValues && of(values[key]), topPercent(top_percent[key])];
    const isLow = ranks[key] - 1 > population / 2;
    const place = isLow ? `${top}: most authors have more` : `rank ${number(ranks[key])}`;
    return { label, value: isLow ? "Lower half" : spelledOut(top), detail: figure ? `${figure}, ${place}` : place };
  };
  return figures(WORLD_METRICS.map(tile), "standing");
}
