// Bringing the page up to date without making it anew, so that the focus and the scrolling stay where they are.
import { setChanged } from "../../boards/web/board.js";

/** @import { Child } from "../../boards/web/dom.js" */

const handlers = /** @type {const} */ (["onclick", "onchange", "onpointerdown", "onpointerenter", "onpointerleave"]);

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function patchElement(old, fresh) {
  // Whether a section is open is its reader's business, and a piece in hand has a style of its own.
  const isOurs = (/** @type {string} */ name) => name !== "open" && (name !== "style" || fresh.hasAttribute(name));
  for (const name of old.getAttributeNames().filter(isOurs)) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const name of fresh.getAttributeNames().filter(isOurs)) setChanged(old, name, fresh.getAttribute(name) ?? "");
  for (const name of handlers) Object.assign(old, { [name]: fresh[name] });
  patch(old, [...fresh.childNodes]);
}

/**
 * An element is kept where the new one has its tag and its `data-key`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const fresh = children.flatMap((child) => (!child ? [] : [typeof child === "string" ? new Text(child) : child]));
  fresh.forEach((node, at) => {
    const old = parent.childNodes[at];
    const [was, is] = /** @type {HTMLElement[]} */ ([old, node]);
    if (old === node) return;
    if (!old) parent.append(node);
    else if (is.tagName && was.tagName === is.tagName && was.dataset.key === is.dataset.key) patchElement(was, is);
    else if (is.tagName || !old.isEqualNode(node)) old.replaceWith(node);
  });
  while (parent.childNodes.length > fresh.length) parent.lastChild?.remove();
}
