/** A file: chosen with the button, or dropped anywhere on the page. Python decodes it. */

import { byId } from "./dom.js";
import { unpack } from "./engine/archive.js";
import { call, failure, runtime } from "./page.js";

/** @param {(files: File[], droppedOn: EventTarget | null) => void} onFiles */
export function watchForFiles(onFiles) {
  const input = byId("file", HTMLInputElement);
  onChosen(input, (files) => onFiles(files, null));
  const sign = byId("drop-sign", HTMLElement);
  // A drag enters the next element before it leaves the last, so it has left the page only at zero.
  let depth = 0;

  byId("choose-file", HTMLButtonElement).addEventListener("click", () => input.click());

  for (const type of /** @type {const} */ (["dragenter", "dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Left alone, the browser would open the file in place of the page.
      event.preventDefault();
      if (type === "dragenter") depth += 1;
      if (type === "dragleave") depth = Math.max(0, depth - 1);
      if (type === "drop") depth = 0;
      sign.hidden = depth === 0;
      if (type === "drop") onFiles([...event.dataTransfer.files], event.target);
    });
  }
}

/**
 * @param {HTMLInputElement} input
 * @param {(files: File[]) => void} onFiles
 */
export function onChosen(input, onFiles) {
  input.addEventListener("change", () => {
    if (input.files?.length) onFiles([...input.files]);
    // Or choosing the same file again would raise no event.
    input.value = "";
  });
}

/** @type {string | undefined} The library that tells a file's encoding, in base64. Few visitors need it. */
let decoder;

/**
 * @param {File[]} files
 * @returns {Promise<Answer<string>>} The one file's text.
 */
export async function readOneFile([file, ...others]) {
  if (!file || others.length > 0) return failure("not-one-file", "One file is opened at a time. Drop a single file.");
  if (file.size > runtime.max_file_bytes) {
    return failure("too-long", `This file is over the limit of ${runtime.max_file_bytes / 1e6} MB. Choose one that holds only the chat or the run that you want.`);
  }
  const bytes = await toBase64(file).catch(() => undefined);
  if (bytes === undefined) return failure("unreadable", "It could not be opened: it may be a folder, or have been moved. Choose it again.");
  decoder ??= await fetch(runtime.decoder)
    .then(unpack)
    .then((zip) => toBase64(new Blob([zip])))
    .catch(() => undefined);
  if (!decoder) return failure("offline", "The part of the page that opens files could not be downloaded. Check your connection, then choose the file again.");
  return call("files.decode", { file_base64: bytes, decoder_base64: decoder });
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}
