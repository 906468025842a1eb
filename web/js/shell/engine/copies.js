/**
 * The caches that hold this site's offline copy, one for each version. The newest is last.
 * @param {string} home
 */
export async function copyNames(home) {
  return (await caches.keys()).filter((name) => name.startsWith(`tdb-scorer ${home} `));
}
