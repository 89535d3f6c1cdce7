// What the user's JavaScript finds around it: as much of Node.js as a solution's file uses,
// with no input.

import { show } from "./show.js";

/** What require throws for a module that is not here. Its message is the module's name. */
export class MissingModule extends Error {}

const ignore = () => {};

/**
 * Returns a module that takes any call and does nothing, such as a readline that never gets a line.
 * @returns {any}
 */
const inert = () => new Proxy(ignore, {
  get: (_, name) => typeof name === "string" ? inert() : name === Symbol.toPrimitive ? () => "" : undefined,
  apply: inert,
});

/** @returns {never} */
function noInput() {
  throw new Error("EOF when reading a line");
}

/** @type {(holds: unknown, message?: string) => void} */
function ok(holds, message = "assertion failed") {
  if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
}

/** @type {(a: unknown, b: unknown) => boolean} */
const isDeepStrictEqual = (a, b) => show(a) === show(b);
/** @type {(a: unknown, b: unknown, message?: string) => void} */
const equal = (a, b, message) => ok(isDeepStrictEqual(a, b), message);
const assert = Object.assign(ok.bind(null), { ok, equal, strictEqual: equal, deepEqual: equal, deepStrictEqual: equal });

/** What a solution that measures itself asks of process. It reads zeros, so that every run is the same. */
const processFacts = {
  platform: "linux",
  hrtime: Object.assign(() => [0, 0], { bigint: () => 0n }),
  uptime: () => 0,
  cpuUsage: () => ({ user: 0, system: 0 }),
  memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0 }),
};

/** @type {Record<string, unknown>} */
const modules = {
  assert, "assert/strict": assert,
  fs: { readFileSync: noInput, readSync: noInput, existsSync: () => false },
  util: { inspect: show, isDeepStrictEqual },
  perf_hooks: { performance },
  ...Object.fromEntries(["readline", "readline/promises", "path", "os", "test", "console", "process"].map((name) => [name, inert()])),
};

/** @type {(name: string) => unknown} */
function require(name) {
  const found = modules[name.replace(/^node:/, "")];
  if (!found) throw new MissingModule(name);
  return found;
}

/**
 * Returns the names that one run of the file can use.
 * @param {(text: () => string) => void} print takes a function, so that what nobody reads is not formatted
 * @returns {Record<string, any>}
 */
export function surroundings(print) {
  /** @type {(...values: unknown[]) => void} */
  const log = (...values) =>
    print(() => values.map((value) => typeof value === "string" ? value : show(value)).join(" ") + "\n");
  const stream = { write: (/** @type {unknown} */ text) => print(() => String(text)) };
  const exit = () => ok(false, "process.exit() was called");
  const module = { exports: {} };
  return {
    module, exports: module.exports, require, global: globalThis, __filename: "solution.js", __dirname: ".",
    console: new Proxy({ log, info: log, warn: log, error: log, debug: log, table: log, dir: log }, { get: (known, name) => Reflect.get(known, name) ?? ignore }),
    process: new Proxy({ ...processFacts, stdout: stream, stderr: stream, argv: [], env: {}, exit }, { get: (known, name) => Reflect.get(known, name) ?? inert() }),
    // None of the user's code may run after its call has ended.
    setTimeout: ignore, setInterval: ignore, setImmediate: ignore, queueMicrotask: ignore,
    // A worker has these names and Node.js does not, so a solution may take them for variables.
    location: undefined, name: undefined, origin: undefined, close: undefined,
  };
}
