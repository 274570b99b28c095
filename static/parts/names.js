// The names that go with ids. A bad id is given back as it is: the request that uses it reports the fault.

import { api, get } from "../lib/api.js";
import { LANGUAGES } from "../lib/format.js";
import { SOURCE_FILTER, allSources } from "../lib/sources.js";
import { categoriesLike } from "../lib/suggestions.js";
import { CATEGORIES, ORGANIZATIONS, filterNamed, inWords, nameIn, unitOf } from "../lib/units.js";
import { options } from "./notices.js";

/** @import { Condition } from "../lib/scope.js" */
/** @import { Unit } from "../lib/units.js" */

/** By address, since every part of every page names the scope. @type {Map<string, Promise<string>>} */
const names = new Map();

export function forgetNames() {
  names.clear();
}

/**
 * @param {Unit} unit
 * @param {string} id
 */
async function lookUp(unit, id) {
  // They say which authors are in doubt.
  await options;
  // A parent may have no article of its own.
  const descendants = unit === ORGANIZATIONS || null;
  if (unit !== CATEGORIES) return nameIn(unit, await get(api([unit.name, id], { descendants })));
  const { named } = await categoriesLike(id);
  return (named.length === 1 && named[0].name) || id;
}

/**
 * @param {Unit} unit
 * @param {string} id
 */
export async function nameOf(unit, id) {
  return id && remembered(unit.name, id, () => lookUp(unit, id));
}

/**
 * @param {string} list
 * @param {string} id
 * @param {() => Promise<string>} ask
 */
function remembered(list, id, ask) {
  const key = api([list, id]);
  const name = names.get(key) ?? ask();
  names.set(key, name);
  return name.catch((error) => {
    if (error.status !== 404) names.delete(key);
    return id;
  });
}

/** @param {Condition} condition */
export async function nameOfValue({ filter, id }) {
  await options;
  const unit = unitOf(filter);
  if (unit) return nameOf(unit, id);
  if (filter === SOURCE_FILTER.name) {
    return remembered("sources", id, async () => (await allSources()).find((one) => one.id === id)?.name ?? id);
  }
  const { values } = filterNamed(filter);
  const name = values?.find((value) => value.id === id)?.name;
  // The options name only the values that some article has.
  return (
    name ?? (filter === "language" && /^[a-z]{2}$/.test(id) ? String(LANGUAGES.of(id)) : values ? inWords(id) : id)
  );
}
