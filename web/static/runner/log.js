// Records what a call reads and writes, for package replay. protocol.d.ts describes the events.

import { unmetered } from "./limits.js";

/** @typedef {{number: number, rows: any[], logged: unknown[]}} Grid The logged cells are those that the log last told. */

const [round, leave, cell, noRow, did, contents] = [0, 1, 2, 3, 4, 5];
const [number, boolean, grid] = [1, 2, 3];

/** Comparing a grid of so many cells takes the room of an event, which bounds the time that a log takes. */
const cellsPerEvent = 1500;

/**
 * @param {unknown} value
 * @returns {value is number}
 */
const isNumber = (value) => typeof value === "number" && value === (value | 0);

/** @type {(value: any) => boolean} */
const isRow = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/**
 * Reports whether a value is a square matrix of at least the contest's smallest size.
 * @type {(value: any) => boolean}
 */
const isGrid = (value) => Array.isArray(value) && value.length >= 3 && isRow(value[0]) && !isRow(value[0][0]) &&
  value.findIndex((row) => !isRow(row) || row.length !== value.length) < 0;

/** @type {(value: unknown) => string} */
const digit = (value) =>
  typeof value === "boolean" || (isNumber(value) && value >= 0 && value <= 9) ? String(Number(value)) : "?";

/** @type {(known: Grid) => boolean} */
function hasChanged({ rows, logged }) {
  for (let row = 0, at = 0; row < rows.length; row++) {
    for (let col = 0; col < rows.length; col++) if (!Object.is(rows[row]?.[col], logged[at++])) return true;
  }
  return rows.length ** 2 !== logged.length;
}

/** The hooks that probes.js makes the code call. They record nothing before start, or once the log is full. */
export class Log {
  room = 0;
  /** @type {number[][]} */
  events = [];
  /** @type {Map<string, number>} */
  contents = new Map();
  /** @type {unknown[]} what each site is about to index or to loop over */
  held = [];
  /** @type {number[]} how many rounds each for-of loop has begun */
  rounds = [];
  /** @type {Map<unknown, Grid>} */
  grids = new Map();
  /** @type {Map<unknown, {owner: Grid, index: number}>} the grid and the index through which a row was last reached */
  rows = new Map();

  /**
   * @param {number} maxEvents
   * @param {() => number} step
   */
  constructor(maxEvents, step) {
    this.maxEvents = maxEvents;
    this.step = step;
  }

  /** @param {number[][][]} given the key and the lock */
  start(given) {
    this.room = this.maxEvents;
    for (const rows of given) {
      this.grids.set(rows, { number: this.grids.size, rows, logged: [] });
      this.gridOf(0, rows);
    }
  }

  /** @returns {Omit<AccessLog, "sites">} */
  finish() {
    const cut = this.room <= 0;
    this.room = 0;
    return { events: this.events, contents: [...this.contents.keys()], cut };
  }

  /** @type {(kind: number, site: number, ...details: number[]) => void} */
  add = (kind, site, ...details) => {
    if (this.room-- > 0) this.events[this.events.length] = [kind, site, this.step(), ...details];
  };

  /**
   * Returns the grid that a value is, if any, and logs its contents if they have changed.
   * @type {(site: number, value: any) => Grid | undefined}
   */
  gridOf = (site, value) => {
    if (!this.grids.has(value) && isGrid(value)) this.grids.set(value, { number: this.grids.size, rows: value, logged: [] });
    const known = this.grids.get(value);
    if (!known) return undefined;
    this.room -= value.length ** 2 / cellsPerEvent;
    if (hasChanged(known)) unmetered(() => this.logContents(site, known));
    return known;
  };

  /** @type {(site: number, known: Grid) => void} */
  logContents = (site, known) => {
    const { rows } = known;
    known.logged = Array.from({ length: rows.length ** 2 }, (_, at) => rows[Math.floor(at / rows.length)]?.[at % rows.length]);
    rows.forEach((row, index) => isRow(row) && this.rows.set(row, { owner: known, index }));
    const text = known.logged.map(digit).join("");
    if (!this.contents.has(text)) this.contents.set(text, this.contents.size);
    this.add(contents, site, known.number, Number(this.contents.get(text)), Number(new Set(rows).size < rows.length));
  };

  /**
   * Logs the use of a row's cell, or notes the use of a grid's row.
   * @type {(site: number, container: any, index: unknown) => void}
   */
  access = (site, container, index) => {
    if (this.room <= 0 || !isNumber(index)) return;
    const row = this.rows.get(container), owner = this.gridOf(site, row?.owner.rows ?? container);
    if (!owner) return;
    if (row) this.add(cell, site, owner.number, row.index, index);
    else if (isRow(container[index])) this.rows.set(container[index], { owner, index });
    else this.add(noRow, site, owner.number, index);
  };

  /** @type {<T>(site: number, container: T) => T} the a of a[i], or what a loop goes through */
  hold = (site, container) => {
    this.rounds[site] = 0;
    return this.held[site] = container;
  };

  /** @type {<T>(site: number, index: T) => T} the i of a[i] */
  at = (site, index) => {
    this.access(site, this.held[site], index);
    return index;
  };

  /** @type {(site: number, counter?: unknown) => void} */
  round = (site, counter) => {
    this.add(round, site, ...isNumber(counter) ? [number, counter] : []);
    this.access(site, this.held[site], this.rounds[site]++);
  };

  /** @type {(site: number) => void} */
  leave = (site) => this.add(leave, site);

  /**
   * Is the callback of a method such as forEach. Each call is a round, whose last arguments are the item, its index and the array.
   * @type {(site: number, callback: any) => unknown}
   */
  each = (site, callback) => {
    if (this.room <= 0 || typeof callback !== "function") return callback;
    const log = this;
    /** @type {(this: unknown, ...args: unknown[]) => unknown} */
    return function (...args) {
      log.round(site, args.at(-3));
      log.access(site, args.at(-1), args.at(-2));
      try {
        return callback.apply(this, args);
      } finally {
        log.leave(site);
      }
    };
  };

  /**
   * Is a value that is assigned or returned, or undefined before a jump. After a++, the variable's new value follows.
   * @type {(site: number, result?: unknown, value?: unknown) => unknown}
   */
  did = (site, result, value = result) => {
    if (this.room <= 0) return result;
    const known = this.gridOf(site, value);
    if (known) this.add(did, site, grid, known.number);
    else if (typeof value === "boolean") this.add(did, site, boolean, Number(value));
    else this.add(did, site, ...isNumber(value) ? [number, value] : []);
    return result;
  };
}
