// Stands in for worker.js under Node.js: requests and replies are lines of the standard streams.

import { readFileSync, readdirSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";

/**
 * Imports a module that is beside this file only when a test has put it there.
 * @type {(name: string) => Promise<any>}
 */
const load = (name) => import(name);

const { serve } = await load("./serve.js");

/**
 * Writes at once, since the next call may never end.
 * @param {object} reply
 */
function send(reply) {
  const line = Buffer.from(JSON.stringify(reply) + "\n");
  for (let written = 0; written < line.length;) written += writeSync(1, line, written);
}

async function startPython() {
  console.error = () => {}; // Pyodide prints a page for each stack overflow, which the reply tells of too.
  const { loadPyodide } = await load("pyodide");
  const { pythonEngine } = await load("./python.js");
  const modules = readdirSync(".").filter((name) => name.endsWith(".py"));
  return pythonEngine(loadPyodide, {}, Object.fromEntries(modules.map((name) => [name, readFileSync(name)])));
}

const language = process.argv[2];
const engine = language === "python" ? await startPython() :
  language === "javascript" ? (await load("./javascript.js")).javascriptEngine() : (await load("./compiled.js")).compiledEngine(language === "java");
createInterface({ input: process.stdin }).on("line", serve(engine, send));
