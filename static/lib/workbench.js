// What this visitor may change, and the jobs that change it.

import { LOADING_PAUSE, Problem, api, get, getPatiently, send } from "./api.js";

/** @import { Job, Workbench } from "./types.js" */

const FIRST_PAUSE = 100;
const LONGEST_PAUSE = 1000;
/** These say nothing of the job, which goes on. */
const PASSING = ["unreachable", "rate_limited", "overloaded", "database_unavailable", "deadline_exceeded", "loading"];

/** @type {Promise<Workbench | null>} */
export const workbench = getPatiently(api(["workbench"]));
export const canWrite = workbench.then((known) => known?.can_write ?? false);

/** Hears `change` when a job has changed the collection. */
export const collectionEvents = new EventTarget();

/** @param {Job} job */
export function isUnfinished({ state }) {
  return state === "queued" || state === "running";
}

/** @param {Job} job */
const addressOf = ({ id }) => api(["workbench", "jobs", id]);

/** The newest first, or none if the server does not say. @returns {Promise<Job[]>} */
export async function recentJobs() {
  return (await get(api(["workbench", "jobs"])).catch(() => null))?.results ?? [];
}

/** @param {Job} job */
export function cancel(job) {
  return send("POST", `${addressOf(job)}/cancel`);
}

/**
 * The job as it ends, with its report.
 * @param {Job} job
 * @param {(job: Job) => void} hear Is told of each step. Its `stage` says so if the server does not answer.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Job>}
 */
export async function follow(job, hear, signal) {
  for (let pause = FIRST_PAUSE; ; pause = Math.min(1.5 * pause, LONGEST_PAUSE)) {
    try {
      job = await get(addressOf(job), signal);
      if (!isUnfinished(job)) return job;
      hear(job);
    } catch (error) {
      if (!(error instanceof Problem && (PASSING.includes(error.code) || !error.code))) throw error;
      hear({ ...job, state: "running", stage: "waiting for the server to answer", progress: null });
      pause = LOADING_PAUSE;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
