// Prints the entries of a language's tables, and the cautions for each source that standard input lists.
// Python also runs the first so many of them and any other with a caution,
// as Pyodide is the very runtime that the page uses.

import { readFileSync, readdirSync } from "node:fs";

const { language, sources, runs } = JSON.parse(readFileSync(0, "utf8"));

/** @returns {Promise<string>} */
async function inspectPython() {
  const pyodide = await (await import("pyodide")).loadPyodide();
  for (const name of readdirSync(".").filter((name) => name.endsWith(".py"))) pyodide.FS.writeFile(name, readFileSync(name));
  return pyodide.runPython(`
    import json, removed, run
    from caution_tables import GENERICS, KEYWORDS, METHODS, NAMES
    from cautions import cautions

    removed.restore()
    found = [cautions(source) for source in sources]
    json.dumps({
        "table": [*GENERICS, *KEYWORDS, *METHODS, *NAMES],
        "cautions": found,
        "errors": [run.error_of(source) for i, source in enumerate(sources) if i < runs or found[i]],
    })`, { globals: pyodide.toPy({ sources, runs }) });
}

/** @returns {Promise<string>} */
async function inspectJavaScript() {
  const { cautions, newer } = await import("./cautions.js");
  return JSON.stringify({ table: Object.values(newer).flat(), cautions: sources.map(cautions) });
}

console.log(await (language === "python" ? inspectPython() : inspectJavaScript()));
