// How to read files that Lotka cannot make out by itself: their encoding, and the columns of one's own table.

import { fill, h, set, uniqueId } from "../lib/dom.js";
import { spelledOut } from "../lib/format.js";
import { remedies } from "../lib/messages.js";
import { controls, labelled, select } from "../parts/controls.js";
import { caption } from "../statistics/panel.js";
import { textInput } from "./fields.js";

const ENCODINGS = {
  "": "UTF-8, as most files are",
  "windows-1252": "Western European (Windows-1252, Latin-1)",
  macintosh: "Western European (old Mac)",
  "windows-1250": "Central European (Windows-1250)",
  "windows-1257": "Baltic (Windows-1257)",
  "windows-1251": "Cyrillic (Windows-1251)",
  "windows-1253": "Greek (Windows-1253)",
  "windows-1254": "Turkish (Windows-1254)",
  "windows-1255": "Hebrew (Windows-1255)",
  "windows-1256": "Arabic (Windows-1256)",
  gb18030: "Simplified Chinese (GBK, GB 18030)",
  big5: "Traditional Chinese (Big5)",
  shift_jis: "Japanese (Shift JIS)",
  "euc-kr": "Korean (EUC-KR)",
  "utf-16le": "UTF-16, little-endian",
  "utf-16be": "UTF-16, big-endian",
};
const COLUMNS_UNFOLDED = 6;
const FIELD_LABELS = new Map(
  Object.entries({ doi: "DOI", pmid: "PMID", id: "Your own id", issn: "ISSN", orcids: "ORCIDs" }),
);

/** @param {string[]} fields Those that a column may hold, the commonest first. */
export function readingOptions(fields) {
  const encoding = select(ENCODINGS);
  const namesakes = h("input", { type: "checkbox" });
  const headers = h("datalist", { id: uniqueId() });
  const found = set(caption(), { hidden: true });
  const columns = fields.map((field) => ({
    field,
    ...textInput(FIELD_LABELS.get(field) ?? spelledOut(field), { list: headers.id }),
  }));
  const elements = columns.map(({ element }) => element);
  const element = h(
    "details",
    { class: "folded how-to-read" },
    h("summary", {}, "Encoding, your own columns and namesakes"),
    controls(labelled("Encoding", encoding)),
    h(
      "fieldset",
      {},
      h("legend", {}, "The columns of your own table"),
      caption("For a spreadsheet with one work to a row, type the heading of each column. A title or a DOI is needed."),
      found,
      controls(elements.slice(0, COLUMNS_UNFOLDED)),
      h("details", { class: "folded" }, h("summary", {}, "More columns"), controls(elements.slice(COLUMNS_UNFOLDED))),
      headers,
    ),
    h("label", { class: "toggle" }, namesakes, "Tell namesakes apart"),
    caption("Only for the classic tables, in which one id, such as WangY, may stand for many people."),
  );

  /** @type {NonNullable<import("./change.js").Change["remedy"]>} */
  function remedy(messages, close) {
    const needed = remedies(messages);
    if (needed.headers.length > 0) {
      fill(
        headers,
        needed.headers.map((value) => h("option", { value })),
      );
      fill(found, `Your table's headings include ${needed.headers.map((one) => `“${one}”`).join(", ")}.`).hidden =
        false;
    }
    /**
     * @param {string} label
     * @param {HTMLElement} field
     */
    function leadTo(label, field) {
      function onclick() {
        element.open = true;
        close(field);
      }
      return h("button", { onclick }, label);
    }
    return [
      needed.encoding && leadTo("Choose an encoding", encoding),
      needed.columns && leadTo("Name the columns", columns[0].input),
    ];
  }

  const query = () => ({
    encoding: encoding.value,
    // A comma would begin the next field, and punctuation in a heading does not matter.
    column: columns.filter(({ read }) => read()).map(({ field, read }) => `${field}=${read().replaceAll(",", " ")}`),
    split_namesakes: namesakes.checked || null,
  });
  return { element, remedy, query };
}
