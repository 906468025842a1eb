/** Runs in the worker: loads Pyodide with the scorer in its library, and answers the page's calls. */

import { endDownloads, watchDownloads } from "./downloads.js";

/** How full the progress bar is after each stage. */
const PROGRESS = { downloaded: 0.7, started: 0.9 };

/** @type {(method: string, params: string) => string} */
let bridge;
let furthest = 0;

/** @param {FromWorker} message */
function send(message) {
  self.postMessage(message);
}

/** @param {number} fraction */
function advance(fraction) {
  furthest = Math.max(furthest, fraction);
  send({ type: "progress", fraction: furthest });
}

/**
 * @param {Runtime} runtime
 * @param {string} base The page's address: a blob worker has none to resolve URLs against.
 */
async function load(runtime, base) {
  /** @param {string} url */
  const absolute = (url) => new URL(url, base).href;
  watchDownloads(runtime.files, {
    onProgress: (fraction) => bridge === undefined && advance(fraction * PROGRESS.downloaded),
    onFailure: (message) => send({ type: "failed", message }),
  });

  const extensions = (runtime.extensions ?? []).map((url) => fetch(absolute(url)).then((response) => response.arrayBuffer()));
  const indexURL = absolute(runtime.pyodide);
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL, stdLibURL: absolute(runtime.library), lockFileContents: runtime.lock });
  advance(PROGRESS.started);

  const module = pyodide.pyimport("scorer.bridge");
  for (const [place, archive] of extensions.entries()) {
    pyodide.FS.writeFile(`/extension-${place}.zip`, new Uint8Array(await archive));
    module.extend(`/extension-${place}.zip`);
  }
  bridge = module.call;
  endDownloads();
}

/** @param {unknown} error A Python traceback names its cause on its last line. */
function cause(error) {
  return String(error).trim().split("\n").pop();
}

/**
 * @param {string} method
 * @param {string} params
 */
function answer(method, params) {
  try {
    return bridge(method, params);
  } catch (error) {
    const message = `The scorer hit a fault of its own (${cause(error)}). Reload the page and try again.`;
    return JSON.stringify({ error: { code: "internal", message } });
  }
}

self.onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.type === "call") {
    send({ type: "answer", id: data.id, json: answer(data.method, data.params) });
    return;
  }
  try {
    await load(data.runtime, data.base);
    send({ type: "ready" });
  } catch (error) {
    send({ type: "failed", message: `Python did not start (${cause(error)}). Check your connection, then try again.` });
  }
};

send({ type: "listening" });
