// Making and finding elements.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} pattern
 * @param {...(string | number)} values They fill the gaps %0, %1 and so on.
 */
export const fill = (pattern, ...values) => pattern.replace(/%(\d)/g, (_, gap) => String(values[gap]));

/**
 * @typedef {Node | string | false | undefined} Child The last two stand for nothing.
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * Text only ever goes in as text. A function becomes a handler, and an attribute that is false is left out.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function make(tag, attributes, ...children) {
  const isDrawing = ["svg", "use", "path"].includes(tag);
  const made = isDrawing ? document.createElementNS(element("arrows").namespaceURI, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(made, { [name]: value });
    else if (value !== false && value !== undefined) made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return /** @type {HTMLElement} */ (made);
}

/** @param {string} id One of the pieces that the page has drawn, such as "white-king". */
export const drawing = (id) =>
  make("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, make("use", { href: `#${id}` }));
