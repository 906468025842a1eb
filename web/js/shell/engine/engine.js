/** The page's handle on the Python scorer, which runs in a worker. */

import { launch } from "./launch.js";
import { Watchdog } from "./watchdog.js";

const LOAD_SILENCE_MS = 30_000;
const CALL_SILENCE_MS = 120_000;
const IDLE_AFTER_MS = 250;

export class Engine {
  #runtime;
  #onState;
  /** @type {Promise<unknown> | undefined} */
  #alongside;
  #watchdog = new Watchdog();
  /** @type {Worker | null} */
  #worker = null;
  #hasStarted = false;
  #isReady = false;
  /** @type {(() => void)[]} */
  #awaitingReady = [];
  /** @type {Map<number, {message: ToWorker, resolve: (answer: Answer<any>) => void}>} */
  #calls = new Map();
  #lastId = 0;
  #loadSilenceMs = LOAD_SILENCE_MS;

  /**
   * @param {Runtime} runtime
   * @param {(state: EngineState) => void} onState
   */
  constructor(runtime, onState) {
    this.#runtime = runtime;
    this.#onState = onState;
  }

  /** Loads Python in a new worker, and waits for `alongside` too. After a retry, whatever was waiting goes ahead. */
  start(alongside = this.#alongside) {
    // Whatever went wrong, a retry does not depend on the snapshot.
    const start = this.#hasStarted ? "afresh" : "quickest";
    this.#hasStarted = true;
    this.#alongside = alongside;
    this.#stop();
    this.#progress(0);
    if (typeof WebAssembly === "undefined") {
      this.#fail("This browser has WebAssembly turned off. Allow it for this site, or use another browser.");
      return;
    }
    try {
      this.#worker = launch(this.#runtime, start, (message) => this.#receive(message));
    } catch {
      this.#fail("This browser would not start a web worker. Allow workers, or use another browser.");
    }
  }

  /** @returns {Promise<void>} Settles once Python is ready, however many retries that takes. */
  ready() {
    return new Promise((resolve) => (this.#isReady ? resolve() : this.#awaitingReady.push(resolve)));
  }

  /** Settles once Python is ready and has no call left to answer. */
  async idle() {
    await this.ready();
    do await new Promise((resolve) => setTimeout(resolve, IDLE_AFTER_MS));
    while (this.#calls.size > 0);
  }

  /**
   * Calls a method of `scorer.bridge`.
   * @template {keyof Methods} Method
   * @param {Method} method
   * @param {object} params
   * @returns {Promise<Answer<Methods[Method]>>}
   */
  call(method, params) {
    return new Promise((resolve) => {
      const id = ++this.#lastId;
      /** @type {ToWorker} */
      const message = { type: "call", id, method, params: JSON.stringify(params) };
      this.#calls.set(id, { message, resolve });
      if (this.#isReady) this.#send(message);
      this.#watchCalls();
    });
  }

  /** @param {FromWorker} message */
  #receive(message) {
    switch (message.type) {
      case "progress":
        return this.#progress(message.fraction);
      case "failed":
        return this.#fail(message.message);
      case "ready":
        return this.#finishLoading();
      case "answer":
        this.#calls.get(message.id)?.resolve(JSON.parse(message.json));
        this.#calls.delete(message.id);
        return this.#watchCalls();
    }
  }

  async #finishLoading() {
    const worker = this.#worker;
    try {
      await this.#alongside;
    } catch {
      return this.#fail("Part of the page could not be downloaded. Check your connection, then try again.");
    }
    if (worker !== this.#worker) return;
    this.#isReady = true;
    this.#onState({ phase: "ready" });
    for (const call of this.#calls.values()) this.#send(call.message);
    for (const resolve of this.#awaitingReady.splice(0)) resolve();
    this.#watchCalls();
  }

  /** @param {ToWorker} message */
  #send(message) {
    this.#worker?.postMessage(message);
  }

  /** @param {number} fraction */
  #progress(fraction) {
    this.#onState({ phase: "loading", fraction });
    this.#watchdog.watch(this.#loadSilenceMs, () => {
      const seconds = this.#loadSilenceMs / 1000;
      // The device may only be slow, so a retry gets longer.
      this.#loadSilenceMs *= 2;
      this.#fail(`Loading made no progress for ${seconds} seconds. Check your connection, then try again.`);
    });
  }

  #watchCalls() {
    if (!this.#isReady) return;
    if (this.#calls.size === 0) return this.#watchdog.stop();
    this.#watchdog.watch(CALL_SILENCE_MS, () => {
      const message = "Reading it took too long. Paste only the chatbot’s answers, then score again.";
      for (const call of this.#calls.values()) call.resolve({ error: { code: "timeout", message } });
      this.#calls.clear();
      this.start();
    });
  }

  /** @param {string} message */
  #fail(message) {
    this.#stop();
    this.#onState({ phase: "failed", message });
  }

  #stop() {
    this.#watchdog.stop();
    this.#worker?.terminate();
    this.#worker = null;
    this.#isReady = false;
  }
}
