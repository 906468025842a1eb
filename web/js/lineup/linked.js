/** The page that a link and an embed open. The table is in the address's fragment, which no server is sent. */

import { byId, html } from "../shell/dom.js";
import { note } from "../shell/widgets.js";
import { drawTable } from "./table/draw.js";

const MOST_BYTES = 4_000_000;
const DAMAGED = "It was cut short or altered on its way. Copy the whole link, or ask its sender for it again.";
const NEWER = "It was made by a newer TDB Scorer. Reload the page.";
const SELF_REPORTED = "Self-reported: this table came from a link, and nobody has verified it.";

/**
 * The packing has a checksum, so damage throws.
 * @param {string} packed
 * @returns {Promise<Lineup.Table>}
 */
async function unpacked(packed) {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream({ transform: (chunk, out) => ((size += chunk.length) > MOST_BYTES ? out.error() : out.enqueue(chunk)) });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).json();
}

async function show() {
  const { hash } = location;
  const [, version = "", packed = ""] = /^#t=(\d+)\.([\w-]+)$/.exec(hash) ?? [];
  const isNewer = Number(version) > Number(document.body.dataset.linkVersion);
  const content = await unpacked(isNewer ? "" : packed)
    .then((table) => [drawTable(table, { heading: "h1" }), html("p", { class: "self-reported soft" }, SELF_REPORTED)])
    .catch(() => [html("h1", {}, "This link cannot be opened"), note("critical", { message: isNewer ? NEWER : DAMAGED })]);
  if (hash === location.hash) byId("view", HTMLElement).replaceChildren(...content);
}

document.body.classList.toggle("framed", window !== top);
addEventListener("hashchange", show);
show();
