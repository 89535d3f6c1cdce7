// Downloads and starts the wasm. The server joins this with the page's other scripts: see text.go.
(() => {
  "use strict";

  const loader = window.lockkeyLoader;
  if (!loader.begin()) return;

  /** @type {(id: string) => HTMLElement} */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  const settings = element("boot").dataset;
  const wasm = new URL(String(settings.wasm), location.href);
  const offline = lockkeyOffline(wasm, String(settings.wasmHash));
  const sketch = lockkeySketch();

  /** Marks the controls as disabled for screen readers. The app replaces them when it starts. */
  function disableControls() {
    for (const control of document.querySelectorAll("#app :is(button, input, select)")) control.setAttribute("aria-disabled", "true");
  }

  /**
   * Says that the app is not running, and offers a reload.
   * @param {Failure} message
   */
  function fail(message) {
    document.documentElement.removeAttribute("data-ready");
    disableControls();
    // An open modal dialog would make the reload button inert.
    document.querySelector("dialog")?.remove();
    loader.fail(message);
  }

  /**
   * Wraps the wasm's response in one that moves the progress bar as it is read.
   * @param {Response} response
   * @returns {Response}
   */
  function withProgress(response) {
    if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
    const progress = /** @type {HTMLProgressElement} */ (element("progress"));
    // Content-Length is of no use: it counts the compressed bytes.
    progress.max = Number(settings.wasmSize);
    progress.value = 0;
    const counter = new TransformStream({
      transform(chunk, output) {
        progress.value += chunk.length;
        loader.expect(progress.value < progress.max);
        output.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  }

  /**
   * Downloads the wasm and compiles it as it arrives.
   * @param {Go} go
   * @param {RequestCache} cache
   * @returns {Promise<WebAssembly.Instance>}
   */
  async function load(go, cache) {
    loader.expect(true);
    const response = await fetch(wasm, { cache });
    const copy = response.clone();
    const { instance } = await WebAssembly.instantiateStreaming(withProgress(response), go.importObject);
    loader.expect(false);
    offline.start(copy, () => (element("update").hidden = false)).catch(() => {});
    return instance;
  }

  /**
   * Adds the styles of the other views and of the dialogs. The page came with those of its own view only.
   * @param {string} query
   * @returns {Promise<void>}
   */
  function loadOtherStyles(query) {
    return new Promise((resolve, reject) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("rest.css" + query, wasm).href });
      link.onerror = () => reject(new Error(`${link.href} did not load`));
      link.onload = (event) => (link.sheet?.cssRules.length ? resolve() : link.onerror?.(event));
      document.head.append(link);
    });
  }

  /** Runs the app. It returns only if the app fails to load or stops. */
  async function run() {
    let failure = /** @type {Failure} */ ("load-failed");
    try {
      const go = new Go();
      // A cache may hold an error page or half an upload in place of a file, so the second try bypasses them all.
      const [instance] = await Promise.all([
        load(go, "default").catch(() => load(go, "reload")),
        loadOtherStyles("").catch(() => loadOtherStyles("?again=" + Date.now())),
      ]);
      await sketch.finish();
      failure = "crashed";
      lockkeyGoApp.prepare();
      await go.run(instance);
    } catch (error) {
      console.error(error);
    }
    fail(failure);
  }

  element("update-later").addEventListener("click", () => (element("update").hidden = true));
  disableControls();
  run();
})();
