// Runs harness.py in Pyodide, and limits its work and its memory.

import { work } from "./work.js";

/** Python's heap may grow to this many bytes. Past it an allocation is a MemoryError. */
const maxHeap = 400 << 20;
const wasmPage = 1 << 16;

function limitHeap() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * wasmPage > maxHeap) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/**
 * Stands in for Pyodide's interrupt buffer, which is meant to be a SharedArrayBuffer that
 * another thread writes to; a static host cannot enable those. Python polls element 0 at
 * every 50th loop round or call, so a getter can count its work and end an endless loop.
 */
class Meter {
  static sigint = 2;
  static roundsPerPoll = 50;
  /** The harness handles an interrupt in fewer rounds than these, and code that has caught one then gets the next. */
  static roundsBetweenInterrupts = 3000;
  left = Infinity;

  get 0() {
    work.spend(Meter.roundsPerPoll);
    this.left -= Meter.roundsPerPoll;
    if (this.left >= 0) return 0;
    this.left = Meter.roundsBetweenInterrupts;
    return Meter.sigint;
  }

  set 0(_) {
    // Python clears the buffer after every poll.
  }

  /** @type {(rounds: number) => number} sets how many more rounds may run, and returns how many were left */
  allow = (rounds) => {
    const { left } = this;
    this.left = rounds;
    return left;
  };
}

/**
 * @param {(options: object) => Promise<any>} loadPyodide
 * @param {object} locations the options that tell Pyodide where its files are
 * @param {Record<string, ArrayBuffer>} files among them the harness's modules
 * @returns {Promise<Engine>}
 */
export async function pythonEngine(loadPyodide, locations, files) {
  limitHeap();
  const ignore = () => {};
  const pyodide = await loadPyodide({ ...locations, jsglobals: {}, stdin: () => null, stdout: ignore, stderr: ignore, env: { PYTHONHASHSEED: "0" } });
  for (const [name, content] of Object.entries(files)) {
    if (name.endsWith(".py")) pyodide.FS.writeFile(name, new Uint8Array(content));
  }
  const meter = new Meter();
  pyodide.setInterruptBuffer(meter);
  const harness = pyodide.pyimport("harness").Harness(meter.allow);
  // Each read of a method makes a proxy that is never freed, so they are read once.
  const [prepare, inspect, call, trace] = ["prepare", "inspect", "call", "trace"].map((name) => harness[name].copy());
  return {
    inspect(source, limit) {
      prepare(source, false, false);
      return JSON.parse(inspect(limit));
    },
    prepare(source, skipTests) {
      prepare(source, skipTests, false);
      return ({ key, lock }, limit) => call(key, lock, limit);
    },
    trace({ source, puzzle, maxSteps, maxEvents, shallow }, limit, send) {
      prepare(source, false, shallow);
      return JSON.parse(trace(puzzle.key, puzzle.lock, limit, maxSteps, maxEvents, (/** @type {string} */ chunk) => send(JSON.parse(chunk))));
    },
  };
}
