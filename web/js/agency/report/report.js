/** An Agency result, and the change between two. */

import { html } from "../../shell/dom.js";
import { call } from "../../shell/page.js";
import { note } from "../../shell/widgets.js";
import { comparisonParts } from "./comparison.js";
import { keeping } from "../../shell/runs/keeping.js";
import { breakdown, headline } from "./overview.js";
import { panelSection } from "./panel.js";
import { responsesSection } from "./responses.js";

/** Notices that tell of no fault. */
const FOR_INFORMATION = ["own-lineage", "no-reasoning"];

/**
 * @param {Line[]} lines
 * @param {HTMLElement} [extra] Goes under the score.
 */
export async function renderReport(lines, extra) {
  const { value: report, error } = await call("agency.report.result", { lines });
  if (error) return note("critical", { title: "This result cannot be shown", message: error.message });
  const { result } = report;
  const drawn = [...lines]; // the run may grow, but a transcript has to be the one that was scored
  return section(
    `Result for ${result.model}`,
    notices(result),
    html(
      "div",
      { class: "sheet" },
      headline(result),
      breakdown(result),
      keeping("agency-result", result, report.markdown, versions(result)),
    ),
    extra && html("div", { class: "report-extra" }, extra),
    result.panel.length > 0 && panelSection(report),
    responsesSection(report, (scenario) => call("agency.report.transcript", { lines: drawn, scenario })),
  );
}

/** @param {{before: Line[], after: Line[], names: string[]}} runs */
export async function renderComparison(runs) {
  const answer = await call("agency.report.compare", runs);
  if (answer.error) return note("critical", { title: "These runs cannot be compared", message: answer.error.message });
  return section("The change in Agency scores", ...comparisonParts(answer.value));
}

/**
 * @param {string} title It shows on paper alone: on screen, the page's own heading says the same.
 * @param {Child[]} parts
 */
function section(title, ...parts) {
  return html("section", { class: "agency-report", "aria-label": title }, html("h2", { class: "visually-hidden" }, title), ...parts);
}

/** @param {Agency.Result} result One box for each tone, so that many notices do not push the score off the screen. */
function notices({ notices, provisional }) {
  /**
   * @param {"info" | "caution"} tone
   * @param {string} [title]
   */
  const box = (tone, title) => {
    const [first, ...rest] = notices.filter(({ id }) => FOR_INFORMATION.includes(id) === (tone === "info"));
    return first && note(tone, { title, message: first.message }, ...rest.map(({ message }) => html("p", {}, message)));
  };
  return html("div", { class: "notes notices" }, box("caution", provisional ? "This result is provisional" : "Before you rely on it"), box("info"));
}

/** @param {Agency.Result} result */
function versions({ versions, scorer_version }) {
  const parts = Object.entries(versions).map(([name, version]) => `${name} v${version}`);
  return html("p", { class: "setting" }, [`TDB Scorer ${scorer_version}`, ...parts].join(" · "));
}
