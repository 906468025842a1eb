/** What Agency's start form asks for. */

import { byId } from "../shell/dom.js";
import { call, needed } from "../shell/page.js";
import { setUpStartForm } from "../shell/runs/start-form.js";
import { StoredRun } from "../shell/runs/stored-run.js";
import { runAddress } from "./words.js";

export function setUpStart() {
  const model = byId("model", HTMLInputElement);
  const lineage = byId("lineage", HTMLInputElement);
  const guesser = guessLineage(model, lineage);
  setUpStartForm("run", async (fields) => {
    const header = await needed(call("agency.flow.header", { model: model.value, tier: fields.get("tier"), model_lineage: guesser.typed() }));
    return runAddress((await StoredRun.create([header])).id, "scenarios");
  });
  if (model.value && !lineage.value) model.dispatchEvent(new Event("input"));
}

/**
 * Fills in the lineage as the name is typed, unless the visitor has given one.
 * @param {HTMLInputElement} name
 * @param {HTMLInputElement} lineage
 * @param {() => string} [fallback] For a name that gives no guess.
 */
export function guessLineage(name, lineage, fallback = () => "") {
  let guessed = lineage.value;
  const typed = () => (lineage.value === guessed ? "" : lineage.value);
  name.addEventListener("input", async () => {
    const answer = await call("agency.flow.guess", { name: name.value });
    // Not under the visitor's hands: what they type next would be joined to it.
    if (!answer.error && !typed() && document.activeElement !== lineage) lineage.value = guessed = answer.value || fallback();
  });
  return { typed };
}
