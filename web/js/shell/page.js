/** The page's one line to Python, and what the build has written into its markup. */

import { byId } from "./dom.js";
import { Engine } from "./engine/engine.js";
import { onRetry, showEngine } from "./status.js";

/** @param {"catalogue" | "runtime" | "models"} name */
export function pageData(name) {
  return JSON.parse(document.querySelector(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "null");
}

/** @type {Runtime} */
export const runtime = pageData("runtime");
/** Empty on a site that names no collector. */
export const collectorUrl = document.documentElement.dataset.collector ?? "";

const engine = new Engine(runtime, showEngine);

/** @type {Engine["call"]} */
export const call = (method, params) => engine.call(method, params);
export const whenReady = () => engine.ready();
export const whenIdle = () => engine.idle();

/**
 * Loads Python.
 * @param {Promise<unknown>} rest The page's later downloads. "Ready" promises that no request is left to make.
 * @param {{wanted?: Promise<void>, afterRetry?: HTMLElement}} [options] Nothing is loaded before `wanted` settles.
 */
export function startPage(rest, { wanted, afterRetry } = {}) {
  // The engine reports a failure here as its own.
  rest.catch(() => {});
  onRetry(() => {
    engine.start();
    // A browser remembers a failed import until the page is reloaded.
    rest.catch(() => location.reload());
    afterRetry?.focus();
  });
  byId("not-started", HTMLElement).remove();
  if (wanted) wanted.then(() => engine.start(rest));
  else engine.start(rest);
}

/**
 * For an answer that a view cannot be drawn without. It throws an Error that says why there is none.
 * @template Value
 * @param {Promise<Answer<Value>>} asked
 */
export async function needed(asked) {
  const { value, error } = await asked;
  if (error) throw new Error(error.message);
  return value;
}

/**
 * @param {string} code
 * @param {string} message
 */
export function failure(code, message) {
  return { error: { code, message } };
}

/** Gives a function that starts a turn. That gives one that says whether the turn is still the latest. */
export function turns() {
  let latest = 0;
  return () => {
    const own = ++latest;
    return () => own === latest;
  };
}
