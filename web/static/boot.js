// Starts the wasm, and speaks for the page while that is not running.
// It follows the toolchain's wasm_exec.js, which defines Go, and offline.js.
(() => {
  "use strict";

  const root = document.documentElement;
  const settings = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  const wasm = new URL(String(settings.wasm), location.href);
  const offline = lockkeyOffline(wasm);

  /** @type {(id: string) => HTMLElement} */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** Tells a screen reader what the stylesheet shows. The app makes its controls anew. */
  function disableControls() {
    for (const control of document.querySelectorAll("#app :is(button, input, select)")) control.setAttribute("aria-disabled", "true");
  }

  /**
   * Says that the app is not running, and offers a reload.
   * @param {"load-failed" | "crashed"} message the id of what to say
   */
  function fail(message) {
    root.removeAttribute("data-ready");
    disableControls();
    // An open dialog would keep the offer out of reach.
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

  /** Steps around what would stop go-app as it starts. */
  function prepareForGoApp() {
    // go-app reads its settings through this. The page needs none of them.
    Object.assign(window, { goappGetenv: () => "" });

    // It cannot parse an address with a fragment such as #100%.
    try {
      decodeURIComponent(location.hash);
    } catch {
      location.replace("#");
    }

    // It reads all of localStorage, unguarded, so blocked storage gets an empty stand-in.
    try {
      localStorage.getItem("");
    } catch {
      Object.defineProperty(window, "localStorage", { value: {} });
    }
  }

  /**
   * Passes the wasm on, and shows how far its download has come.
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
      // It may have been stored while its upload to the host was half done.
      if (error instanceof WebAssembly.CompileError) await offline.forget().catch(() => {});
    }
    fail(failure);
  }

  element("reload").addEventListener("click", reload);
  element("update-now").addEventListener("click", reload);
  element("update-later").addEventListener("click", () => (element("update").hidden = true));
  // No server has chosen the shell's language. This guess lasts until the app starts.
  const language = new URLSearchParams(location.search).get("lang") ?? navigator.language;
  if ("shell" in root.dataset && language.startsWith("ko")) root.lang = "ko";
  element("loading").hidden = false;
  disableControls();
  run();
})();
