// The map that the address names, with the fields that choose it.

import { api, get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { CELLS } from "../lib/scope.js";
import { choice, controls, labelled, numberField } from "../parts/controls.js";
import { collection } from "../parts/notices.js";
import { asPictures } from "../parts/picture.js";
import { empty, note, nothingLoaded, region } from "../parts/region.js";
import { describeScope } from "../parts/scope.js";
import { source } from "../parts/source.js";
import { graphFiles } from "../network/sections.js";
import { figure } from "./figure.js";
import { KINDS, SUBJECTS, showing, subjectOf } from "./kinds.js";
import { lacks, noKeywords, noReferences } from "./lacking.js";
import { mapPanel } from "./panel.js";
import { spellings } from "./spellings.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Subject } from "./kinds.js" */
/** @import { ScienceMap } from "./types.js" */

const VOSVIEWER_FILES = [
  { label: "VOSviewer map", extension: "map.txt", query: { format: "vosviewer_map" } },
  { label: "VOSviewer network", extension: "network.txt", query: { format: "vosviewer_network" } },
];

/** Those that a map and its themes share. @param {Page} page */
export function clusterFields(page) {
  const resolution = numberField(page, "resolution", "Cluster detail", {
    fallback: 1,
    min: 0,
    max: 100,
    decimal: true,
  });
  resolution.title = "The resolution: above 1 gives more and finer clusters, below 1 fewer and coarser ones";
  return [
    numberField(page, "max_nodes", "Max. shown", { fallback: 200, min: 1, max: 5000 }),
    numberField(page, "min_occurrences", "Min. articles", { fallback: 1, min: 1 }),
    resolution,
  ];
}

/** @param {Page} page */
function subjectField(page) {
  const groups = Object.entries(KINDS).map(([kind, { name }]) => {
    const own = SUBJECTS.filter((subject) => subject.kind === kind);
    return h(
      "optgroup",
      { label: name },
      own.map(({ label }) => h("option", {}, label)),
    );
  });
  const input = h("select", {}, groups);
  input.addEventListener("change", () => page.set(showing(SUBJECTS[input.selectedIndex])));
  const sentence = h("p", { class: "caption" });
  page.watch(
    () => subjectOf(page)?.label ?? "",
    (label) => {
      const subject = subjectOf(page);
      input.value = label;
      const { name, shows } = KINDS[subject?.kind ?? ""] ?? {};
      fill(
        sentence,
        subject && [h("strong", {}, `${name}.`), ` Two ${subject.many} are linked by ${subject.link}. ${shows}`],
      );
    },
  );
  const field = labelled("Map of", input);
  field.classList.add("subject");
  return { field, sentence };
}

/**
 * @param {Page} page
 * @param {Subject} subject
 */
async function whyEmpty(page, { kind, unit, many }) {
  if ((await collection)?.articles === 0) return nothingLoaded();
  const least = Number(page.get("min_occurrences"));
  if (least > 1) return lacks(page, `No ${many} are on ${least} articles or more.`, "Lower “Min. articles”.");
  const none = `These articles give no ${many} to map.`;
  if (unit === "keywords" || unit === "index_terms") return noKeywords(page, none);
  return kind === "cooccurrence" || kind === "coauthorship" ? lacks(page, none) : noReferences(page, none);
}

/** @param {Page} page */
export function mapSection(page) {
  function address() {
    const { kind, unit } = subjectOf(page) ?? { kind: "" };
    const options = page.pick("max_nodes", "min_occurrences", "min_weight", "resolution", ...CELLS);
    return api(["maps", kind], { unit, ...options, counting: page.get("link_counting"), ...page.scope });
  }
  const content = region(page, address, async (address, signal) => {
    const subject = subjectOf(page);
    if (!subject) return empty("There is no such map. Choose one under “Map of”.");
    /** @type {[ScienceMap, string]} */
    const [map, scope] = await Promise.all([get(address, signal), describeScope(page.scope)]);
    const { graph, nodes, edges } = map;
    if (nodes.length === 0) return whyEmpty(page, subject);
    if (edges.length === 0 && ["coupling", "citation"].includes(subject.kind) && !page.get("min_weight")) {
      return noReferences(page, `None of these ${subject.many} are linked by references.`);
    }
    const pictures = asPictures(page, graph.name, () => figure(map, subject, page.get("colour"), page.get("baseline")));
    const files = graphFiles(nodes.length).filter(({ label }) => label !== "SVG");
    return [
      mapPanel(page, { map, subject, address, scope }, signal),
      graph.notes.length > 0 && note(graph.notes.join(" ")),
      ["keywords", "index_terms"].includes(subject.unit) && spellings(page, signal),
      source(address, [...pictures, ...VOSVIEWER_FILES, ...files]),
    ];
  });
  const { field, sentence } = subjectField(page);
  const counting = choice(page, "link_counting", "Counting", { full: "Full", fractional: "Fractional" });
  counting.title = "Fractional counting gives each link of an article less weight, the more links the article makes";
  const weight = numberField(page, "min_weight", "Min. link", { min: 0, decimal: true, placeholder: "Any" });
  return [controls(field, clusterFields(page), weight, counting), sentence, content];
}
