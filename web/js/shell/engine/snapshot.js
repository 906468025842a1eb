/**
 * A snapshot of Python's memory with the scorer loaded, from which a return visit starts.
 * It lies in the offline copy, and so goes when that does. docs/speed.md tells more.
 */

import { copyNames } from "./copies.js";

const MARK = "?snapshot-v1=";
const CHECKSUM = "X-Checksum";
const SIZE = "X-Size";
const BLOCK_BYTES = 65_536;
const PLACE_BYTES = Uint32Array.BYTES_PER_ELEMENT;

export class Snapshot {
  #home;
  #library;
  #url;

  /**
   * @param {Runtime} runtime
   * @param {string} home
   */
  constructor(runtime, home) {
    this.#home = home;
    this.#library = home + runtime.library;
    // Pyodide sets itself up by what the browser can do, so another browser version needs another snapshot.
    const madeFrom = [runtime.pyodide, runtime.library, navigator.userAgent];
    this.#url = home + MARK + encodeURIComponent(madeFrom.join(" "));
  }

  /** @returns {Promise<Response | undefined>} Storage that fails counts as empty. */
  async find() {
    try {
      return await caches.match(this.#url);
    } catch {
      return undefined;
    }
  }

  /** It takes a copy that has Python. One in an earlier version's copy is about to go. */
  async isWanted() {
    const copy = (await this.#copies()).at(-1);
    return Boolean(await copy?.match(this.#library, { ignoreVary: true })) && !(await copy?.match(this.#url));
  }

  /**
   * @param {Response} found
   * @returns {Resuming} At once, so that Pyodide can start while the memory is filled.
   */
  read(found) {
    const memory = new Uint8Array(Number(found.headers.get(SIZE)));
    const filled = found.blob().then((blob) => blob.arrayBuffer()).then((blocks) => {
      // One wrong bit could change a score in silence.
      if (checksum(blocks) !== found.headers.get(CHECKSUM)) throw new Error("The snapshot is damaged.");
      for (let start = 0; start < blocks.byteLength; start += PLACE_BYTES + BLOCK_BYTES) {
        const [place] = new Uint32Array(blocks, start, 1);
        memory.set(new Uint8Array(blocks).subarray(start + PLACE_BYTES, start + PLACE_BYTES + BLOCK_BYTES), place);
      }
    });
    return { memory, filled };
  }

  /** @param {Uint8Array<ArrayBuffer>} memory Nearly half of it is zeros, so only the other blocks are stored, each after its place. */
  async write(memory) {
    const parts = [];
    let size = 0;
    for (let place = 0; place < memory.length; place += BLOCK_BYTES) {
      const block = memory.subarray(place, place + BLOCK_BYTES);
      if (!block.some(Boolean)) continue;
      parts.push(Uint32Array.of(place), block);
      size = place + block.length;
    }
    const blocks = await new Blob(parts).arrayBuffer();
    const headers = { [SIZE]: String(size), [CHECKSUM]: checksum(blocks) };
    await this.discard();
    await (await this.#copies()).at(-1)?.put(this.#url, new Response(blocks, { headers }));
  }

  /** Those of other builds and browser versions go too. */
  async discard() {
    for (const copy of await this.#copies()) {
      for (const request of await copy.keys()) if (request.url.includes(MARK)) await copy.delete(request);
    }
  }

  async #copies() {
    return Promise.all((await copyNames(this.#home)).map((name) => caches.open(name)));
  }
}

/**
 * Each step can be undone, so one wrong word always shows. SHA-256 would copy the whole, and slow the start.
 * @param {ArrayBuffer} bytes
 */
function checksum(bytes) {
  const words = new Int32Array(bytes);
  let sum = words.length;
  for (let place = 0; place < words.length; place++) sum = Math.imul(((sum << 13) | (sum >>> 19)) ^ words[place], 0x9e3779b1);
  return String(sum);
}
