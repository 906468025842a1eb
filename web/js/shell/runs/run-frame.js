/** What surrounds each stage of a run: its name, its stages, and where it is stored. */

import { hint, linkButton, redraw } from "../controls.js";
import { html } from "../dom.js";
import { persistenceNote } from "../store/persistence.js";
import { button, note } from "../widgets.js";

/** @import { StoredRun } from "./stored-run.js" */

/**
 * @param {StoredRun} run
 * @param {Child[]} title
 * @param {{name: string, href: string | false, isCurrent: boolean}[]} stages One with no address is yet to come.
 * @param {HTMLElement} content
 */
export function runFrame(run, title, stages, content) {
  const links = stages.map(({ name, href, isCurrent }) => html("a", { href, "aria-current": isCurrent && "step" }, name));
  const warning = html("div", { class: "storage-warning", role: "status" });
  const download = (/** @type {string} */ variant) => button("Download run file", () => run.download(), { symbol: "download", variant });
  const stored = html(
    "div",
    { class: "row run-storage" },
    html("div", {}, hint("Each paste is stored in this browser."), persistenceNote()),
    linkButton("Stop for now", "#runs", "quiet small"),
    download("quiet small"),
  );

  function showStorage() {
    if (stored.hidden === Boolean(run.refusal)) return;
    stored.hidden = Boolean(run.refusal);
    const title = run.refusal?.code === "storage-full" ? "This browser’s storage is full" : "This browser is not storing the run";
    const message = "You can go on, but a reload would lose your work. Download the run file before you leave, and open it here to resume.";
    redraw(warning, run.refusal && note("caution", { title, message, action: download("small") }));
  }
  run.addEventListener("change", showStorage);
  showStorage();

  return html(
    "div",
    {},
    html(
      "div",
      { class: "run-head" },
      html("h1", { tabindex: -1 }, ...title),
      html("nav", { class: "stages", "aria-label": "Stages" }, ...links),
    ),
    warning,
    content,
    stored,
  );
}
