/** A run's lines, kept in the history's database. Where storage fails they are held in memory. */

import { download } from "../download.js";
import { apply, readAll, update } from "../store/records.js";
import { offerUndo, undoNote } from "../store/undo.js";
import { patched, patchOf } from "./line-patch.js";

/** @typedef {(lines: Line[]) => Line[]} Edit */

/** A page holds the runs of one instrument. */
export const INSTRUMENT = document.body.dataset.instrument ?? "";

/** @type {Map<string, StoredRun>} Those whose latest change could not be stored. */
const unstored = new Map();

addEventListener("beforeunload", (event) => {
  if ([...unstored.values()].some((run) => !run.isDownloaded)) event.preventDefault();
});

export class StoredRun extends EventTarget {
  /** @type {Refusal | undefined} Why the latest change is not stored. */
  refusal;
  isDownloaded = false;
  /** @type {Edit[]} */
  #pending = [];
  /** @type {Promise<unknown>} */
  #lastChange = Promise.resolve();

  /** @param {Pick<Saved, "id" | "time" | "model"> & {lines?: unknown}} record An imported one may hold anything. */
  constructor({ id, time, model, lines }) {
    super();
    this.id = id;
    this.time = time;
    this.model = model;
    /** @type {Line[]} */
    this.lines = Array.isArray(lines) ? lines : [];
  }

  /** @param {Line[]} lines */
  static async create(lines) {
    const id = `${INSTRUMENT}-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(16)}`;
    const run = new StoredRun({ id, time: "", model: lines[0]?.model, lines });
    await run.change((same) => same);
    return run;
  }

  /** @returns {Promise<{runs: StoredRun[], refusal?: Refusal}>} The most recently changed first. */
  static async all() {
    const { value: stored = [], error } = await readAll();
    const records = stored.filter(({ id, instrument }) => instrument === INSTRUMENT && !unstored.has(id));
    const runs = [...unstored.values(), ...records.map((record) => new StoredRun(record))];
    return { runs: runs.sort((a, b) => b.time.localeCompare(a.time)), refusal: error };
  }

  /** @param {string} id */
  static async find(id) {
    const run = (await StoredRun.all()).runs.find((one) => one.id === id);
    if (!run) throw new Error("That run is not in this browser. It may have been deleted, or be on another device: open its run file.");
    return run;
  }

  /**
   * @param {Edit} edit Is applied to the lines as stored, so what another tab added meanwhile stays.
   * @param {UndoOffer | ((lost: Line[]) => UndoOffer | undefined)} [offer] For an edit that replaces or deletes. Its place is one within this run.
   * @returns The patch that reverses it.
   */
  async change(edit, offer) {
    const stored = this.#lastChange.then(() => this.#store(edit));
    this.#lastChange = stored;
    const back = await stored;
    const made = typeof offer === "function" ? offer(back.add.map(([, line]) => line)) : offer;
    if (made) offerUndo({ ...made, place: `${this.id}/${made.place}` }, back);
    return back;
  }

  /**
   * @param {string} place
   * @param {() => unknown} onPutBack Draws the run again.
   */
  undoNote(place, onPutBack) {
    const apply = async (/** @type {Patch} */ patch) => {
      const value = await this.change((lines) => patched(lines, patch));
      await onPutBack();
      return { value };
    };
    const element = undoNote(`${this.id}/${place}`, apply, () => element.closest("section, .sheet, .panes")?.querySelector("button")?.focus());
    return element;
  }

  /** @param {Edit} edit */
  async #store(edit) {
    const earlier = [...this.#pending];
    let before = this.lines;
    this.#pending.push(edit);
    this.lines = edit(before);
    this.time = new Date().toISOString();
    this.isDownloaded = false;
    const { id, time, model } = this;
    const answer = await update(id, (stored) => {
      if (Array.isArray(stored?.lines)) before = earlier.reduce((lines, one) => one(lines), stored.lines);
      this.lines = edit(before);
      return { id, time, instrument: INSTRUMENT, model, lines: this.lines };
    });
    this.refusal = answer.error;
    if (this.refusal) {
      unstored.set(id, this);
    } else {
      unstored.delete(id);
      this.#pending = [];
    }
    this.dispatchEvent(new Event("change"));
    return patchOf(this.lines, before);
  }

  forget() {
    unstored.delete(this.id);
    return apply([[this.id, null]]);
  }

  download() {
    const words = `${INSTRUMENT} ${this.model} ${this.time.slice(0, 10)}`.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
    const text = this.lines.map((line) => `${JSON.stringify(line)}\n`).join("");
    download(`${words.join("-")}.jsonl`, text, "application/jsonl");
    this.isDownloaded = true;
  }
}
