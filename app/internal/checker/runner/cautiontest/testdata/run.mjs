// Runs the programs that standard input lists, and prints the error of each.

import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

/** @type {(source: string) => string} */
function errorOf(source) {
  try {
    // A context has only the language's own globals, so it is given Node's.
    runInNewContext(source, { ...globalThis });
    return "";
  } catch (error) {
    return String(error);
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(errorOf)));
