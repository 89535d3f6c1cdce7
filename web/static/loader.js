// Tells the user why the app is not running. This script is inlined in the page, so it runs even when
// boot.js does not arrive. It keeps to ES2015, so it runs in browsers that are too old for the rest.
// boot.js starts with a copy, for hosts whose own policy forbids inline scripts.
window.lockkeyLoader = window.lockkeyLoader || (() => {
  "use strict";

  const root = document.documentElement;
  const stallSeconds = 15;
  let booted = false;
  let failed = false;
  let stallTimer = 0;

  /** @type {(id: string) => HTMLElement} */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** Safari 15 has WebAssembly, but does not know the policy's 'wasm-unsafe-eval' and refuses to run it. */
  function isSupported() {
    try {
      new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
      return "hasOwn" in Object && "TransformStream" in window && "HTMLDialogElement" in window;
    } catch (_) {
      return false;
    }
  }

  /** The shell is the same page for every link. Guess its language, and show the example unless the link asks for something else. */
  function adaptShell() {
    const asked = /[?&]lang=(\w+)/.exec(location.search);
    if ((asked ? asked[1] : navigator.language).startsWith("ko")) root.lang = "ko";
    if (/\b(p|key|lock|view|kit|report|embed)(=|%3D)/i.test(location.search)) return;
    const example = /** @type {HTMLTemplateElement} */ (element("example-in-" + root.lang));
    element("shell").replaceWith(example.content);
  }

  /** @param {Failure | null} message the id of the message to show in place of the progress bar */
  function show(message) {
    for (const text of document.querySelectorAll("#failure p")) /** @type {HTMLElement} */ (text).hidden = text.id !== message;
    element("failure").hidden = !message;
    element("loading").hidden = !!message;
    element("reload").hidden = message === "too-old";
  }

  /** @type {Loader["expect"]} */
  function expect(more) {
    clearTimeout(stallTimer);
    if (failed) return;
    if (more) stallTimer = setTimeout(() => show("stalled"), stallSeconds * 1000);
    if (!element("failure").hidden) show(null);
  }

  /** @type {Loader["fail"]} */
  function fail(message) {
    failed = true;
    clearTimeout(stallTimer);
    show(message);
    element("update").hidden = true;
    element("reload").focus();
  }

  /** Reloads with the latest puzzle, which the address bar may not have yet. */
  function reload() {
    const query = root.dataset.rescue;
    if (query && query !== location.search) location.replace(query);
    else location.reload();
  }

  /**
   * Asks once more for a stylesheet or script that has not worked. The new address gets
   * past any cache that holds a host's error page under the old one, which a reload does not.
   */
  function retryFailedAssets() {
    const again = "?again=" + Date.now();
    const styles = /** @type {HTMLLinkElement} */ (element("styles"));
    if (getComputedStyle(document.body).marginTop !== "0px") styles.href += again;
    if (booted) return;
    const script = document.createElement("script");
    script.src = /** @type {HTMLScriptElement} */ (element("boot")).src + again;
    script.onload = script.onerror = () => booted || fail("load-failed");
    document.head.appendChild(script);
  }

  const supported = isSupported();
  if ("shell" in root.dataset) adaptShell();
  show(supported ? null : "too-old");
  if (supported) {
    expect(true);
    document.addEventListener("DOMContentLoaded", retryFailedAssets);
  }
  element("reload").addEventListener("click", reload);
  element("update-now").addEventListener("click", reload);

  /** @type {Loader["begin"]} */
  function begin() {
    booted = true;
    return supported;
  }

  return { begin, expect, fail };
})();
