/** Runs in the worker: starts Pyodide with the scorer in its library. Its private API is used only here. */

/**
 * @param {Load} order
 * @param {object} [options] More of Pyodide's.
 * @param {Promise<void>} [alongside] Python does not run before this is done.
 * @returns {Promise<any>} Pyodide.
 */
export async function startPython({ runtime, home }, options, alongside) {
  const indexURL = home + runtime.pyodide;
  // Left to itself, Pyodide would ask for its second module only once the first has arrived.
  const emscripten = import(`${indexURL}pyodide.asm.mjs`);
  for (const early of [emscripten, alongside]) early?.catch(() => {});
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);

  /** @param {object} settings */
  async function createPyodideModule(settings) {
    const module = await (await emscripten).default(settings);
    await alongside;
    return module;
  }
  return loadPyodide({ indexURL, stdLibURL: home + runtime.library, lockFileContents: runtime.lock, createPyodideModule, ...options });
}

/**
 * @param {Load} order
 * @param {() => Resuming} readSnapshot
 */
export async function resumePython(order, readSnapshot) {
  const { memory, filled } = readSnapshot();
  return startPython(order, { _loadSnapshot: memory }, filled);
}

/**
 * @param {Load} order
 * @returns {Promise<Uint8Array<ArrayBuffer>>} The memory of a new Python that is ready to score, and has seen no reply.
 */
export async function rehearsedMemory(order) {
  const pyodide = await startPython(order, { _makeSnapshot: true });
  pyodide.runPython("import scorer.bridge; scorer.bridge.rehearse()");
  return pyodide.makeMemorySnapshot();
}
