// The dialog in which a change is seen through, and where the focus goes after it.

import { fill, h, set, uniqueId, until } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const RESUMED = "tbody tr, [data-resume]";

/**
 * A change rebuilds the page, so the focus goes to the row that takes the place of the one that had it. Not to its
 * button, where a second Enter would make a decision unseen.
 */
function focusKeeper() {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const rows = () => [.../** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll(RESUMED))];
  const place = rows().findIndex((row) => row.contains(opener));
  return async () => {
    if (opener?.isConnected && opener !== document.body) return opener.focus();
    main.focus({ preventScroll: true });
    await until(() => !main.querySelector("[aria-busy]"));
    const heir = place >= 0 && (rows()[place] ?? rows().at(-1));
    if (heir && document.activeElement === main) set(heir, { tabindex: -1 }).focus();
  };
}

export class Dialog {
  #title = h("h2", { id: uniqueId() });
  #status = h("p", { class: "state", role: "status", tabindex: -1 });
  #body = h("div", { class: "body" });
  #buttons = h("div", { class: "buttons" });
  #element = h("dialog", { "aria-labelledby": this.#title.id }, this.#title, this.#status, this.#body, this.#buttons);
  #restoreFocus = focusKeeper();
  /** What closing it means, by Escape or Back too. @type {() => void} */
  #dismiss = () => {};

  constructor() {
    this.#element.addEventListener("close", () => this.#element.open || this.close());
    this.#element.addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && this.close());
  }

  /** @param {string} title */
  entitle(title) {
    this.#title.textContent = title;
  }

  /** @param {string} text */
  say(text) {
    if (this.#status.textContent !== text) this.#status.textContent = text;
  }

  /**
   * @param {string} status
   * @param {Child} body
   * @param {Child} buttons
   * @param {() => void} dismiss
   */
  show(status, body, buttons, dismiss = () => {}) {
    this.#dismiss = dismiss;
    fill(this.#body, body);
    fill(this.#buttons, buttons);
    this.open();
    this.say(status);
  }

  open() {
    if (!this.#element.isConnected) {
      document.body.append(this.#element);
      this.#element.showModal();
      addEventListener("popstate", this.#closeOnLeaving);
    }
    // A key that was meant for the last step must not press a button of this one.
    this.#status.focus();
  }

  #closeOnLeaving = () => this.close();

  /** @param {HTMLElement} [focus] */
  close(focus) {
    if (!this.#element.isConnected) return;
    removeEventListener("popstate", this.#closeOnLeaving);
    this.#element.close();
    this.#element.remove();
    this.#dismiss();
    if (focus) focus.focus();
    else this.#restoreFocus();
  }

  /** @param {string} label */
  closer(label) {
    return h("button", { onclick: () => this.close() }, label);
  }
}
