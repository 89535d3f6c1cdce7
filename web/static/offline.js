// Makes the page work without a network, and watches for new releases.

/**
 * Both methods fail where a browser has no service workers, as over plain HTTP.
 * The page then just goes on needing the network.
 * @param {URL} wasm
 */
function lockkeyOffline(wasm) {
  "use strict";
  const minutesBetweenChecks = 5;
  const assets = new URL(".", wasm).href;
  const cacheName = "lockkey " + assets;

  return {
    /**
     * Stores the wasm and starts the service worker, which stores the rest.
     * @param {Response} response the wasm, known to compile, with its body unread
     * @param {() => void} offerUpdate
     */
    async start(response, offerUpdate) {
      if (window !== window.top) return; // an embed is a guest in someone's page
      navigator.serviceWorker.addEventListener("message", ({ data }) => {
        if (data?.lockkeyAssets && data.lockkeyAssets !== assets) offerUpdate();
      });
      const cache = await caches.open(cacheName);
      if (!(await cache.match(wasm, { ignoreVary: true }))) await cache.put(wasm, response);

      const registration = await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });
      // Something else on the origin may have cleared the caches since it was installed.
      registration.active?.postMessage({ lockkeyAssets: assets });
      const check = () => document.hidden || !navigator.onLine || registration.update().catch(() => {});
      setInterval(check, minutesBetweenChecks * 60_000);
      document.addEventListener("visibilitychange", check);
      addEventListener("online", check);
      // A page of a newer release than the stored one has to replace it.
      check();
    },

    /** Drops this release's stored files, so that the next load fetches them anew. */
    async forget() {
      await caches.delete(cacheName);
    },
  };
}
