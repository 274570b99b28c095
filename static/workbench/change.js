// Sees one change through: its dry run, the question whether to go on, its progress, and how it ended.

import { h, set } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { asSentence } from "../lib/messages.js";
import { explain } from "../lib/problems.js";
import { canWrite, cancel, collectionEvents, follow, isUnfinished, recentJobs } from "../lib/workbench.js";
import { asProblem } from "../parts/failure.js";
import { loadReport } from "../sources/load-report.js";
import { Dialog } from "./dialog.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Job, LoadReport } from "../lib/types.js" */
/** @typedef {Pick<Job, "state"> & Partial<Pick<Job, "error" | "report">>} Ending */
/**
 * @typedef {object} Change
 * @property {string} title
 * @property {(dryRun: boolean, upload: {signal: AbortSignal, progress: (share: number) => void}) => Promise<Job>} start
 * @property {string} [confirm] The button that makes the change. With one, a dry run comes first.
 * @property {(report: LoadReport) => Child} [describe] In place of the load's report.
 * @property {(messages: string, close: (focus: HTMLElement) => void) => Child} [remedy] Buttons for what went wrong.
 * @property {() => void} [leave] Moves the page off what the change has taken away.
 * @property {(report: LoadReport) => Change | undefined} [undo]
 * @property {(report: LoadReport) => Child} [onward] Links to what one may do next.
 */

/** By their jobs' ids. Those that went on in the background are closed. @type {Map<Job["id"], Dialog>} */
const following = new Map();

/** @param {Job} job */
export function titleOf({ description }) {
  return asSentence(description).replace(/\.$/, "");
}

/** @param {Job} job */
export function stateInWords({ state, stage }) {
  if (state === "running" && stage) return asSentence(stage).replace(/\.$/, "…");
  return { queued: "Waiting its turn…", running: "Working…", done: "Done", failed: "Failed", cancelled: "Cancelled" }[
    state
  ];
}

/**
 * The job as it ends. Null for a dry run whose dialog was closed.
 * @param {Dialog} dialog
 * @param {Change} change
 * @param {boolean} isDry
 * @returns {Promise<Ending | null>}
 */
async function work(dialog, change, isDry) {
  const bar = h("progress", { "aria-label": "Progress" });
  const share = h("span", { "aria-hidden": "true" });
  const upload = new AbortController();
  /** @type {Job | undefined} */
  let job;
  let [isSending, isStopped, isDismissed] = [false, false, false];

  /** @param {number | null} done */
  function measure(done) {
    set(bar, { value: done });
    share.textContent = done === null ? "" : `${number(100 * done)}%`;
  }
  /** @param {number} sent */
  function progress(sent) {
    // Once all is sent, the server may have made a job, which only its answer lets one cancel.
    isSending = sent < 1;
    if (isStopped) return void (isSending && upload.abort());
    if (isSending) dialog.say("Sending…");
    measure(isSending ? sent : null);
  }
  function stop() {
    isStopped = true;
    dialog.say("Cancelling…");
    if (isSending) upload.abort();
    if (!job) return;
    cancel(job).catch((error) => {
      isStopped = false;
      dialog.say(`It could not be cancelled. ${explain(asProblem(error))}`);
    });
  }
  function dismiss() {
    isDismissed = isDry;
    if (isDry) stop();
  }

  const buttons = [h("button", { onclick: stop }, "Cancel"), !isDry && dialog.closer("Go on in the background")];
  const about = h(
    "p",
    { class: "aside" },
    isDry ? "This is only a check. Nothing is changed yet." : "Nothing changes until all of it is done.",
  );
  dialog.show("Starting…", [h("div", { class: "progress" }, bar, share), about], buttons, dismiss);
  try {
    job = await change.start(isDry, { signal: upload.signal, progress });
    isSending = false;
    if (!isDry) following.set(job.id, dialog);
    if (isStopped) stop();
    const ended = await follow(job, (now) => {
      if (!isStopped) dialog.say(stateInWords(now));
      measure(now.progress);
    });
    return isDismissed ? null : isDry && isStopped ? { ...ended, state: "cancelled" } : ended;
  } catch (error) {
    if (isDismissed) return null;
    if (!upload.signal.aborted) throw error;
    // The last bytes may have gone before the browser said so. Then the newest job is not the check, but this upload.
    const [newest] = isDry ? [] : await recentJobs();
    if (newest?.kind !== "upload" || newest.dry_run) return { state: "cancelled" };
    return work(dialog, { ...change, start: async () => newest }, false);
  } finally {
    if (job) following.delete(job.id);
  }
}

/**
 * @param {Change} change
 * @param {Dialog} dialog
 * @returns {Promise<void>}
 */
async function attempt(change, dialog, isDry = Boolean(change.confirm)) {
  dialog.entitle(change.title);
  const again = h("button", { onclick: () => attempt(change, dialog, isDry) }, "Try again");
  /** @type {Ending | null} */
  let ended;
  try {
    ended = await work(dialog, change, isDry);
  } catch (error) {
    return dialog.show("That did not work.", fault(explain(asProblem(error))), [again, dialog.closer("Close")]);
  }
  if (!ended) return;
  const { report, error } = ended;
  const remedy = (/** @type {string} */ messages) => change.remedy?.(messages, (focus) => dialog.close(focus));
  if (ended.state !== "done" || !report) return showEnd(dialog, ended, remedy(error ?? ""));
  const described = (change.describe ?? loadReport)(report);
  if (isDry) {
    const go = h("button", { class: "primary", onclick: () => attempt(change, dialog, false) }, change.confirm);
    const unread = report.skipped_files.map(({ reason }) => reason).join("\n");
    return dialog.show("Checked. Nothing is changed yet.", described, [go, remedy(unread), dialog.closer("Cancel")]);
  }
  change.leave?.();
  collectionEvents.dispatchEvent(new Event("change"));
  const undo = change.undo?.(report);
  const toUndo = undo && h("button", { onclick: () => attempt(undo, dialog) }, "Undo");
  dialog.show("Done.", described, [dialog.closer("Close"), toUndo, change.onward?.(report)]);
}

/** @param {string} message */
function fault(message) {
  return h("p", { class: "fault", role: "alert" }, message);
}

/**
 * @param {Dialog} dialog
 * @param {Ending} job
 * @param {Child} [remedy]
 */
function showEnd(dialog, { state, error, report }, remedy) {
  const buttons = [remedy, dialog.closer("Close")];
  if (state === "cancelled") dialog.show("Cancelled. Nothing was changed.", null, buttons);
  else if (state === "failed")
    dialog.show("That did not work. Nothing was changed.", fault(asSentence(error ?? "")), buttons);
  else
    dialog.show(
      report?.outcome === "dry_run" ? "This was only a check." : "Done.",
      report && loadReport(report),
      buttons,
    );
}

/** @param {Change} change */
export function perform(change) {
  return attempt(change, new Dialog());
}

/** Shows a job that was started earlier, and follows it if it has not ended. @param {Job} job */
export async function showJob(job) {
  if (following.has(job.id)) return following.get(job.id)?.open();
  const dialog = new Dialog();
  const title = titleOf(job);
  const change = { title, start: async () => job };
  if (isUnfinished(job) && !job.dry_run) return attempt(change, dialog);
  dialog.entitle(title);
  try {
    const ended = isUnfinished(job) ? await work(dialog, change, true) : await follow(job, () => {});
    if (ended) showEnd(dialog, ended);
  } catch (error) {
    dialog.show("That did not work.", fault(explain(asProblem(error))), dialog.closer("Close"));
  }
}

/** After a reload, goes back to the change that was under way. */
export async function resumeJobs() {
  if (!(await canWrite)) return;
  const latest = (await recentJobs()).find((job) => isUnfinished(job) && !job.dry_run);
  if (latest) showJob(latest);
}
