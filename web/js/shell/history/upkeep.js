/** Export, import, rename and delete, and the message that says how each went. */

import { smallPrint } from "../controls.js";
import { html } from "../dom.js";
import { download } from "../download.js";
import { call } from "../page.js";
import { apply, commit, readAll } from "../store/records.js";
import { undoNote } from "../store/undo.js";
import { button, note } from "../widgets.js";
import { capitalised, counted } from "../words.js";
import { changeHistory, HISTORY, takeIn } from "./saving.js";

const PROBLEMS_SHOWN = 3;
/** These have no page of their own name. */
const ON_COMPARE = ["lineup", "questions"];

/** @param {() => void} onSettled Takes the focus from a message that has gone. */
export function setUpUpkeep(onSettled) {
  const message = html("div", { role: "status" });
  const undo = undoNote(HISTORY, apply, onSettled);

  function dismiss() {
    message.replaceChildren();
    onSettled();
  }

  /** @type {(...parts: Parameters<typeof note>) => void} */
  function say(tone, words, more) {
    message.replaceChildren(note(tone, { ...words, action: button("Dismiss", dismiss, { variant: "quiet small", about: "the message" }) }, more));
  }

  /** @param {Answer<Export>} read */
  async function merge({ value: read, error }) {
    if (error) return say("critical", { title: "Nothing was imported", ...error });
    const { records, problems } = read;
    const taken = await takeIn(records);
    if (taken.error) return merge(taken);
    const { added, restored } = taken.value;
    const known = records.length - added - restored;
    const counts = [
      `Imported ${counted(added, "result")}.`,
      restored && `Restored what was missing from ${counted(restored, "saved result")}.`,
      known && `Already here: ${known}.`,
    ];
    const untold = problems.length - PROBLEMS_SHOWN;
    const told = untold > 0 ? [...problems.slice(0, PROBLEMS_SHOWN), `And ${untold} more.`] : problems;
    say(problems.length > 0 ? "caution" : "info", { message: counts.filter(Boolean).join(" ") }, smallPrint(told));
  }

  return {
    element: html("div", { class: "upkeep" }, message, undo),
    merge,

    /** @param {Answer<string>} file Its text. */
    async import(file) {
      await merge(file.error ? file : await call("history.import", { text: file.value }));
    },

    async export() {
      const { value: records = [], error } = await readAll();
      const file = error ? { error } : await call("history.export", { records });
      if (file.error) return say("critical", { title: "Nothing was exported", ...file.error });
      download(`tdb-history-${new Date().toISOString().slice(0, 10)}.json`, file.value);
      const quoting = records.filter(({ text }) => text).length;
      const caution = quoting ? ` The file includes the text of ${quoting === 1 ? "one reply" : `${quoting} replies`}, so read it before passing it on.` : "";
      const responses = runsIn(records).map(({ words }) => ` It holds every response of ${words}.`);
      say("info", { message: `Exported ${counted(records.length, "result")}.${caution}${responses.join("")}` });
    },

    /**
     * @param {{id: string}[]} records
     * @param {string} what
     */
    async delete(records, what) {
      const { error } = await commit(records.map(({ id }) => [id, null]), { place: HISTORY, told: `Deleted ${what}.`, label: "Undo delete" });
      if (error) return say("critical", { title: "Nothing was deleted", ...error });
      message.replaceChildren();
      undo.querySelector("button")?.focus({ preventScroll: true });
    },

    /**
     * @param {string[]} ids
     * @param {string} from
     * @param {string} to
     */
    rename(ids, from, to) {
      message.replaceChildren();
      return changeHistory("rename", { of: ids }, { ids, model: to }, { place: HISTORY, told: `Renamed “${from}” to “${to.trim()}”.` });
    },
  };
}

/** @param {Saved[]} records Counts the runs among them, for each instrument whose page keeps runs. */
export function runsIn(records) {
  const owners = records.filter(({ lines }) => lines).map(({ instrument }) => instrument);
  return [...new Set(owners)].map((id) => {
    const count = owners.filter((owner) => owner === id).length;
    return { ...pageOf(id), count, words: counted(count, `${pageOf(id).name} run`) };
  });
}

/** @param {string} instrument Its id. */
export function pageOf(instrument) {
  const page = ON_COMPARE.includes(instrument) ? "compare" : instrument;
  return { name: capitalised(page), href: `${encodeURIComponent(page)}.html#runs` };
}
