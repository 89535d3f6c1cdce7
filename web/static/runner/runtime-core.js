// What compiled Java and C++ share: faults, indexes and integers. Package emit names these functions.

import { count } from "./limits.js";

export { tick } from "./limits.js";

/** What compiled code throws. It has Java's own message, or else a reason of protocol.Reason. */
export class Fault extends Error {
  /**
   * @param {string} message
   * @param {Partial<Problem>} [problem]
   */
  constructor(message, problem) {
    super(message);
    this.problem = problem ?? { detail: message };
  }
}

/** What the engine tells the runtime before each call. */
export const setting = {
  isJava: false,
  /** @type {(site: number, container: unknown, index: unknown) => void} */
  access: () => {},
  /** @type {(text: () => string) => void} */
  print: () => {},
  /** @type {(line: number, name: string) => number} the value of a variable that C++ leaves uninitialised */
  junk: () => 0,
};

/** @type {(name: string, message?: string) => never} */
export function throwJava(name, message) {
  throw new Fault(`java.${name}${message ? `: ${message}` : ""}`);
}

/** @type {(reason: string, detail?: unknown, other?: unknown) => never} */
export function undefinedBehaviour(reason, detail = "", other = "") {
  throw new Fault(reason, { reason, detail: String(detail), other: String(other) });
}

/** @type {(detail: string, reason?: string) => never} */
export function refuse(detail, reason = "construct") {
  throw new Fault(reason, { kind: "unsupported", reason, detail });
}

/** @type {(name: string) => symbol} the key of a method that the library calls, which no field can have */
export const hook = (name) => Symbol.for(name);

/** @type {(line: number, name: string) => number} */
export const junk = (line, name) => setting.junk(line, name);

/** @type {(name: string) => never} */
export const noResult = (name) => undefinedBehaviour("no-result", name);

/** @type {(items: ArrayLike<unknown>, i: number) => never} */
export function outOfRange(items, i) {
  if (setting.isJava) throwJava("lang.ArrayIndexOutOfBoundsException", `Index ${i} out of bounds for length ${items.length}`);
  return undefinedBehaviour("bad-index", i, items.length);
}

/** @type {(items: any[], i: number, site?: number) => any} an element of a vector */
export function getItem(items, i, site) {
  if (site) setting.access(site, items, i);
  const item = items[i];
  return item === undefined ? outOfRange(items, i) : item;
}

/** @type {(items: any[], i: number, value: unknown, site?: number) => unknown} */
export function setItem(items, i, value, site) {
  if (site) setting.access(site, items, i);
  if (items[i] === undefined) outOfRange(items, i);
  return items[i] = value;
}

/**
 * Returns where an index beyond a row of a C array lands. Such a row knows its outer array and its index there.
 * @type {(row: any, i: number) => [any[], number] | undefined}
 */
function spilled(row, i) {
  if (row[i] !== undefined) return [row, i];
  if (!row.outer || typeof i !== "number") return undefined;
  const rows = Math.floor(i / row.outer[0].length), next = spilled(row.outer, row.at + rows);
  return next && [next[0][next[1]], i - rows * row.outer[0].length];
}

/** @type {(cells: any, i: number) => never} */
const beyond = (cells, i) => cells.outer && cells.length === 0 ? outOfRange(cells.outer, cells.at) : outOfRange(cells, i);

/** @type {(cells: any, i: number, site?: number) => any} an element of an array */
export function getCell(cells, i, site) {
  if (site) setting.access(site, cells, i);
  const cell = cells[i];
  if (cell !== undefined) return cell;
  const place = spilled(cells, i);
  if (place) return place[0][place[1]];
  // The row after the last is a valid end of a range, as in fill(a[0], a[n], 0).
  return i === cells.length && cells[0]?.outer ? Object.assign([], { outer: cells, at: i }) : beyond(cells, i);
}

/** @type {(cells: any, i: number, value: unknown, site?: number) => unknown} */
export function setCell(cells, i, value, site) {
  if (site) setting.access(site, cells, i);
  if (cells[i] !== undefined) return cells[i] = value;
  const [row, at] = spilled(cells, i) ?? beyond(cells, i);
  return row[at] = value;
}

/** @type {(items: ArrayLike<unknown>) => number} */
export const length = (items) => items.length;

/** @type {(items: ArrayLike<unknown>) => boolean} */
export const isEmpty = (items) => items.length === 0;

/** @type {<T>(value: T) => T} */
export const same = (value) => value;

/** @type {(items: unknown[], item: unknown) => boolean} */
export function append(items, item) {
  count(items.push(item), 4);
  return true;
}

/** @type {(items: unknown[], item: unknown) => void} */
export const prepend = (items, item) => count(items.unshift(item), items.length);

/** @type {(items: unknown[]) => void} */
export const clear = (items) => void (items.length = 0);

/**
 * Is the test of a loop over a container that had some size at its start.
 * @type {(items: unknown[], i: number, size: number) => boolean}
 */
export function hasMore(items, i, size) {
  if (items.length === size) return i < size;
  if (!setting.isJava) undefinedBehaviour("invalidated");
  return i !== items.length && throwJava("util.ConcurrentModificationException");
}

/** @type {(n: any) => any} */
export function divisor(n) {
  if (n !== 0) return n;
  return setting.isJava ? throwJava("lang.ArithmeticException", "/ by zero") : undefinedBehaviour("zero-divisor");
}

/** @type {(n: number, width: number) => number} */
export const shiftCount = (n, width) => n >= 0 && n < width ? n : undefinedBehaviour("bad-shift", n, width);

/** @typedef {number | bigint} Long A number while that is exact, so that equal values are ===. */

/** @type {(n: bigint) => Long} */
const tidied = (n) => Number.isSafeInteger(Number(n)) ? Number(n) : n;

/** @type {(n: Long) => number} */
export const lowBits = (n) => typeof n === "number" ? n : Number(BigInt.asIntN(32, n));

/**
 * Rounds towards zero and stops at the ends of the range, as Java does.
 * @type {(x: number, bits: number) => Long}
 */
export function truncated(x, bits) {
  const limit = 2 ** (bits - 1);
  return x >= limit ? tidied(BigInt(limit) - 1n) : tidied(BigInt(Math.trunc(Math.max(x || 0, -limit))));
}

/**
 * Returns the operations on integers of 64 bits.
 * @param {(bits: number, n: bigint) => bigint} wrap
 * @param {number} least the smallest result that needs no wrapping
 * @returns {Record<string, (a: any, b?: any) => Long>}
 */
function arithmetic(wrap, least) {
  /** @type {(n: bigint) => Long} */
  const slowly = (n) => tidied(wrap(64, n));
  /** @type {(a: Long, b: Long, result: number) => boolean} */
  const isExact = (a, b, result) =>
    typeof a === "number" && typeof b === "number" && result >= least && result <= Number.MAX_SAFE_INTEGER;
  /** @type {(a: any, b: any) => boolean} */
  const areSmall = (a, b) => typeof a === "number" && typeof b === "number" && a === (a | 0) && b === (b | 0);
  return {
    from: (a) => isExact(a, 0, a) ? a : slowly(BigInt(a)),
    add: (a, b) => isExact(a, b, Number(a) + Number(b)) ? a + b : slowly(BigInt(a) + BigInt(b)),
    subtract: (a, b) => isExact(a, b, Number(a) - Number(b)) ? a - b : slowly(BigInt(a) - BigInt(b)),
    multiply: (a, b) => isExact(a, b, Number(a) * Number(b)) ? a * b + 0 : slowly(BigInt(a) * BigInt(b)),
    divide: (a, b) => areSmall(a, divisor(b)) ? Math.trunc(a / b) + 0 : slowly(BigInt(a) / BigInt(b)),
    remainder: (a, b) => areSmall(a, divisor(b)) ? a % b + 0 : slowly(BigInt(a) % BigInt(b)),
    and: (a, b) => areSmall(a, b) ? a & b : slowly(BigInt(a) & BigInt(b)),
    or: (a, b) => areSmall(a, b) ? a | b : slowly(BigInt(a) | BigInt(b)),
    xor: (a, b) => areSmall(a, b) ? a ^ b : slowly(BigInt(a) ^ BigInt(b)),
    shiftLeft: (a, n) => isExact(a, n, Number(a) * 2 ** n) ? a * 2 ** n : slowly(BigInt(a) << BigInt(n)),
    shiftRight: (a, n) => typeof a === "number" ? Math.floor(a / 2 ** n) : slowly(a >> BigInt(n)),
    shiftInZeros: (a, n) => slowly(BigInt.asUintN(64, BigInt(a)) >> BigInt(n)),
  };
}

export const long = arithmetic(BigInt.asIntN, Number.MIN_SAFE_INTEGER), unsignedLong = arithmetic(BigInt.asUintN, 0);

export const { abs, floor, ceil, sqrt, pow, sin, cos } = Math;

/** @type {(n: number) => number} */
export const absInt = (n) => Math.abs(n) | 0;

/** @type {(n: number) => number} */
export const bitCount = (n) => (n >>> 0).toString(2).replaceAll("0", "").length;

/**
 * Compares numbers, and containers by their elements in turn. An object compares itself.
 * @type {(a: any, b: any) => number}
 */
export function order(a, b) {
  if (typeof a !== "object") return a < b ? -1 : Number(a > b);
  if (!Array.isArray(a)) return a[hook("compareTo")]?.(b) ?? (a[hook("isBefore")](b) ? -1 : Number(b[hook("isBefore")](a)));
  for (let i = 0; i < a.length && i < b.length; i++) {
    const first = order(a[i], b[i]);
    if (first !== 0) return first;
  }
  return Math.sign(a.length - b.length);
}

/** @type {(a: any, b: any) => boolean} */
export function isEqual(a, b) {
  if (!Array.isArray(a) || !Array.isArray(b)) return a?.[hook("isSame")]?.(b) ?? a === b;
  count(0, a.length);
  return a.length === b.length && a.every((item, i) => isEqual(item, b[i]));
}

/** @type {<T>(a: T, b: T) => T} */
export const lesser = (a, b) => order(b, a) < 0 ? b : a;

/** @type {<T>(a: T, b: T) => T} */
export const greater = (a, b) => order(a, b) < 0 ? b : a;
