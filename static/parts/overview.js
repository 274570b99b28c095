// The totals of some articles, at the head of a page. With no article, the rest of the page is not shown.

import { api, get } from "../lib/api.js";
import { set } from "../lib/dom.js";
import { isNarrowed } from "../lib/scope.js";
import { impactSection } from "./impact.js";
import { hasImpact, world } from "./notices.js";
import { empty, nothingLoaded, region } from "./region.js";
import { describeScope } from "./scope.js";
import { AS_JSON, source } from "./source.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Overview } from "../lib/types.js" */

/**
 * @param {import("../lib/route.js").Page} page
 * @param {() => import("../lib/scope.js").Scope} scope
 * @param {(totals: Overview, scope: string) => Child | Promise<Child>} draw
 * @param {{withImpact?: boolean}} [about] That of the whole collection is shown only if there is a world to
 *   measure it against.
 */
export function overview(page, scope, draw, { withImpact = false } = {}) {
  const hasIntervals = () => withImpact && isNarrowed(scope());
  const address = () =>
    api(["stats", "overview"], { ...scope(), ...page.pick("as_of"), intervals: hasIntervals() || null });
  const element = region(page, address, async (address, signal) => {
    /** @type {[Overview, string]} */
    const [totals, described] = await Promise.all([get(address, signal), describeScope(scope())]);
    if (totals.articles === 0) return isNarrowed(scope()) ? empty(`There are no ${described}.`) : nothingLoaded();
    return [
      await draw(totals, described),
      source(address, AS_JSON),
      (hasIntervals() || (withImpact && (await world))) &&
        (await hasImpact) &&
        impactSection(page, { subject: totals, address, signal }, totals.articles, { isScope: true }),
    ];
  });
  return set(element, { class: "region leading" });
}
