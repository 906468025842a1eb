/** Runs in the worker: loads Python, and answers the page's calls. */

import { beginDownloads, endDownloads } from "./downloads.js";
import { rehearsedMemory, resumePython, startPython } from "./python.js";
import { Snapshot } from "./snapshot.js";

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

/** @param {Load} order */
async function load(order) {
  const { runtime, start, home } = order;
  const snapshot = new Snapshot(runtime, home);
  const found = start === "quickest" ? await snapshot.find() : undefined;
  beginDownloads(order, {
    // Beside a snapshot the files are on the device, and counting them would only take time.
    onProgress: found ? undefined : (fraction) => bridge === undefined && advance(fraction * PROGRESS.downloaded),
    onFailure: (message) => send({ type: "failed", message }),
  });
  if (start === "for a snapshot") return snapshot.write(await rehearsedMemory(order));

  let pyodide = found && (await resumePython(order, () => snapshot.read(found)).catch(() => undefined));
  if (!pyodide) {
    // Whatever is wrong with it, a new one is made once the page is idle.
    if (found || start === "afresh") await snapshot.discard().catch(() => {});
    pyodide = await startPython(order);
  }
  advance(PROGRESS.started);

  const module = pyodide.pyimport("scorer.bridge");
  for (const [place, path] of runtime.extensions.entries()) {
    pyodide.FS.writeFile(`/extension-${place}.zip`, new Uint8Array(await (await fetch(home + path)).arrayBuffer()));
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
    await load(data);
    send({ type: "ready" });
  } catch (error) {
    send({ type: "failed", message: `Python did not start (${cause(error)}). Check your connection, then try again.` });
  }
};
