// Builds elements. A string only ever becomes a text node or an attribute's value, so data cannot become markup.

/** @typedef {Node | string | false | null | undefined | Children} Child */
/** @typedef {ReadonlyArray<Child>} Children */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function flatten(child) {
  if (!child) return [];
  return typeof child === "string" || child instanceof Node ? [child] : child.flatMap(flatten);
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of flatten(children)) element.append(child);
  return element;
}

/**
 * A function listens to the event that its `on…` key names; false, null and undefined remove the attribute.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);
}

/**
 * Leaves out the children that are absent.
 * @param {Child[]} children
 * @param {string} separator
 * @returns {Child}
 */
export function joined(children, separator) {
  return children.filter(Boolean).map((child, at) => [at > 0 && separator, child]);
}

let ids = 0;

export function uniqueId() {
  return `id-${++ids}`;
}

/**
 * Waits for a state of the page that comes as elements are replaced, or cease to be busy.
 * @param {() => boolean} holds
 * @returns {Promise<void>}
 */
export function until(holds) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(check);
    function check() {
      if (!holds()) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
    check();
  });
}

/** Stands in for an element that depends on an answer. @param {Promise<Child>} content */
export function later(content) {
  const placeholder = h("span", { "aria-busy": "true", hidden: true });
  content.then((child) => placeholder.replaceWith(...flatten(child)));
  return placeholder;
}
