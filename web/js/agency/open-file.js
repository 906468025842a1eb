/** Takes in an Agency run file. */

import { call } from "../shell/page.js";
import { patchOf } from "../shell/runs/line-patch.js";
import { StoredRun } from "../shell/runs/stored-run.js";
import { runAddress } from "./words.js";

export const OTHER_FILE = {
  title: "This is not an Agency run file",
  message: "This page opens run files that were downloaded here or written by “tdb agency run”. To add a chatbot’s response, paste it into its box. A reply to the TDB prompt is scored on the main page.",
};
const FULLER = "This browser already has that run, with more in it than the file holds. You are seeing the fuller one.";

/** @param {Line[]} lines A run that is already here, with all these lines, is not stored twice. */
export async function storeRun(lines) {
  const known = (await StoredRun.all()).runs.find((one) => {
    const { add, header } = patchOf(one.lines, lines);
    return add.length === 0 && !header && (lines.length > 1 || one.lines.length === 1);
  });
  const run = known ?? (await StoredRun.create(lines));
  const outline = await call("agency.flow.outline", { lines: run.lines });
  return { place: runAddress(run.id, outline.value?.stage ?? "scenarios"), told: run.lines.length > lines.length ? FULLER : undefined };
}
