/** A chosen or dropped file: one of this page's runs opens, a history export is imported, and anything else is explained. */

import { linkButton } from "../controls.js";
import { byId } from "../dom.js";
import { readOneFile, watchForFiles } from "../files.js";
import { pageOf } from "../history/upkeep.js";
import { call } from "../page.js";
import { viewport } from "../viewport.js";
import { note } from "../widgets.js";
import { address } from "./places.js";
import { INSTRUMENT } from "./stored-run.js";

/**
 * @param {ReturnType<typeof import("../history/upkeep.js").setUpUpkeep>} upkeep
 * @param {{title: string, message: string}} other What to say of a file that is no run.
 * @param {(lines: Line[]) => Promise<{place: string, told?: string}>} store Gives where to go next.
 */
export function openFiles(upkeep, other, store) {
  const problem = byId("file-problem", HTMLElement);

  /** @param {Parameters<typeof note>[1]} words */
  function refuse(words) {
    problem.replaceChildren(note("critical", { title: "This file cannot be opened", ...words }));
    viewport.reveal(problem, "nearest");
  }

  /** @param {string} text */
  async function open(text) {
    const { value, error } = await call("runs.open", { text, instrument: INSTRUMENT });
    if (error) return refuse(error);
    if (value.lines) return store(value.lines).then(arrive, ({ message }) => refuse({ message }));
    if (value.kind === "export") return upkeep.import({ value: text }).then(() => address.go("#runs"));
    const action = linkButton("Go to TDB Scorer", "./");
    if (value.kind === "other") return refuse({ ...other, action });
    if (value.kind === "tdb") return refuse({ title: "This is a TDB run file", message: "It opens on the main page. Drop it there.", action });
    const { name, href } = pageOf(value.kind);
    return refuse({ title: `This is a run file of ${name}`, message: "It opens on that test’s own page. Drop it there.", action: linkButton(`Go to ${name}`, href) });
  }

  /** @param {{place: string, told?: string}} stored */
  function arrive({ place, told }) {
    if (told) addEventListener("hashchange", () => problem.replaceChildren(note("info", { message: told })), { once: true });
    address.go(place);
  }

  watchForFiles(async (files) => {
    problem.replaceChildren();
    const read = await readOneFile(files);
    if (read.error) refuse(read.error);
    else await open(read.value);
  });
  addEventListener("hashchange", () => problem.replaceChildren());
}
