/** Sets a new worker loading Python. */

/**
 * @param {Runtime} runtime
 * @param {Start} start
 * @param {(message: FromWorker) => void} listener
 * @returns {Worker} It throws if the browser allows none.
 */
export function launch(runtime, start, listener) {
  const home = new URL(".", document.baseURI).href;
  const script = `${home}${runtime.assets}js/shell/engine/worker.js`;
  // A worker loaded from a URL escapes the page's <meta> CSP. One made from a blob inherits it.
  const bootstrap = new Blob([`import ${JSON.stringify(script)};`], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(bootstrap), { type: "module" });
  worker.onmessage = (event) => listener(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    listener({ type: "failed", message: "Its script could not be loaded or run. Check your connection, then try again." });
  };
  worker.postMessage({ type: "load", runtime, start, home });
  return worker;
}
