// What has been done: the decisions in force, and the recent jobs.

import { api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { moment } from "../lib/format.js";
import { follow, isUnfinished } from "../lib/workbench.js";
import { table } from "../parts/lists.js";
import { empty, region } from "../parts/region.js";
import { AS_TABLE, source } from "../parts/source.js";
import { caption } from "../statistics/panel.js";
import { showJob, stateInWords, titleOf } from "./change.js";
import { rowButton, undoing } from "./requests.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Job, List } from "../lib/types.js" */
/** @typedef {{number: number, decided_at: string, summary: string}} Decision */

const ROWS = 25;

/** @param {string} instant */
const when = (instant) => h("small", { class: "affiliation" }, moment(instant));

/** @type {import("../parts/lists.js").Column<Decision>[]} */
const DECISION_COLUMNS = [
  { label: "No.", class: "rank", cell: ({ number }) => String(number) },
  { label: "Decision", cell: ({ summary, decided_at }) => [summary.replace(/^Decision \d+: /, ""), when(decided_at)] },
  {
    label: "Take back",
    class: "action",
    cell: ({ number }) => rowButton("Undo", `decision ${number}`, undoing(number)),
  },
];

/** @param {Page} page */
export function decisionsPart(page) {
  return [
    caption("Your corrections of authors, organisations and duplicates, newest first. They hold for later files too."),
    region(
      page,
      () => api(["decisions"], { limit: ROWS }),
      async (address, signal) => {
        /** @type {List<Decision>} */
        const list = await get(address, signal);
        if (list.results.length === 0) return empty("No decision is in force.");
        return [table({ list, address, signal }, DECISION_COLUMNS), source(address, AS_TABLE)];
      },
    ),
  ];
}

/**
 * @param {Job} job It is kept up to date.
 * @param {AbortSignal} signal
 */
function liveState(job, signal) {
  const element = h("span");
  /** @param {Job} now */
  function show(now) {
    Object.assign(job, now);
    element.className = now.state;
    element.textContent = now.state === "done" && now.dry_run ? "Only checked" : stateInWords(now);
  }
  show(job);
  // The row keeps its last state if the job cannot be followed. "Show" says why.
  if (isUnfinished(job)) follow(job, show, signal).then(show, () => {});
  return element;
}

/** @param {Page} page */
export function jobsPart(page) {
  /** @param {Job} job */
  const opener = (job) =>
    h("button", { class: "plain", "aria-label": `Show job ${job.id}`, onclick: () => showJob(job) }, "Show");
  return [
    caption(
      "Each change is a job, which goes on if you close this page. One that fails or is cut short changes nothing.",
    ),
    region(
      page,
      () => api(["workbench", "jobs"], { limit: ROWS }),
      async (address, signal) => {
        /** @type {List<Job>} */
        const list = await get(address, signal);
        if (list.results.length === 0) return empty("Nothing has been done here yet.");
        return table({ list, address, signal }, [
          { label: "Job", cell: (job) => [titleOf(job), when(job.created_at)] },
          { label: "State", class: "job-state", cell: (job) => liveState(job, signal) },
          { label: "Details", class: "action", cell: opener },
        ]);
      },
    ),
  ];
}
