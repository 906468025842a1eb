/** A comparison on this device. Python works out each change, as lines to add. */

import { call } from "../shell/page.js";

/** @import { StoredRun } from "../shell/runs/stored-run.js" */

/**
 * @param {string} id
 * @param {"paste" | "mark" | "table"} stage
 * @param {Lineup.Step} [step]
 */
export const placeOf = (id, stage, step) => `#run/${id}/${stage}${step ? `/${step.join("-")}` : ""}`;

/** @param {StoredRun} run */
export const outlineOf = ({ lines }) => call("lineup.pastes.outline", { lines });

/**
 * @param {StoredRun} run
 * @param {Line[]} more
 * @param {UndoOffer} [offer]
 */
export const append = (run, more, offer) => run.change((lines) => [...lines, ...more], offer);

/**
 * @param {StoredRun} run
 * @param {"add_round" | "rename" | "reply"} method
 * @param {object} params
 * @param {UndoOffer} [offer]
 * @returns {Promise<Refusal | undefined>}
 */
export async function add(run, method, params, offer) {
  const { value: more, error } = await call(`lineup.pastes.${method}`, { lines: run.lines, ...params });
  if (more?.length) await append(run, more, offer);
  return error;
}

/**
 * @param {StoredRun} run
 * @param {string} answer Its key.
 * @param {string} choice Empty to take a mark back.
 */
export const mark = (run, answer, choice) => append(run, [{ type: "mark", answer, choice }]);
