// Where the collection is changed: files are added, and mistakes corrected.

import { api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { token } from "../lib/key.js";
import { workbench } from "../lib/workbench.js";
import { region, tabbed } from "../parts/region.js";
import { command } from "../parts/source.js";
import { authorsPart } from "../workbench/authors.js";
import { duplicatesPart } from "../workbench/duplicates.js";
import { fetchPart } from "../workbench/fetch.js";
import { decisionsPart, jobsPart } from "../workbench/history.js";
import { keywordsPart } from "../workbench/keywords.js";
import { organizationsPart } from "../workbench/organizations.js";
import { teamsPart } from "../workbench/teams.js";
import { uploadPart } from "../workbench/upload.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { Named, Workbench } from "../lib/types.js" */

/** @type {(Named & {draw: (page: Page, workbench: Workbench) => Child})[]} */
const PARTS = [
  { id: "", name: "Add files", draw: uploadPart },
  { id: "fetch", name: "Fetch", draw: fetchPart },
  { id: "authors", name: "Authors", draw: authorsPart },
  { id: "organizations", name: "Organisations", draw: organizationsPart },
  { id: "duplicates", name: "Duplicates", draw: duplicatesPart },
  { id: "keywords", name: "Keywords", draw: keywordsPart },
  { id: "teams", name: "Teams", draw: teamsPart },
  { id: "decisions", name: "Decisions", draw: decisionsPart },
  { id: "jobs", name: "Jobs", draw: jobsPart },
];

function turnedOff() {
  return [
    h("h2", {}, "This server only shows the collection"),
    h("p", {}, "To add files and make corrections here, whoever runs it must start it with the workbench:"),
    command("lotka serve --workbench"),
    h("p", {}, "It then prints a link, which opens this page with the right to make changes."),
  ];
}

function locked() {
  return [
    h("h2", {}, token ? "That link no longer works" : "Open the workbench's own link"),
    h(
      "p",
      {},
      token && "Lotka makes a new one each time it starts. ",
      "Look in the window where Lotka was started, for the line that begins “The workbench”. Open its link, or paste ",
      "it into this tab's address bar.",
    ),
    h("p", {}, "Only that link can change the collection. If someone else runs this server, ask them for it."),
  ];
}

/**
 * @param {Page} page
 * @param {(typeof PARTS)[number]} part
 */
function workbenchView(page, part) {
  page.entitle(part.id ? `${part.name} · Workbench` : "Workbench");
  /** @type {Parameters<typeof region>[2]} */
  async function load(address, signal) {
    /** Asking again gives the reason why the first answer is missing. @type {Workbench} */
    const known = (await workbench) ?? (await get(address, signal));
    if (known.can_write) return [tabbed(page, "Workbench", PARTS), part.draw(page, known)];
    return [tabbed(page, "Workbench", []), h("div", { class: "closed" }, known.enabled ? locked() : turnedOff())];
  }
  return h(
    "div",
    { class: "workbench" },
    region(page, () => api(["workbench"]), load),
  );
}

/** By their addresses. */
export const WORKBENCH_VIEWS = Object.fromEntries(
  PARTS.map((part) => [
    part.id ? `workbench/${part.id}` : "workbench",
    (/** @type {Page} */ page) => workbenchView(page, part),
  ]),
);
