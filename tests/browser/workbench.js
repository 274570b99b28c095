// Invented exports, and what the workbench's tests share.

import { TOKEN, reads, settled } from "./support.js";

const HOSTILE = "Reefs <img src=x onerror=alert(1)> at noon";

export function file(name, text, encoding) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text, encoding) };
}

/** An author is "Family, Given". */
function record({ authors, title, year, lines = [] }, at) {
  const short = authors.map((name) => name.replace(/(, .).*/, "$1"));
  const head = [`AU ${short.join("\n   ")}`, `AF ${authors.join("\n   ")}`, `TI ${title}`, "SO KELP LETTERS"];
  return ["PT J", ...head, `PY ${year}`, "TC 3", ...lines, `UT WOS:${String(at + 1).padStart(15, "0")}`, "ER\n"];
}

const VENN_AND_FRIENDS = ["Venn, Orla", "Hale, Bo", "Okoro, Tavi"];
const AT_FJORD = "C1 [Venn, Orla] Fjord Univ, Bergen, Norway.";
const [ONE_VENN, OTHER_VENN] = ["001X", "0028"].map((end) => `OI Venn, Orla/0000-0000-0000-${end}`);
const wang = (coauthor, title, year, ...lines) => ({ authors: ["Wang, Li", coauthor], title, year, lines });

/** Two ORCIDs make two authors of Orla Venn. Li Wang writes with two circles, and has one paper here twice. */
const PAPERS = [
  {
    authors: VENN_AND_FRIENDS,
    title: "Tides at dawn",
    year: 2018,
    lines: [ONE_VENN, AT_FJORD, "DE kelp forests; sea urchins; co-citation", "DI 10.5555/dawn"],
  },
  {
    authors: VENN_AND_FRIENDS,
    title: HOSTILE,
    year: 2019,
    lines: [ONE_VENN, AT_FJORD, "DE kelp forests; sea urchins; co-citation"],
  },
  {
    authors: VENN_AND_FRIENDS,
    title: "How otters spend the long northern night",
    year: 2020,
    lines: [OTHER_VENN, "C1 [Venn, Orla] Fjord Marine Lab, Bergen, Norway.", "DE kelp forest; sea urchin; cocitation"],
  },
  wang("Sato, Mio", "Counting gulls from a small boat", 2015, "DI 10.5555/gulls", "C1 Harbour Coll, Lima, Peru."),
  wang("Sato, Mio", "Counting gulls from a small boat", 2016, "DI 10.5555/gulls-again"),
  wang("Lund, Fay", "Steel bridges in frost", 2017),
  wang("Lund, Fay", "Steel towers in wind", 2018),
].map((paper) =>
  paper.authors[0] === "Wang, Li" ? { ...paper, lines: [...paper.lines, "RI Wang, Li/A-0000-2000"] } : paper,
);

export const WEB_OF_SCIENCE = file(
  "savedrecs.txt",
  ["FN Clarivate Analytics Web of Science", "VR 1.0", ...PAPERS.flatMap(record), "EF\n"].join("\n"),
);

const entry = (...lines) => ["TY  - JOUR", ...lines, "ER  - \n"].join("\n");

/** One work is in the other export by its DOI, and one by its title. One is new, and one is nothing. */
export const LIBRARY = file(
  "library.ris",
  [
    entry("AU  - Venn, Orla", "TI  - Tides at dawn", "PY  - 2018", "DO  - 10.5555/dawn"),
    entry(
      "AU  - Venn, Orla",
      "AU  - Hale, Bo",
      "AU  - Okoro, Tavi",
      "TI  - How otters spend the long northern night",
      "PY  - 2020",
    ),
    entry("AU  - Quill, Dee", "TI  - Seals on ice", "PY  - 2021"),
    entry("PY  - 2021"),
  ].join("\n"),
);

export const dialog = (page) => page.getByRole("dialog");
export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const link = (within, name) => within.getByRole("link", { name, exact: true });

export async function unlock(page, route = "workbench") {
  await page.goto(`#/${route}${route.includes("?") ? "&" : "?"}token=${TOKEN}`);
  await settled(page);
}

export async function choose(page, files, press = (control) => control.click()) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(button(page, "Choose files"))]);
  await chooser.setFiles(files);
}

/** Waits for a step of the change in the dialog, and then checks what it says. */
export async function reaches(page, state, text) {
  await reads(dialog(page).getByRole("status"), state);
  if (text) await reads(dialog(page).locator(".body"), text);
}

export async function isDone(page, text) {
  await reaches(page, "Done.", text);
  await button(dialog(page), "Close").click();
  await settled(page);
}
