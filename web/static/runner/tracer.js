// Records the lines that a call of JavaScript runs, with its variables.

import { unmetered } from "./limits.js";
import { Log } from "./log.js";
import { fieldsOf, show } from "./show.js";

/** @typedef {() => Record<string, () => unknown>} Scope Gives a getter for each variable. */
/** @typedef {{name: string, depth: number, caller?: Frame, line: number, scope: Scope}} Frame */

const stepsPerChunk = 1000;
/** Characters in all the values of a trace. */
const maxText = 3e6;
/** Characters of values compared, which bounds the time that a trace takes. */
const maxCompared = 6e7;
const maxOutput = 20000;
const linesToFindLoop = 50000;

/**
 * Yields the data in a scope, an object of a class as its fields.
 * @param {Scope} scope
 * @returns {Generator<[string, unknown]>}
 */
function* variablesOf(scope) {
  for (const [name, read] of Object.entries(scope())) {
    let value;
    try {
      value = read();
    } catch {
      continue; // A let or const whose line has not run yet.
    }
    if (value === undefined || typeof value === "function") continue;
    const isInstance = Object.prototype.toString.call(value) === "[object Object]" && Object.getPrototypeOf(value) !== Object.prototype;
    if (!isInstance) yield [name, value];
    else for (const [field, part] of fieldsOf(Object(value))) yield [`${name}.${field}`, part];
  }
}

/** The trace of one call. Once it is full, the call runs on unrecorded, and only its last step is added. */
export class Tracer {
  recording = false;
  cut = false;
  outputCut = false;
  /** @type {Frame} */
  topLevel = { name: "", depth: 0, line: 0, scope: () => ({}) };
  current = this.topLevel;
  /** The frame that returned last, or else the one that threw. */
  last = this.topLevel;
  /** @type {unknown} */
  error;
  /** @type {Chunk} */
  chunk = { texts: [], steps: [], prints: [] };
  /** @type {Map<string, number>} */
  numbers = new Map();
  /** @type {Set<number>} */
  visible = new Set();
  place = { frame: this.topLevel, line: 0 };
  steps = 0;
  textSize = 0;
  compared = 0;
  outputSize = 0;
  /** The depth and line of the latest steps, in a ring. */
  recent = new Int32Array(2 * linesToFindLoop);
  lines = 0;

  /**
   * @param {Call} call
   * @param {(chunk: Chunk) => void} send
   */
  constructor({ maxSteps, maxEvents }, send) {
    this.maxSteps = maxSteps;
    this.log = maxEvents > 0 ? new Log(maxEvents, () => this.steps - 1) : undefined;
    this.send = send;
  }

  /**
   * Begins the trace, once the file has run.
   * @param {number[][][]} given the key and the lock
   */
  start(given) {
    this.log?.start(given);
    this.recording = true;
    this.current = this.last = this.topLevel;
    this.error = undefined;
    this.lines = 0;
  }

  /** @type {(name: string) => Frame} */
  enter = (name) => {
    const caller = this.current;
    return this.current = { name: name || caller.name, depth: caller.depth + 1, caller, line: caller.line, scope: caller.scope };
  };

  /** @type {(frame: Frame) => void} */
  leave = (frame) => {
    this.current = frame.caller ?? frame;
    if (frame.depth === 1 && this.error === undefined) this.last = frame;
  };

  /** @type {(frame: Frame, error: unknown) => void} */
  blame = (frame, error) => {
    if (this.error !== error) [this.last, this.error] = [frame, error];
  };

  /** @type {(frame: Frame, line: number, scope: Scope) => void} */
  step = (frame, line, scope) => {
    this.current = frame;
    this.error = undefined;
    frame.line = line;
    frame.scope = scope;
    const slot = 2 * (this.lines++ % linesToFindLoop);
    this.recent[slot] = frame.depth;
    this.recent[slot + 1] = line;
    if (!this.recording || (this.place.frame === frame && this.place.line === line)) return;
    this.cut = this.steps >= this.maxSteps || this.textSize > maxText || this.compared > maxCompared;
    this.recording = !this.cut;
    if (this.recording) unmetered(() => this.record(frame));
  };

  /** @type {(text: () => string) => void} */
  print = (text) => {
    if (!this.recording || this.outputCut) {
      this.outputCut ||= this.cut;
      return;
    }
    const whole = text(), kept = whole.slice(0, maxOutput - this.outputSize);
    this.outputCut = kept !== whole;
    this.outputSize += kept.length;
    this.chunk.prints.push({ step: this.steps - 1, text: kept });
  };

  /**
   * @param {Site[]} sites
   * @returns {Partial<Ending>} what there is to add once the call has ended
   */
  finish(sites) {
    return { log: this.log && { ...this.log.finish(), sites }, cut: this.cut, outputCut: this.outputCut };
  }

  /** Adds the step at which the call ended. */
  recordEnd() {
    if (this.last !== this.topLevel) this.record(this.last);
  }

  /** @returns {number} the head of the loop that did not end: the first line of the outermost function that still moved */
  stuckLine() {
    let depth = Infinity, line = 0;
    for (let back = 1; back <= Math.min(this.lines / 2, linesToFindLoop); back++) {
      const slot = 2 * ((this.lines - back) % linesToFindLoop);
      if (this.recent[slot] < depth || (this.recent[slot] === depth && this.recent[slot + 1] < line)) {
        [depth, line] = [this.recent[slot], this.recent[slot + 1]];
      }
    }
    return line;
  }

  /** @param {Frame} frame */
  record(frame) {
    const visible = new Set(Array.from(variablesOf(frame.scope), ([name, value]) => this.numberOf(`${name}=${show(value)}`)));
    const changed = [...visible, ...this.visible].filter((number) => visible.has(number) !== this.visible.has(number));
    this.chunk.steps.push([frame.line, frame.depth, this.numberOf(frame.name), ...changed]);
    this.visible = visible;
    this.place = { frame, line: frame.line };
    if (++this.steps % stepsPerChunk === 0) this.flush();
  }

  flush() {
    this.send(this.chunk);
    this.chunk = { texts: [], steps: [], prints: [] };
  }

  /**
   * @param {string} text
   * @returns {number} its position among the texts of the trace
   */
  numberOf(text) {
    this.compared += text.length;
    let number = this.numbers.get(text);
    if (number === undefined) {
      this.numbers.set(text, number = this.numbers.size);
      this.chunk.texts.push(text);
      this.textSize += text.length;
    }
    return number;
  }
}
