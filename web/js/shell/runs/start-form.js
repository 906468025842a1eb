/** The form that starts a run. */

import { byId } from "../dom.js";
import { keepFields, keepTyped } from "../store/typed.js";
import { note } from "../widgets.js";
import { address } from "./places.js";

/**
 * @param {string} noun What the page calls a run.
 * @param {(fields: FormData) => Promise<string>} begin Gives the new run's place, or throws the cause.
 */
export function setUpStartForm(noun, begin) {
  const form = byId("new-run", HTMLFormElement);
  const button = byId("begin", HTMLButtonElement);
  const problem = byId("start-problem", HTMLElement);
  keepFields(form, "start");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    button.disabled = true;
    problem.replaceChildren();
    try {
      address.go(await begin(new FormData(form)));
      form.reset();
      keepTyped("start");
    } catch (error) {
      problem.append(note("critical", { title: `The ${noun} was not started`, message: /** @type {Error} */ (error).message }));
    }
    button.disabled = false;
  });
  button.disabled = false;
}
