// Builds the sandbox: a frame without an origin, which starts the worker.
//
// This outer frame is of the site's origin, so that the service worker can serve it
// offline. It exists because the inner frame inherits its parent's policy, and the
// page's own policy must not allow eval.
"use strict";

/**
 * No source names a host, so nothing inside can reach the network.
 * Firefox checks the static imports of a worker's modules against worker-src.
 */
const sandboxPolicy = "default-src 'none'; script-src data: blob: 'unsafe-eval'; worker-src data: blob:";

/** The inner frame's whole script. It passes the page's message on to a new worker. */
function startWorker() {
  addEventListener("message", ({ data, ports }) => {
    const source = new TextDecoder().decode(data.files["worker.js"]);
    const worker = new Worker("data:text/javascript," + encodeURIComponent(source), { type: "module" });
    worker.onerror = (event) => event.preventDefault();
    worker.postMessage(data, [...ports, ...Object.values(data.files)]);
    addEventListener("pagehide", () => worker.terminate());
  }, { once: true });
}

addEventListener("message", ({ data, ports, source, origin }) => {
  if (source !== parent || origin !== location.origin || ports.length !== 1) return;
  const inner = document.createElement("iframe");
  inner.setAttribute("sandbox", "allow-scripts");
  inner.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${sandboxPolicy}">` +
    `<script src="data:text/javascript,${encodeURIComponent(`(${startWorker})()`)}"></script>`;
  inner.onload = () => inner.contentWindow?.postMessage(data, "*", [...ports, ...Object.values(data.files)]);
  document.body.append(inner);
});
