// The button that downloads a report of the scope.

import { api, getFile } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { commitFields } from "./controls.js";
import { collection } from "./notices.js";
import { peopleOn } from "./people.js";
import { fileName, save } from "./source.js";

/** @param {import("../lib/route.js").Page} page */
export function reportButton(page) {
  const status = h("span", { role: "status" });
  const title = "Download these articles' figures, top authors and maps as one file, to print or pass on";
  const button = h("button", { title, onclick }, "Report");
  const element = h("div", { class: "to-report" }, status, button);
  async function onclick() {
    if (button.ariaDisabled || !(await commitFields())) return;
    const address = api(["report"], { ...page.carried, ...peopleOn(page) });
    button.ariaDisabled = "true";
    await save(getFile(address), `lotka-${fileName(address)}.html`, status);
    button.ariaDisabled = null;
  }
  collection.then((known) => (element.hidden = known?.articles === 0));
  return element;
}
