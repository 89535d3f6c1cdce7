// The offline cache, as both the page and the service worker use it.
/* exported lockkeyCache */
const lockkeyCache = (() => {
  "use strict";

  /**
   * Each folder of assets has a cache of its own. The folder's address in the
   * name sets it apart from other apps' caches on the origin.
   * @param {string} folder
   */
  const nameFor = (folder) => "lockkey " + folder;

  /** @type {(address: string) => string} */
  const nameForFile = (address) => nameFor(new URL(".", address).href);

  /**
   * A cache that fails, as Safari's can, counts as empty.
   * @type {(address: string) => Promise<Response | undefined>}
   */
  const find = (address) =>
    caches.match(address, { cacheName: nameForFile(address), ignoreVary: true }).catch(() => undefined);

  /** @type {(address: string) => Promise<boolean>} */
  const remove = async (address) => (await caches.open(nameForFile(address))).delete(address, { ignoreVary: true });

  /**
   * Caches a response only if it is the expected file. A host may send an error page or half an
   * upload with status 200, and once cached, that would break every later visit.
   * @param {string} address
   * @param {string} hash the start of the file's SHA-256, in hexadecimal
   * @param {Response} response
   * @returns {Promise<boolean>} whether it was cached
   */
  async function store(address, hash, response) {
    const body = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    if (!Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(hash)) return false;
    const cache = await caches.open(nameForFile(address));
    await cache.put(address, new Response(body, { headers: response.headers }));
    return true;
  }

  return { nameFor, nameForFile, find, remove, store };
})();
