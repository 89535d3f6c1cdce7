// @linter
const SET_VERSION = 0, SMALL_COUNT = 0, CASE_SECONDS = 0;
// @kit
// ---- Lock and Key: checks solution(key, lock). Keep this at the end of the file. ----
;(function () {
  // Taken from globalThis, since the file above may use these names for something else.
  const { Array, JSON, Math, String, console, process } = globalThis;
  const fs = require("fs"), vm = require("vm");

  const link = "@LINK@";
  const digits = "@DIGITS@";
  const version = SET_VERSION, smallCount = SMALL_COUNT, seconds = CASE_SECONDS;
  const RIGHT = 0, WRONG = 1, THREW = 2, NOT_BOOLEAN = 3, TIMED_OUT = 4;
  // Each case: M (plus 32 if it opens), N, then the cells, six to a digit.
  const packed = ""
    + "@CASES@"
  ;

  /** @typedef {{key: string, lock: string, opens: boolean}} Case the grids are literals */
  /** @typedef {{outcome: number, text: string}} Result */

  /** @returns {Case[]} */
  function unpack() {
    const values = Array.from(packed, digit => digits.indexOf(digit)), cases = [];
    while (values.length) {
      const m = values[0] % 32, n = values[1];
      /** @type {(i: number) => number} */
      const cell = i => values[2 + Math.floor(i / 6)] >> i % 6 & 1;
      /** @type {(length: number, start: number) => string} */
      const grid = (length, start) => JSON.stringify(
        Array.from({ length }, (_, r) => Array.from({ length }, (_, c) => cell(start + r * length + c))));
      cases.push({ key: grid(m, 0), lock: grid(n, m * m), opens: values[0] >= 32 });
      values.splice(0, 2 + Math.ceil((m * m + n * n) / 6));
    }
    return cases;
  }

  /**
   * Runs the file afresh in a context of its own, so that globals start anew.
   * @param {Case} next
   * @returns {Result}
   */
  function run({ key, lock, opens }) {
    const mute = new console.Console(new (require("stream").Writable)({ write: (_, __, done) => done() }));
    const quiet = { __proto__: process, stdout: { write() {} }, stderr: { write() {} }, exit() { throw "exit"; } };
    const { Buffer, performance, setTimeout, structuredClone } = globalThis;
    const context = {
      console: mute, process: quiet, require, module: { exports: {} }, exports: {}, __filename, __dirname,
      Buffer, performance, setTimeout, structuredClone,
    };
    try {
      const call = `var global = globalThis; (function () {${source}\n;return solution; })()(${key}, ${lock})`;
      const answer = vm.runInNewContext(call, context, { filename: "<solution>", timeout: seconds * 1000 });
      const outcome = ![true, false, 1, 0].includes(answer) ? NOT_BOOLEAN : answer == opens ? RIGHT : WRONG;
      return { outcome, text: typeof answer === "string" ? `"${answer}"` : String(answer) };
    } catch (/** @type {any} */ error) {
      if (error && error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return { outcome: TIMED_OUT, text: "no answer in time" };
      printOnce(error);
      return { outcome: THREW, text: "an exception" };
    }
  }

  /** @param {any} error printed with its line, unless one of its kind has been */
  function printOnce(error) {
    const kind = error && error.name, place = /<solution>:(\d+)/.exec(error && error.stack);
    if (thrown.includes(kind)) return;
    thrown.push(kind);
    print(`\nCase ${results.length + 1} threw ${plain(String(error))}${place ? ` (line ${place[1]})` : ""}\n`);
  }

  /** @returns {string} the outcomes, with a checksum */
  function code() {
    const values = [version, 0, Math.floor(results.length / 62), results.length % 62];
    let previous = -1;
    for (let bit = 0; bit < 3; bit++) {
      for (let start = 0; start < results.length; start += 5) {
        const value = results.slice(start, start + 5).reduce((sum, r, i) => sum | (r.outcome >> bit & 1) << i, 0);
        const last = values.length - 1;
        if (value === previous && values[last] >= 32 && values[last] < 61) values[last]++;
        else values.push(value === previous ? 32 : value);
        previous = value;
      }
    }
    const prime = 14776331, rest = [...values, 0, 0, 0, 0].reduce((sum, value) => (sum * 62 + value) % prime, 0);
    for (let i = 3; i >= 0; i--) values.push(Math.floor((prime + 1 - rest) % prime / 62 ** i) % 62);
    return values.map(value => digits[value]).join("");
  }

  function report() {
    const passed = results.filter(r => r.outcome === RIGHT).length, first = results.findIndex(r => r.outcome !== RIGHT);
    print(`\nPassed ${passed} of ${results.length} cases (${cases.length} in all).\n`);
    if (first >= 0) {
      const { key, lock, opens } = cases[first], got = plain(results[first].text);
      print(`Smallest failing case (${first + 1}):\n  key = ${key}\n  lock = ${lock}\n  expected ${opens}, got ${got}\n`);
    }
    print(link + code() + "\n");
  }

  /** @param {string} text */
  const print = text => process.stdout.write(text);
  /** @param {string} text */
  const plain = text => text.slice(0, 200).replace(/[^ -~]/g, "?");
  const file = fs.readFileSync(__filename, "utf8");
  const source = file.slice(0, file.indexOf("// ---- Lock and Key")).replace(/^\uFEFF?#!.*/, "");
  const cases = unpack(), results = /** @type {Result[]} */ ([]), thrown = /** @type {string[]} */ ([]);
  for (const next of cases) {
    if (results.length === smallCount) {
      report();
      print("Now the large cases.\n");
    }
    print(`\r[lockkey set ${version} case ${results.length + 1}]`);
    results.push(run(next));
    if (results[results.length - 1].outcome === TIMED_OUT) break;
  }
  report();
  process.stdout.write("", () => process.exit());
  process.stdout.write = () => true; // The link stays the last line.
})();
