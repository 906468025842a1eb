/** Ways to keep a result or a comparison: two files, and paper. */

import { html } from "../dom.js";
import { asJson, download } from "../download.js";
import { button } from "../widgets.js";

/**
 * @param {string} name Of the files, without a suffix.
 * @param {object} data
 * @param {string} markdown
 * @param {HTMLElement} [setting] Stands after the buttons.
 */
export function keeping(name, data, markdown, setting) {
  return html(
    "div",
    { class: "row result-actions" },
    button("Download JSON", () => download(`${name}.json`, asJson(data)), { symbol: "download" }),
    button("Download Markdown", () => download(`${name}.md`, markdown, "text/markdown"), { symbol: "download" }),
    button("Print", () => print(), { symbol: "print" }),
    setting,
  );
}
