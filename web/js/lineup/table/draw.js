/** The recommendation and the table. A link's page draws with this too, so it must need no Python. */

import { smallPrint } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";

/**
 * @param {Lineup.Table} table
 * @param {{heading: "h1" | "h2", printed?: string[], onOpen?: (row: Lineup.Row) => void}} options
 */
export function drawTable(table, { heading, printed, onOpen }) {
  const { advice, models, sections, notes, system_prompts } = table;
  const probes = sections.at(-1)?.rows ?? [];
  const isPrinted = (/** @type {Lineup.Row} */ row) => !printed || !probes.includes(row) || printed.includes(row.id);
  const unprinted = probes.filter((row) => !isPrinted(row)).length;
  const bodies = sections.map(({ title, rows }, place) => html(
    "tbody",
    {},
    place > 0 && html("tr", { class: "section" }, html("th", { colspan: models.length + 1, scope: "rowgroup" }, html("span", {}, title))),
    ...rows.filter(({ id }) => id !== "rank").map((row) => line(row, isPrinted(row), rows === probes ? onOpen : undefined)),
  ));
  const prompts = Object.entries(system_prompts).map(([name, text]) => html("details", {}, html("summary", {}, `System prompt ${name}`), html("p", { class: "said" }, text)));
  return html(
    "article",
    { class: "sheet lineup", "data-models": models.length > 5 ? "many" : "few" },
    html(
      "div",
      { class: "advice", "data-verdict": advice.verdict },
      html("p", { class: "soft" }, table.title),
      html(heading, {}, advice.headline),
      html("p", {}, advice.reasons.join(" ")),
    ),
    html(
      "div",
      { class: "scroller", tabindex: 0, role: "region", "aria-label": "The table" },
      html("table", {}, html("thead", {}, html("tr", {}, html("th", { scope: "col" }, "Chatbot"), ...models.map(head))), ...bodies),
    ),
    html(
      "div",
      { class: "lineup-notes" },
      unprinted > 0 && html("p", { class: "print-only" }, `${unprinted} more questions, on which the chatbots differ no more than on these, are not printed.`),
      smallPrint([...notes, `${table.setting} Compared by TDB Scorer ${table.scorer_version}.`]),
      ...prompts,
    ),
  );
}

/** @param {Lineup.Model} model */
function head({ name, rank, share, interval }) {
  const bar = share !== null && html("span", { class: "bar", "aria-hidden": "true" }, html("i"), html("b"));
  const [low, high] = interval ?? [share, share];
  // Set as properties, since the page's policy allows no style attribute.
  for (const [property, value] of Object.entries({ share, low, high })) if (bar) bar.style.setProperty(`--${property}`, String(Number(value)));
  return html("th", { scope: "col" }, html("span", { class: "rank" }, html("span", { class: "visually-hidden" }, "Rank "), String(rank)), " ", html("span", { class: "name", translate: "no" }, name), bar);
}

/**
 * @param {Lineup.Row} row
 * @param {boolean} isPrinted
 * @param {(row: Lineup.Row) => void} [onOpen]
 */
function line(row, isPrinted, onOpen) {
  const label = [row.wording ? html("b", {}, `${row.title} `) : row.title, row.wording];
  const title = html(onOpen ? "button" : "span", onOpen ? { type: "button", id: `row-${row.id}`, "aria-haspopup": "dialog" } : {}, html("span", { class: "label" }, ...label));
  const cells = row.cells.map(({ text, tone }) => html("td", { "data-mark": tone || false }, String(text)));
  const element = html("tr", { "data-row": row.id, class: [onOpen && "opens", !isPrinted && "unprinted"].filter(Boolean).join(" ") || false }, html("th", { scope: "row" }, title), ...cells);
  if (onOpen) element.addEventListener("click", () => onOpen(row));
  return element;
}
