// Asks for the API key.

import { h } from "../lib/dom.js";
import { key, useKey } from "../lib/key.js";
import { heading } from "../parts/region.js";

/** @param {import("../lib/route.js").Page} page */
export function unlockView(page) {
  const input = h("input", {
    type: "password",
    required: true,
    autocomplete: "current-password",
    // Anything else cannot be sent in a header.
    pattern: " *[!-~]+ *",
    title: "Letters, digits and punctuation, with no space",
  });
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    useKey(input.value.trim());
  }
  const ask = key ? "The server does not know the key that you gave." : "Ask whoever runs it for one.";
  return [
    heading(page, "Access", "This server needs an API key", ask, " This browser keeps the key until you forget it."),
    h(
      "form",
      { class: "controls", onsubmit: submit },
      h("label", { class: "field wide" }, h("span", {}, "API key"), input),
      h("button", {}, "Continue"),
    ),
  ];
}

export function forgetButton() {
  return h("button", { class: "plain", onclick: () => useKey(null) }, "Forget the API key");
}
