/** What is wrong with the paste as a whole, each with a way to put it right. */

import { NO_SERVICES } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";
import { keepTyped, typed } from "../../shell/store/typed.js";
import { button, note, onSubmitKey } from "../../shell/widgets.js";
import { catalogue } from "../catalogue.js";

/** @type {Record<string, string>} */
const TITLES = {
  "cut-off": "Incomplete reply",
  "not-english": "English only",
  "two-replies": "More than one reply",
  overlong: "Too long to read whole",
  "starts-late": "The start is missing",
  gap: "A stretch is missing",
  "off-topic": "Answers to other questions",
  whole: "Taken as the whole reply",
};

/**
 * @param {Tdb.Result} result
 * @param {Tdb.Handlers} [handlers] None where the reply is not in the box.
 */
export function notices({ notices, missing }, handlers) {
  const lastGap = notices.findLast(({ id }) => catalogue.gap_notices.includes(id));
  const notes = notices.map((notice) => {
    const { id, message } = notice;
    const words = { title: TITLES[id] ?? "About this reply", message };
    if (!handlers) return note(id === "whole" ? "info" : "caution", words);
    const { onRest, onReturn, onWhole } = handlers;
    if (id === "whole") return note("info", { ...words, action: button("Undo", () => onWhole(false)) });
    const asWhole = notice === lastGap && html("p", { class: "as-whole" }, "Did the chatbot write no more than this? ", button("That is the whole reply", () => onWhole(true)));
    if (id !== "cut-off") return note("caution", { ...words, action: button("Edit the text", onReturn) }, asWhole);
    return note("caution", words, html("p", {}, `Missing: ${missing.join(", ")}.`), restBox(onRest), asWhole);
  });
  return html("div", { class: "notes notices" }, ...notes);
}

/** @param {Tdb.Handlers["onRest"]} onRest */
function restBox(onRest) {
  const placeholder = "Paste the rest here. It is added below the first piece.";
  const box = html("textarea", { id: "rest", rows: 3, "aria-label": "The rest of the reply", placeholder, ...NO_SERVICES });
  const submit = () => (box.value.trim() ? onRest(box.value) : box.focus());
  box.value = typed("box/rest") ?? "";
  box.addEventListener("input", () => keepTyped("box/rest", box.value));

  // A paste skips this box, since laying out a huge one would freeze the page.
  box.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain");
    if (!pasted) return;
    event.preventDefault();
    onRest(box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd));
  });
  onSubmitKey(box, submit);
  return html("div", { class: "rest" }, box, button("Score both together", submit));
}
