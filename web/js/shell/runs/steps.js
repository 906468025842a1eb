/** The numbered steps by which a page leads through a paste. */

import { html } from "../dom.js";

/**
 * @param {string[]} words Its title, and what to do.
 * @param {Child[]} content
 */
export function step([title, what], ...content) {
  return html("li", { class: "step" }, html("h2", {}, title), html("p", {}, what), ...content);
}

/**
 * @param {string} title
 * @param {string} text
 */
export function folded(title, text) {
  const box = html("textarea", { class: "prompt", rows: 10, readonly: true, translate: "no", "aria-label": title });
  const element = html("details", {}, html("summary", {}, title), box);
  // A long text is slow to lay out.
  element.addEventListener("toggle", () => (box.value = text), { once: true });
  return element;
}
