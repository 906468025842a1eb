/** The worker's downloads. Pyodide asks for them late, reports no progress, and only logs some failures. */

import { ARCHIVE_SUFFIX, unpack } from "./archive.js";

const REPORT_EVERY_MS = 200;

/**
 * Begins them all, and puts in place a `fetch` that hands them over, with each archive unpacked.
 * @param {Load} order
 * @param {{onProgress?: (fraction: number) => void, onFailure: (message: string) => void}} handlers
 */
export function beginDownloads({ runtime, home }, { onProgress, onFailure }) {
  const plainFetch = self.fetch.bind(self);
  const total = Object.values(runtime.files).reduce((sum, size) => sum + size, 0);
  let received = 0;
  let reported = -Infinity;

  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      received += chunk.value.length;
      // Each report repaints the page, which takes time from Python's start.
      if (performance.now() - reported < REPORT_EVERY_MS) continue;
      reported = performance.now();
      onProgress?.(Math.min(received / total, 1));
    }
  }

  /**
   * @param {string} url
   * @returns {Promise<Response>}
   */
  async function download(url) {
    const name = url.split("/").pop() ?? "";
    const interrupted = () => onFailure(`The download of ${name} failed. Check your connection, then try again.`);
    try {
      const response = await plainFetch(url);
      const fault = serverFault(name, response);
      if (!fault) {
        if (onProgress) count(response.clone()).catch(interrupted);
        if (!name.endsWith(ARCHIVE_SUFFIX)) return response;
        const zip = await unpack(response);
        // As a body, it would be copied twice more.
        return Object.assign(new Response(), { arrayBuffer: async () => zip });
      }
      onFailure(fault);
    } catch {
      interrupted();
    }
    // The page now ends this worker. Going on would only add an uncaught error inside Pyodide.
    return new Promise(() => {});
  }

  const begun = new Map(Object.keys(runtime.files).map((path) => [home + path, download(home + path)]));
  self.fetch = (input) => {
    const url = String(input);
    const response = begun.get(url) ?? download(url);
    // A response can be read once, and a second start asks again.
    begun.delete(url);
    return response;
  };
}

/** Once Python is loaded, nothing in the worker has a reason to fetch. */
export function endDownloads() {
  self.fetch = () => Promise.reject(new TypeError("The scorer makes no request once it has loaded."));
}

/**
 * @param {string} name
 * @param {Response} response
 */
function serverFault(name, response) {
  if (!response.ok) {
    return `The server answered ${response.status} for ${name}. Try again, or reload the page.`;
  }
  if (name.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm") {
    return `The server sent ${name} with the wrong type. Its owner must serve .wasm files as application/wasm.`;
  }
  return null;
}
