// The sources: what each load brought. The server's options leave them out, since a new one may change no article.

import { WHOLE_PAGE, api, get, rowsOf } from "./api.js";

/** @import { Source } from "./types.js" */

export const SOURCE_FILTER = { name: "source", label: "Source", values: null };
const ORIGINS = new Map(
  Object.entries({
    bibliometrix: "a bibliometrix table",
    classic: "the classic tables",
    cochrane: "the Cochrane Library",
    crossref: "Crossref",
    datacite: "DataCite",
    dimensions: "Dimensions",
    ieee: "IEEE Xplore",
    lens: "Lens",
    library: "a reference library",
    openalex: "OpenAlex",
    pubmed: "PubMed",
    publish_or_perish: "Publish or Perish",
    scopus: "Scopus",
    table: "a table of your own",
    wos: "Web of Science",
  }),
);

/** The database that a record is from, as it goes in a sentence. @param {string} origin */
export function originName(origin) {
  return ORIGINS.get(origin) ?? origin;
}

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<Source[]>}
 */
export async function allSources(signal) {
  const address = api(["sources"], { limit: WHOLE_PAGE });
  return rowsOf(await get(address, signal), address, signal);
}
