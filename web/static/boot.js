// Starts the wasm, shows the progress of its download, and reports a failure or a crash.
// The server puts two files ahead of this one: the toolchain's wasm_exec.js, which defines Go, and offline.js.
(() => {
  "use strict";

  const root = document.documentElement;
  const settings = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  const wasm = new URL(String(settings.wasm), location.href);
  const offline = lockkeyOffline(wasm);

  /** @type {(id: string) => HTMLElement} */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** Marks the controls as disabled for screen readers. The app replaces them when it starts. */
  function disableControls() {
    for (const control of document.querySelectorAll("#app :is(button, input, select)")) control.setAttribute("aria-disabled", "true");
  }

  /**
   * Says that the app is not running, and offers a reload.
   * @param {"load-failed" | "crashed"} message the id of the element with the message
   */
  function fail(message) {
    root.removeAttribute("data-ready");
    disableControls();
    // An open modal dialog would make the reload button inert.
    document.querySelector("dialog")?.remove();
    element("loading").hidden = element("update").hidden = true;
    element(message).hidden = element("failure").hidden = false;
    element("reload").focus();
  }

  /** Reloads with the latest puzzle, which the address bar may not have yet. */
  function reload() {
    const query = root.dataset.rescue;
    if (query && query !== location.search) location.replace(query);
    else location.reload();
  }

  /** Works around three things that make go-app panic as it starts. */
  function prepareForGoApp() {
    // go-app reads its settings through this. The page needs none of them.
    Object.assign(window, { goappGetenv: () => "" });

    // go-app cannot parse an address with a fragment such as #100%.
    try {
      decodeURIComponent(location.hash);
    } catch {
      location.replace("#");
    }

    // go-app reads localStorage without catching errors, so replace blocked storage with an empty object.
    try {
      localStorage.getItem("");
    } catch {
      Object.defineProperty(window, "localStorage", { value: {} });
    }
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
        output.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  }

  /** Runs the app. It returns only if the app fails to load or stops. */
  async function run() {
    let failure = /** @type {"load-failed" | "crashed"} */ ("load-failed");
    try {
      const go = new Go();
      const response = await fetch(wasm);
      const copy = response.clone();
      const { instance } = await WebAssembly.instantiateStreaming(withProgress(response), go.importObject);
      offline.start(copy, () => (element("update").hidden = false)).catch(() => {});
      failure = "crashed";
      prepareForGoApp();
      await go.run(instance);
    } catch (error) {
      console.error(error);
      // The wasm may have been cached while its upload to the host was half done.
      if (error instanceof WebAssembly.CompileError) await offline.clearCache().catch(() => {});
    }
    fail(failure);
  }

  element("reload").addEventListener("click", reload);
  element("update-now").addEventListener("click", reload);
  element("update-later").addEventListener("click", () => (element("update").hidden = true));
  // The shell is the same for everyone, so guess the language here until the app starts.
  const language = new URLSearchParams(location.search).get("lang") ?? navigator.language;
  if ("shell" in root.dataset && language.startsWith("ko")) root.lang = "ko";
  element("loading").hidden = false;
  disableControls();
  run();
})();
