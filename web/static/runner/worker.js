// The worker's entry. It has no network, so the page sends it every file as bytes,
// with a port over which package runner and serve.js then talk.

/** @typedef {Record<string, ArrayBuffer>} Files */

/** @typedef {(source: string) => string} Publish gives a module's source an address */

/** @type {Publish} */
const asBlob = (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/**
 * WebKit refuses to import a blob in a worker that has no origin. This is slower, as the address holds the whole source.
 * @type {Publish}
 */
const asData = (source) => "data:text/javascript;charset=utf-8," + encodeURIComponent(source);

/**
 * Returns a function that gives the address of a module among the files.
 * Such an address has no folder, so the imports of our own modules are rewritten to addresses too.
 * @param {Files} files
 * @param {Publish} publish
 * @returns {(name: string) => string}
 */
function linker(files, publish) {
  /** @type {Record<string, string>} */
  const addresses = {};
  /** @type {(name: string) => string} */
  const read = (name) => new TextDecoder().decode(files[name]);
  /** @type {(name: string) => string} */
  const link = (name) => name.endsWith(".mjs") ? read(name) : read(name).replace(
    /^((?:import|export) .* from )"(?:\.\/)?(.+)";$/gm,
    (_, head, imported) => `${head}"${address(imported === "acorn" ? "acorn.mjs" : imported)}";`);
  /** @type {(name: string) => string} */
  const address = (name) => addresses[name] ??= publish(link(name));
  return address;
}

/**
 * Starts Pyodide, answering its requests for files from memory.
 * @param {Files} files
 * @param {(name: string) => string} address
 * @returns {Promise<Engine>}
 */
async function startPython(files, address) {
  const folder = "https://runtime.invalid/";
  const realFetch = self.fetch;
  self.fetch = async (url) => new Response(files[String(url).slice(folder.length)], { headers: { "Content-Type": "application/wasm" } });
  const [{ loadPyodide }, { default: createPyodideModule }, { pythonEngine }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs", "python.js"].map((name) => import(address(name))));
  const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
  try {
    return await pythonEngine(loadPyodide, { indexURL: folder, packageBaseUrl: folder, lockFileContents, createPyodideModule }, files);
  } finally {
    self.fetch = realFetch;
  }
}

addEventListener("message", async ({ data: { language, files }, ports: [port] }) => {
  /** @type {Send} */
  const send = (reply) => port.postMessage(JSON.stringify(reply));
  try {
    const address = linker(files, await import(asBlob("")).then(() => asBlob, () => asData));
    const { serve } = await import(address("serve.js"));
    const engine = language === "python" ? await startPython(files, address) :
      language === "javascript" ? (await import(address("javascript.js"))).javascriptEngine() :
      (await import(address("compiled.js"))).compiledEngine(language === "java");
    const handle = serve(engine, send);
    port.onmessage = ({ data }) => handle(data);
  } catch (error) {
    send({ broken: String(error) });
  }
}, { once: true });
