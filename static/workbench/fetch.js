// Adds the results of a search in OpenAlex, PubMed or Crossref.

import { h } from "../lib/dom.js";
import { controls, labelled, select } from "../parts/controls.js";
import { caption } from "../statistics/panel.js";
import { perform } from "./change.js";
import { form, numberInput, textInput } from "./fields.js";
import { request } from "./requests.js";
import { afterLoading } from "./upload.js";

/** @type {Record<string, {name: string, query: string, filter: string, about: string} | undefined>} */
const SERVICES = {
  openalex: {
    name: "OpenAlex",
    query: "kelp forests",
    filter: "publication_year:2020-2024",
    about: "OpenAlex covers every field, with citations and references. It gives only so many works a day.",
  },
  pubmed: {
    name: "PubMed",
    query: "sea urchins[mh] AND grazing",
    filter: "2020:2024[dp]",
    about: "PubMed covers medicine and the life sciences. It has no citation counts.",
  },
  crossref: {
    name: "Crossref",
    query: "kelp forests",
    filter: "issn:1234-5679",
    about: "Crossref finds works with any of the words, often millions, and gives the best matches first.",
  },
};
/** So that a broad search does not run for hours unasked. */
const USUAL_MOST = 1000;

/**
 * @param {import("../lib/route.js").Page} _page
 * @param {import("../lib/types.js").Workbench} workbench
 */
export function fetchPart(_page, { services }) {
  const service = select(Object.fromEntries(services.map((id) => [id, SERVICES[id]?.name ?? id])));
  const [query, filter] = [textInput("Search for"), textInput("Filter, in the service's own terms")];
  const most = numberInput("Max. works", { min: 1 }, { value: USUAL_MOST, placeholder: "All" });
  const about = h("p", { class: "aside", "aria-live": "polite" });
  function describe() {
    const known = SERVICES[service.value];
    query.input.placeholder = known ? `Such as ${known.query}` : "";
    filter.input.placeholder = known ? `Optional, such as ${known.filter}` : "";
    about.textContent = known?.about ?? "";
  }
  function submit() {
    if (!query.read() && !filter.read()) return "Say what to search for, or give a filter.";
    if (most.fault()) return most.fault();
    const search = { query: query.read() || undefined, filter: filter.read() || undefined, max: most.read() };
    perform({
      title: `Fetch “${search.query ?? search.filter}” from ${service.selectedOptions[0].text}`,
      start: request("POST", ["fetches"], { service: service.value, ...search }),
      confirm: "Add to the collection",
      onward: afterLoading,
    });
  }
  service.addEventListener("change", describe);
  describe();
  const fields = [labelled("Service", service), query.element, filter.element, most.element];
  return [
    caption(
      "The server searches the service for you. You see what it found before anything is added, and adding it fetches it again.",
    ),
    form(submit, controls(fields, h("button", { class: "primary" }, "Fetch")), about),
  ];
}
