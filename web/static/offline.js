// Makes the page work without a network, and watches for new releases.

/**
 * Stores the wasm and starts the service worker. Where a browser has neither,
 * as over plain HTTP, the page just goes on needing the network.
 * @param {Response} wasm a response whose body is still unread
 * @param {() => void} offerUpdate
 */
async function lockkeyWorkOffline(wasm, offerUpdate) {
  "use strict";
  const minutesBetweenChecks = 5;
  const assets = new URL(".", wasm.url).href;

  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    if (data?.lockkeyAssets && data.lockkeyAssets !== assets) offerUpdate();
  });
  const cache = await caches.open("lockkey " + assets);
  if (await cache.match(wasm.url, { ignoreVary: true })) void wasm.body?.cancel();
  else await cache.put(wasm.url, wasm);

  const registration = await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });
  const check = () => document.hidden || !navigator.onLine || registration.update().catch(() => {});
  setInterval(check, minutesBetweenChecks * 60_000);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  // A page of a newer release than the stored one has to replace it.
  check();
}
