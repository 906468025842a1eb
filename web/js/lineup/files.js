/** Files that are chosen or dropped: they join the comparison that is open, or start one. */

import { smallPrint } from "../shell/controls.js";
import { byId } from "../shell/dom.js";
import { readOneFile, watchForFiles } from "../shell/files.js";
import { call } from "../shell/page.js";
import { address } from "../shell/runs/places.js";
import { StoredRun } from "../shell/runs/stored-run.js";
import { viewport } from "../shell/viewport.js";
import { note } from "../shell/widgets.js";
import { append, placeOf } from "./comparison.js";
import { asking } from "./pasting.js";
import { giveToEditor } from "./start.js";

const SHEET = /\.(csv|tsv|xlsx?|xlsm|ods|numbers)$/i;
const problem = byId("file-problem", HTMLElement);

export function takeFiles() {
  addEventListener("hashchange", () => problem.replaceChildren());
  watchForFiles(async (chosen) => {
    problem.replaceChildren();
    const [view, id = ""] = address.read().slice(1).split("/");
    if (view !== "run" && chosen.length === 1 && SHEET.test(chosen[0].name)) {
      giveToEditor("sheet", chosen);
      return viewport.reveal(byId("editor", HTMLElement), "start");
    }
    try {
      await take(chosen, view === "run" ? await StoredRun.find(id) : undefined);
    } catch (error) {
      tell([/** @type {Error} */ (error).message]);
    }
  });
}

/**
 * @param {File[]} chosen
 * @param {StoredRun} [open]
 */
async function take(chosen, open) {
  const [files, unread] = [/** @type {{name: string, text: string}[]} */ ([]), /** @type {string[]} */ ([])];
  for (const file of chosen.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))) {
    const { value: text, error } = await readOneFile([file]);
    if (error) unread.push(`${file.name}: ${error.message}`);
    else files.push({ name: file.name, text });
  }
  const whole = chosen.length === 1 && files[0] && (await call("lineup.files.whole", { text: files[0].text }));
  if (whole && whole.error) return tell([whole.error.message]);
  if (whole && whole.value) return arrive({ lines: whole.value, problems: [] });
  const step = byId("view", HTMLElement).querySelector(".pasting") && asking.step;
  const { value, error } = await call("lineup.files.take", { lines: open?.lines ?? [], files, step });
  if (error) return tell([error.message]);
  await arrive({ ...value, problems: [...unread, ...value.problems] }, open);
}

/**
 * @param {Lineup.Taken} taken
 * @param {StoredRun} [open]
 */
export async function arrive({ lines, problems }, open) {
  if (lines.length === 0) return tell(problems);
  if (open) await append(open, lines, { place: "changes", told: "Added the files." });
  const run = open ?? (await StoredRun.create(lines));
  addEventListener("hashchange", () => tell(problems, "Not everything was taken"), { once: true });
  address.go(placeOf(run.id, "paste"));
}

/** @param {string[]} problems */
function tell([message, ...more], title = "Nothing was opened") {
  if (!message) return;
  problem.replaceChildren(note("critical", { title, message }, smallPrint(more)));
  viewport.reveal(problem, "nearest");
}
