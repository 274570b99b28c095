// Takes a source out of the collection.

import { withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { removing } from "../lib/scope.js";
import { loadReport } from "../sources/load-report.js";
import { request, rowButton } from "./requests.js";

/**
 * @param {import("../lib/route.js").Page} page
 * @param {import("../lib/types.js").Source} source
 */
export function removeButton(page, { id, name, articles, only_here: own }) {
  const shared = articles - own;
  /** Neither the scope nor the page may go on naming it. */
  function leave() {
    if (page.signal.aborted) return;
    const conditions = [id, name].flatMap((id) => [false, true].map((leftOut) => ({ filter: "source", id, leftOut })));
    const scope = conditions.reduce((scope, one) => ({ ...scope, ...removing(scope, one) }), page.scope);
    history.replaceState(history.state, "", withQuery(href("sources"), scope));
  }
  return rowButton("Remove", name, {
    title: `Remove “${name}”`,
    start: request("DELETE", ["sources", id]),
    confirm: "Remove the source",
    leave,
    describe: (report) => [
      loadReport(report),
      report.outcome === "dry_run" &&
        h(
          "p",
          { class: "aside" },
          shared > 0 &&
            `Other sources also have ${number(shared)} of its ${counted(articles, "article")}, which would stay. `,
          "To get the source back, you would need its files.",
        ),
    ],
  });
}
