/** Python's archives are shipped gzipped, since most hosts would not compress them. */

export const ARCHIVE_SUFFIX = ".bin";

/**
 * @param {Response} response
 * @returns {Promise<ArrayBuffer>} A zip. It rejects if the download is cut short or damaged.
 */
export function unpack(response) {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
