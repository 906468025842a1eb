/** Styles are fetched along with the code that needs them, so that drawing makes no request. */

import { html } from "./dom.js";
import { runtime } from "./page.js";

/** @param {string} name A file of web/css/sheets/, without the suffix. */
export function loadSheet(name) {
  const href = `${runtime.assets}css/sheets/${name}.css`;
  return new Promise((onload, onerror) => document.head.append(Object.assign(html("link", { rel: "stylesheet", href }), { onload, onerror })));
}
