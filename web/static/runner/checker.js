// The entry of the checker's worker. The page sends the wasm, and the port that the two then talk over.
// The only message that comes back this way says why the checker has ended.
"use strict";

importScripts("wasm_exec.js");

addEventListener("message", async ({ data: wasm, ports: [page] }) => {
  Object.assign(self, { page });
  try {
    const go = new Go();
    await go.run((await WebAssembly.instantiate(/** @type {ArrayBuffer} */ (wasm), go.importObject)).instance);
    postMessage("the checker has crashed");
  } catch (error) {
    postMessage(String(error));
  }
}, { once: true });
