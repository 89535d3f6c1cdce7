// Runs the user's JavaScript file afresh, skipping the top-level statements that fail.

import { tidy } from "./builtins.js";
import { instrument } from "./instrument.js";
import { counted, lift, limit, tick } from "./limits.js";
import { Probes } from "./probes.js";
import { MissingModule, surroundings } from "./surroundings.js";
import { insteadOfSolution, parseFile } from "./syntax.js";

/** @typedef {import("./tracer.js").Tracer} Tracer */

/** A top-level call of solution that does more work is left out, since it would run for every case. */
const testRounds = 2e5;

/** What load throws for a file without a solution. See protocol.NoSolution. */
export class NoSolution extends Error {
  /** @param {{line: number, detail: string}} instead */
  constructor({ line, detail }) {
    super(detail);
    this.line = line;
  }
}

/**
 * Is destructured in place of a value that threw, as in `const [n, m] = readInput()`. Every name becomes undefined.
 * @type {any}
 */
const blank = new Proxy({}, { get: (_, name) => name === Symbol.iterator ? () => [].values() : undefined });

const ignore = () => {};

/** A compiled file. */
export class Program {
  /** The places of the tests that are left out. */
  dropped = new Set();
  /** The top-level statement that is running. */
  statement = { place: 0, line: 0, isTest: false };
  /**
   * The first statement that failed, other than a test.
   * @type {{error: unknown, line: number} | undefined}
   */
  skipped;

  /**
   * Throws the source's SyntaxError, if it has one.
   * @param {string} source
   * @param {boolean} skipTests
   * @param {Tracer} [tracer]
   */
  constructor(source, skipTests, tracer) {
    this.tree = parseFile(source);
    this.probes = tracer?.log && new Probes(source);
    const body = instrument(source, this.tree, Boolean(tracer), this.probes);
    this.skipTests = skipTests;
    this.tracer = tracer;
    // The file is a function of its own, so that it may declare the names around it again.
    this.run = new Function("$lk", "$frame", ...Object.keys(surroundings(ignore)), `return function () {${body}\n};`);
  }

  /**
   * Runs the file, and returns its solution.
   * @param {number} rounds for each statement
   * @returns {(key: number[][], lock: number[][]) => unknown}
   */
  load(rounds) {
    tidy();
    const names = surroundings(this.tracer?.print ?? ignore);
    const hooks = { ...this.hooks(rounds), declared: ignore };
    this.run(hooks, this.tracer?.topLevel, ...Object.values(names)).call(names.exports);
    const { exports } = names.module;
    const solution = [hooks.declared(), exports?.solution, exports].find((found) => typeof found === "function");
    if (!solution) throw new NoSolution(insteadOfSolution(this.tree));
    return solution;
  }

  /**
   * Returns the hooks that the code calls once instrument.js has rewritten it.
   * @param {number} rounds
   * @returns {object}
   */
  hooks(rounds) {
    /** @type {(place: number, line: number, isTest: boolean) => boolean} */
    const begin = (place, line, isTest) => {
      if (isTest && (this.skipTests || this.dropped.has(place))) return false;
      this.statement = { place, line, isTest };
      limit(isTest ? testRounds : rounds);
      return true;
    };
    /** @type {(error: unknown) => void} */
    const fail = (error) => {
      if (error instanceof MissingModule) throw error;
      if (!this.statement.isTest) this.skipped ??= { error, line: this.statement.line };
    };
    const end = () => {
      const runaway = lift();
      if (runaway && !this.statement.isTest) throw runaway;
      if (runaway) this.dropped.add(this.statement.place);
    };
    /** @type {(place: number, line: number, isTest: boolean, evaluate: () => unknown) => unknown} */
    const guard = (place, line, isTest, evaluate) => {
      try {
        return begin(place, line, isTest) ? evaluate() : undefined;
      } catch (error) {
        return fail(error);
      } finally {
        end();
      }
    };
    const { enter, leave, blame, step, log } = this.tracer ?? {};
    return { tick, counted, blank, begin, fail, end, guard, enter, leave, blame, step, log };
  }
}
