/** A sitting on this device. Python works out each change, as lines to add. */

import { call, needed } from "../shell/page.js";
import { StoredRun } from "../shell/runs/stored-run.js";

export const ROUNDS = ["Range", "Focus", "Pushback"];

/** An embed replaces this, to tell its host. */
export const marking = { onChange: (/** @type {Line[]} */ _lines, /** @type {boolean} */ _isRevised) => {} };

/**
 * @param {string} id
 * @param {number | "result"} stage
 */
export const placeOf = (id, stage) => `#run/${id}/${stage}`;

/** @param {string} model Gives the place of its first round. */
export async function begin(model) {
  return placeOf((await StoredRun.create(await needed(call("ladder.sittings.start", { model })))).id, 1);
}

/**
 * @param {StoredRun} run
 * @param {"plan" | "skip" | "reply" | "correct"} method
 * @param {object} params
 * @param {UndoOffer} [offer]
 * @returns {Promise<Refusal | undefined>}
 */
export async function add(run, method, params, offer) {
  const { value: more, error } = await call(`ladder.sittings.${method}`, { lines: run.lines, ...params });
  if (more?.length) await run.change((lines) => [...lines, ...more], offer);
  return error;
}

/** @param {StoredRun} run An offer to undo lapses with the next round, where it would seem to be about that. */
export const undoPlace = ({ lines }) => `result ${lines.findLast(({ type }) => type === "round")?.round}`;

/** @param {StoredRun} run */
export const outlineOf = ({ lines }) => call("ladder.results.outline", { lines });

/**
 * @param {{run: StoredRun, outline: Ladder.Outline}[]} read
 * @returns {Ladder.Group[]} In the order of their first sittings.
 */
export function groupsOf(read) {
  /** @type {Map<string, Ladder.Group>} */
  const groups = new Map();
  const seen = new Set();
  for (const { run, outline: { summary } } of read) {
    // Of two copies of one sitting, the newer counts.
    if (!summary || seen.has(run.lines[1].sitting)) continue;
    seen.add(run.lines[1].sitting);
    const id = encodeURIComponent(`${summary.tools ? "tools" : "plain"}:${run.model.toLowerCase()}`);
    const group = groups.get(id) ?? { id, name: run.model, title: run.model + (summary.tools ? ", with tools" : ""), summaries: [] };
    group.summaries.push(summary);
    groups.set(id, group);
  }
  return [...groups.values()];
}

/** @param {string[]} ids */
export async function findGroups(...ids) {
  const { runs } = await StoredRun.all();
  const named = runs.filter(({ model }) => ids.some((id) => id.endsWith(encodeURIComponent(`:${model.toLowerCase()}`))));
  const read = await Promise.all(named.map(async (run) => ({ run, outline: (await outlineOf(run)).value })));
  const groups = groupsOf(read.flatMap(({ run, outline }) => (outline ? { run, outline } : [])));
  return ids.map((id) => {
    const group = groups.find((one) => one.id === id);
    if (!group) throw new Error("This browser has no sitting of that chatbot. It may have been deleted or renamed.");
    return group;
  });
}
