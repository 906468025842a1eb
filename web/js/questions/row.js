/** One question in the editor, with how its answer will be checked. */

import { NO_SERVICES, select } from "../shell/controls.js";
import { byId, html, setWords } from "../shell/dom.js";
import { icon } from "../shell/widgets.js";

/** @type {Questions.Catalogue} */
export const catalogue = JSON.parse(byId("editor", HTMLElement).dataset.questions ?? "");
const KINDS = [["", "Automatic"], ...catalogue.kinds];

/**
 * @param {Questions.Row} row Is changed as the visitor types.
 * @param {number} number
 * @param {() => void} onRemove
 */
export function questionRow(row, number, onRemove) {
  /** @param {"question" | "answer"} name */
  function box(name) {
    const label = name === "question" ? "Question" : "Answer";
    const attributes = { id: `${name}-${number}`, rows: 1, placeholder: label, "aria-label": `${label} ${number}`, "aria-describedby": `reading-${number}` };
    const element = html("textarea", { ...attributes, ...NO_SERVICES }, row[name]);
    element.addEventListener("input", () => (row[name] = element.value));
    return element;
  }

  const chosen = KINDS.findIndex(([id]) => id === row.kind);
  const kind = select(`kind-${number}`, KINDS.map(([, name = ""]) => name), chosen);
  kind.ariaLabel = `Check ${number}`;
  kind.addEventListener("input", () => (row.kind = KINDS[kind.selectedIndex]?.[0] ?? ""));
  const reading = html("p", { class: "reading", id: `reading-${number}` });
  const remove = html("button", { type: "button", class: "button quiet small", "aria-label": `Remove question ${number}` }, icon("cross"));
  remove.addEventListener("click", onRemove);

  return {
    element: html("li", {}, html("span", { class: "probe-id" }, `Q${number}`), box("question"), box("answer"), kind, remove, reading),
    /** @param {Questions.Reading} read */
    show({ wanted, fault }) {
      setWords(reading, fault ?? wanted ?? "");
      reading.classList.toggle("fault", Boolean(fault));
    },
  };
}
