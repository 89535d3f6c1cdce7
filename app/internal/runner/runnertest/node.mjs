// Stands in for worker.js under Node.js: requests and replies are lines of the standard streams.

import { readFileSync, readdirSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";

import { serve } from "./serve.js";

/**
 * Writes at once, since the next call may never end.
 * @param {object} reply
 */
function send(reply) {
  const line = Buffer.from(JSON.stringify(reply) + "\n");
  for (let written = 0; written < line.length;) written += writeSync(1, line, written);
}

async function startPython() {
  const { loadPyodide } = await import("pyodide");
  const { pythonEngine } = await import("./python.js");
  const modules = readdirSync(".").filter((name) => name.endsWith(".py"));
  return pythonEngine(loadPyodide, {}, Object.fromEntries(modules.map((name) => [name, readFileSync(name)])));
}

const engine = process.argv[2] === "python" ? await startPython() : (await import("./javascript.js")).javascriptEngine();
createInterface({ input: process.stdin }).on("line", serve(engine, send));
