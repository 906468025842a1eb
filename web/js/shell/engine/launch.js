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
  // The script takes over `onmessage`. Firefox would not look for a static import in the offline copy.
  const bootstrap = `onmessage = (event) => import(${JSON.stringify(script)}).then(() => onmessage(event), reportError);`;
  const worker = new Worker(URL.createObjectURL(new Blob([bootstrap], { type: "text/javascript" })), { type: "module" });
  worker.onmessage = (event) => listener(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    listener({ type: "failed", message: "Its script could not be loaded or run. Check your connection, then try again." });
  };
  worker.postMessage({ type: "load", runtime, start, home });
  return worker;
}
