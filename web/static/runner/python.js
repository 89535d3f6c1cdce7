// Runs harness.py in Pyodide, and gives it a clock and a memory limit.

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
 * another thread writes to; a static host cannot enable those. Python polls element 0 as it
 * runs, so a getter that reads the clock ends an endless loop without a restart.
 */
class Alarm {
  static sigint = 2;
  static pollsPerLook = 64;
  deadline = Infinity;
  polls = 0;

  get 0() {
    return ++this.polls % Alarm.pollsPerLook === 0 && performance.now() > this.deadline ? Alarm.sigint : 0;
  }

  set 0(_) {
    // Python clears the buffer after every poll.
  }

  /** @param {number} milliseconds from now; negative turns the alarm off */
  ringIn(milliseconds) {
    this.deadline = milliseconds < 0 ? Infinity : performance.now() + milliseconds;
  }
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
  const alarm = new Alarm();
  pyodide.setInterruptBuffer(alarm);
  const harness = pyodide.pyimport("harness").Harness((/** @type {number} */ milliseconds) => alarm.ringIn(milliseconds));
  // Each read of a method makes a proxy that is never freed, so they are read once.
  const [prepare, call, trace] = [harness.prepare.copy(), harness.call.copy(), harness.trace.copy()];
  return {
    prepare(source, skipTests) {
      prepare(source, skipTests);
      return ({ key, lock }, limit) => call(key, lock, limit);
    },
    trace(source, { key, lock }, limit, maxSteps, send) {
      prepare(source, false);
      return JSON.parse(trace(key, lock, limit, maxSteps, (/** @type {string} */ chunk) => send(JSON.parse(chunk))));
    },
  };
}
