/** The form that names the chatbots and chooses the test. */

import { byId } from "../shell/dom.js";
import { call, needed } from "../shell/page.js";
import { setUpStartForm } from "../shell/runs/start-form.js";
import { StoredRun } from "../shell/runs/stored-run.js";
import { placeOf } from "./comparison.js";

export function setUpStart() {
  setUpStartForm("comparison", begin);
  const boxes = [...byId("names", HTMLElement).querySelectorAll("div")];
  const more = byId("add-name", HTMLButtonElement);
  const last = boxes.findLastIndex((box) => box.querySelector("input")?.value);
  for (const box of boxes.slice(0, last + 1)) box.hidden = false;
  more.hidden = boxes.every(({ hidden }) => !hidden);
  more.addEventListener("click", () => {
    const box = boxes.find(({ hidden }) => hidden);
    box?.removeAttribute("hidden");
    box?.querySelector("input")?.focus();
    more.hidden = box === boxes.at(-1);
  });
}

/** @param {FormData} fields */
async function begin(fields) {
  const [instrument = "", level] = String(fields.get("test")).split(":");
  const test = level ?? JSON.parse(String(fields.get(instrument)));
  const lines = await needed(call("lineup.pastes.start", { names: fields.getAll("name"), instrument, test, rounds: Number(fields.get("rounds")) }));
  return placeOf((await StoredRun.create(lines)).id, "paste");
}

/**
 * Chooses own questions in the form, and hands their editor a file or its rows.
 * @param {"sheet" | "rows"} what
 * @param {unknown} detail
 */
export function giveToEditor(what, detail) {
  const option = byId("new-run", HTMLFormElement).querySelector("[value=questions]");
  if (option instanceof HTMLInputElement) option.click();
  byId("editor", HTMLElement).dispatchEvent(new CustomEvent(what, { detail }));
}
