// Adds files to the collection.

import { api, send } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { counted, fileSize } from "../lib/format.js";
import { href } from "../lib/route.js";
import { controls } from "../parts/controls.js";
import { caption } from "../statistics/panel.js";
import { perform } from "./change.js";
import { dropped, picked } from "./dropped.js";
import { form, textInput } from "./fields.js";
import { readingOptions } from "./reading.js";

/** @import { LoadReport, Workbench } from "../lib/types.js" */
/** @import { Chosen } from "./dropped.js" */

const FILES_LISTED = 12;

/** What to do after a load. @param {LoadReport} report */
export function afterLoading({ doubts, merged_by_title: byTitle }) {
  /** @type {(address: string, label: string) => HTMLElement} */
  const link = (address, label) => h("a", { class: "button", href: address }, label);
  return [
    link(href(""), "See the collection"),
    doubts.lumps + doubts.splits > 0 && link(href("workbench", "authors"), "Check doubtful authors"),
    byTitle.length > 0 &&
      link(href("workbench", "duplicates", { kind: "merged_by_title" }), "Check the merges by title"),
  ];
}

/**
 * @param {string} label
 * @param {boolean} isFolder
 * @param {(files: Chosen[]) => void} take
 */
function picker(label, isFolder, take) {
  const input = h("input", { type: "file", multiple: true, webkitdirectory: isFolder, hidden: true });
  input.addEventListener("change", () => {
    take(picked(input));
    input.value = "";
  });
  return [h("button", { type: "button", onclick: () => input.click() }, label), input];
}

/**
 * The whole window takes a drop, since a browser would leave the page for a file that misses the zone.
 * @param {HTMLElement} zone
 * @param {(transfer: DataTransfer) => void} take
 * @param {AbortSignal} signal
 */
function listenForDrops(zone, take, signal) {
  /** @param {DragEvent} event */
  function hear(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("hovered", event.type === "dragover");
    if (event.type === "drop" && !document.querySelector("dialog")) take(event.dataTransfer);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(type, hear, { signal });
}

/**
 * @param {import("../lib/route.js").Page} page
 * @param {Workbench} workbench
 */
export function uploadPart(page, { max_upload_bytes: most, column_fields: fields }) {
  /** By path, so that a file that is given again takes its own place. @type {Map<string, File>} */
  const files = new Map();
  const size = () => [...files.values()].reduce((sum, file) => sum + file.size, 0);
  const status = h("p", { role: "status" });
  const list = h("ul", { class: "chips" });
  const name = textInput("Name of this source", { placeholder: "Optional, such as Scopus in May" });
  const reading = readingOptions(fields);
  const [chooseFiles, chooseFolder] = [picker("Choose files", false, add), picker("Choose a folder", true, add)];
  const clear = h("button", { type: "button", class: "plain", onclick: () => remove([...files.keys()]) }, "Clear");
  const check = h("button", { class: "primary" }, "Check the files");
  const chosen = h("div", { class: "chosen-files" }, list, clear);

  /** @param {Chosen[]} more */
  function add(more) {
    for (const { path, file } of more) files.set(path, file);
    draw(more.length === 0 ? "That holds no file. " : "");
  }
  /** @param {string[]} paths */
  function remove(paths) {
    paths.forEach((path) => files.delete(path));
    draw();
    chooseFiles[0].focus();
  }
  function draw(lead = "") {
    const items = [...files.keys()].slice(0, FILES_LISTED).map((path) => {
      const button = { type: "button", "aria-label": `Remove ${path}`, title: "Remove", onclick: () => remove([path]) };
      return h("li", {}, h("bdi", {}, path), h("button", button));
    });
    const others = files.size - items.length;
    fill(list, items, others > 0 && h("li", { class: "more" }, `and ${counted(others, "other")}`));
    chosen.hidden = files.size === 0;
    fill(status, lead, files.size > 0 && `${counted(files.size, "file")} chosen, ${fileSize(size())}.`);
    zone.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** One damaged file fails them all. @type {NonNullable<import("./change.js").Change["remedy"]>} */
  function leaveOut(messages, close) {
    const [path, ...namesakes] = [...files.keys()].filter((path) => messages.startsWith(`${files.get(path)?.name}: `));
    function onclick() {
      remove([path]);
      close(check);
      submit();
    }
    return path && namesakes.length === 0 && files.size > 1 && h("button", { onclick }, "Check without this file");
  }

  function submit() {
    if (files.size === 0) return "Choose a file first.";
    if (size() > most) return `The server takes ${fileSize(most)} at once. Add the files in parts, or as a zip.`;
    const body = new FormData();
    for (const [path, file] of files) body.append("file", file, path);
    const query = { name: name.read(), ...reading.query() };
    perform({
      title: `Add ${files.size === 1 ? [...files.keys()][0] : counted(files.size, "file")}`,
      start: (dryRun, upload) =>
        send("POST", api(["workbench", "uploads"], { ...query, dry_run: dryRun || null }), body, upload),
      confirm: "Add to the collection",
      remedy: (messages, close) => [reading.remedy(messages, close), leaveOut(messages, close)],
      onward: afterLoading,
    });
  }

  const zone = h(
    "div",
    { class: "drop-zone" },
    h("p", {}, "Drop files, a folder or a zip here"),
    h("div", { class: "buttons" }, chooseFiles, chooseFolder),
    status,
    chosen,
  );
  const unreadable = () => draw("That could not be read. Try “Choose files”. ");
  listenForDrops(zone, (transfer) => dropped(transfer).then(add, unreadable), page.signal);
  draw();
  return [
    caption(
      "Add exports from Web of Science, Scopus, PubMed, OpenAlex, Dimensions or Lens, a RIS or BibTeX library, or a ",
      "table of your own. You see what would change before anything does. To take files out again, go to ",
      h("a", { href: href("sources") }, "your sources"),
      ".",
    ),
    form(submit, zone, controls(name.element, check), reading.element),
  ];
}
