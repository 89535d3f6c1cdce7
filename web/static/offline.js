// The page's side of offline use: it registers the service worker and watches for new releases.
/* exported lockkeyOffline */

/**
 * start rejects where a browser has no service workers, as over plain HTTP.
 * The page then works as usual, but needs the network.
 * @param {URL} wasm
 * @param {string} wasmHash
 */
function lockkeyOffline(wasm, wasmHash) {
  "use strict";
  const minutesBetweenChecks = 5;
  const assets = new URL(".", wasm).href;
  const allAssets = new URL("..", wasm).href;

  /**
   * Tells the service worker of the downloads that bypassed it, so that it can
   * cache them. They do so before it is installed, and after a forced reload.
   * @param {ServiceWorkerRegistration} registration
   */
  function reportDownloads(registration) {
    const observer = new PerformanceObserver((list) => {
      for (const { name, workerStart } of /** @type {PerformanceResourceTiming[]} */ (list.getEntries())) {
        if (!workerStart && name.startsWith(allAssets)) registration.active?.postMessage({ lockkeyFetched: name });
      }
    });
    observer.observe({ type: "resource", buffered: true });
  }

  return {
    /**
     * Caches the wasm and registers the service worker, which caches the rest.
     * @param {Response} response the wasm, known to compile, with its body unread
     * @param {() => void} offerUpdate
     */
    async start(response, offerUpdate) {
      if (window !== window.top) return; // an embed must not fill the storage of a blog's readers
      navigator.serviceWorker.addEventListener("message", ({ data }) => {
        if (data?.lockkeyAssets && data.lockkeyAssets !== assets) offerUpdate();
      });
      if (!(await lockkeyCache.find(wasm.href))) await lockkeyCache.store(wasm.href, wasmHash, response);

      const registration = await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });
      // Another app on the origin may have cleared the caches, so have the worker fill them again.
      registration.active?.postMessage({ lockkeyAssets: assets });
      const checkForUpdate = () => document.hidden || !navigator.onLine || registration.update().catch(() => {});
      setInterval(checkForUpdate, minutesBetweenChecks * 60_000);
      document.addEventListener("visibilitychange", checkForUpdate);
      addEventListener("online", checkForUpdate);
      // This page may be of a newer release than the installed service worker.
      checkForUpdate();
      reportDownloads(await navigator.serviceWorker.ready);
    },
  };
}
