// The part of C++'s library that the table in package check offers.
// A container is an array: a pair has two elements, and a set or a map is kept sorted.

import { count } from "./limits.js";
import { getCell, isEqual, order, outOfRange, refuse, setCell, undefinedBehaviour } from "./runtime-core.js";

/** A pointer or an iterator. It may also point at a field. */
export class Pointer {
  /**
   * @param {any} items
   * @param {any} index
   * @param {number} step 1, or -1 for a reverse iterator
   */
  constructor(items, index, step = 1) {
    this.items = items;
    this.index = index;
    this.step = step;
  }

  /** @returns {unknown} what it points at, for the watch */
  peek() {
    return this.items[this.index];
  }
}

/** @type {(p: Pointer | null, by: number) => any} */
function indexOf(p, by) {
  if (p === null) undefinedBehaviour("null-pointer");
  return by === 0 ? p.index : p.index + p.step * Number(by);
}

/** @type {(p: Pointer, i: number, site?: number) => any} */
export function getPointee(p, i, site) {
  const index = indexOf(p, i);
  return getCell(p.items, index, site);
}

/** @type {(p: Pointer, i: number, value: unknown, site?: number) => unknown} */
export function setPointee(p, i, value, site) {
  const index = indexOf(p, i);
  return setCell(p.items, index, value, site);
}

/** @type {(items: unknown[]) => Pointer} */
export const begin = (items) => new Pointer(items, 0);
/** @type {(items: unknown[]) => Pointer} */
export const end = (items) => new Pointer(items, items.length);
/** @type {(items: unknown[]) => Pointer} */
export const last = (items) => new Pointer(items, items.length - 1);
/** @type {(items: unknown[]) => Pointer} */
export const reverseBegin = (items) => new Pointer(items, items.length - 1, -1);
/** @type {(items: unknown[]) => Pointer} */
export const reverseEnd = (items) => new Pointer(items, -1, -1);
/** @type {(object: object, name: string) => Pointer} */
export const fieldAddress = (object, name) => new Pointer(object, name);
/** @type {(p: Pointer, by: number) => Pointer} */
export const moved = (p, by) => new Pointer(p.items, indexOf(p, by), p.step);

/** @type {(row: any) => number} how many elements of its C array come before a row */
const before = (row) => row.outer ? (before(row.outer) + row.at) * row.outer[0].length : 0;

/** @type {(row: any) => unknown} */
const whole = (row) => row.outer ? whole(row.outer) : row;

/** @type {(from: Pointer, to: Pointer) => number} */
export function distance(from, to) {
  if (from.items === to.items) return (to.index - from.index) * from.step + 0;
  return whole(from.items) === whole(to.items) ? before(to.items) + to.index - before(from.items) - from.index : refuse("p - q");
}

/** @type {(rows: any[]) => any[]} */
function linked(rows) {
  for (let at = 0; at < rows.length; at++) {
    rows[at].outer = rows;
    rows[at].at = at;
  }
  return rows;
}

/** @type {(value: any) => any} */
export function copyOf(value) {
  if (typeof value !== "object" || value === null || value instanceof Pointer) return value;
  if (!Array.isArray(value)) {
    const copy = Object.create(Object.getPrototypeOf(value));
    for (const field of Object.keys(value)) copy[field] = copyOf(value[field]);
    return copy;
  }
  count(0, value.length);
  if (typeof value[0] !== "object" && typeof value[1] !== "object") return value.slice();
  return value[0]?.outer ? linked(value.map(copyOf)) : value.map(copyOf);
}

/**
 * Gives a container or an object the contents of one that nothing else holds. Its parts keep their identity, for the references to them.
 * @type {(target: any, source: any) => any}
 */
export function assign(target, source) {
  if (typeof target !== "object" || target === null || target instanceof Pointer) return source;
  if (!Array.isArray(target)) {
    for (const field of Object.keys(source)) target[field] = assign(target[field], source[field]);
    return target;
  }
  if (target.length > source.length) target.length = source.length;
  for (let i = 0; i < source.length; i++) target[i] = i < target.length ? assign(target[i], source[i]) : source[i];
  return target;
}

/** @type {(a: any, b: any) => void} */
export function swapContents(a, b) {
  const kept = copyOf(a);
  assign(a, copyOf(b));
  assign(b, kept);
}

/** @type {(a: Pointer, b: Pointer) => void} */
export function swapValues(a, b) {
  const kept = getPointee(a, 0);
  setPointee(a, 0, getPointee(b, 0));
  setPointee(b, 0, kept);
}

/** @type {(size: number, value: unknown) => any[]} */
export function repeated(size, value) {
  if (size < 0 || size > 2 ** 40) undefinedBehaviour("bad-size", BigInt.asIntN(64, BigInt(size)));
  count(size, size);
  const items = new Array(size).fill(value);
  return typeof value === "object" ? items.map(copyOf) : items;
}

/** @type {(size: number, row: any[]) => any[]} a C array of arrays */
export const rowsOf = (size, row) => linked(repeated(size, row));

/** @type {(cells: any) => number} */
export const leaves = (cells) => cells.length * (cells[0]?.outer ? leaves(cells[0]) : 1);

/** @type {(cells: any) => any[]} */
const firstRow = (cells) => cells[0]?.outer ? firstRow(cells[0]) : cells;

/** @type {(zeros: any[], items: any[]) => any[]} a C array whose list is given with the braces of its rows */
export function overlaid(zeros, items) {
  if (items.length > zeros.length) outOfRange(zeros, items.length - 1);
  items.forEach((item, i) => zeros[i] = assign(zeros[i], item));
  return zeros;
}

/** @type {(zeros: any[], items: any[]) => any[]} the same, without those braces */
export function poured(zeros, items) {
  items.forEach((item, i) => setCell(firstRow(zeros), i, item));
  return zeros;
}

/** @type {(p: Pointer) => Pointer} the first number at or inside what a pointer points at */
const firstLeaf = (p) => Array.isArray(p.items[0]) ? begin(firstRow(getPointee(p, 0))) : p;

/**
 * Calls act with the parts of rows that so many numbers from a pointer take up.
 * @type {(p: Pointer, size: number, act: (row: any[], from: number, to: number) => void) => void}
 */
function inRows(p, size, act) {
  count(0, size);
  for (let { items: row, index } = p, left = size; left > 0; index -= row.length, row = left > 0 ? nextRow(row, index) : row) {
    const taken = Math.max(0, Math.min(left, row.length - index));
    if (index < 0) outOfRange(row, index);
    act(row, index, index + taken);
    left -= taken;
    index += taken;
  }
}

/** @type {(row: any, index: number) => any[]} */
function nextRow(row, index) {
  const next = row.outer && getCell(row.outer, row.at + 1);
  return next?.length ? next : outOfRange(row.outer ?? row, row.outer ? row.at + 1 : row.length + index);
}

/** @type {(bytes: number, width: number) => number} */
const wholeElements = (bytes, width) => Number(bytes) % width === 0 ? Number(bytes) / width : refuse(`${bytes} % sizeof`);

/** @type {(p: Pointer, value: unknown, bytes: number, width: number) => void} */
export const memset = (p, value, bytes, width) =>
  inRows(firstLeaf(p), wholeElements(bytes, width), (row, from, to) => row.fill(value, from, to));

/** @type {(to: Pointer, from: Pointer, bytes: number, width: number) => void} */
export function memcpy(to, from, bytes, width) {
  /** @type {unknown[]} */
  const values = [];
  let next = 0;
  inRows(firstLeaf(from), wholeElements(bytes, width), (row, first, end) => {
    for (let i = first; i < end; i++) values.push(row[i]);
  });
  inRows(firstLeaf(to), values.length, (row, first, end) => {
    for (let i = first; i < end; i++) row[i] = values[next++];
  });
}

/** @type {(from: Pointer, to: Pointer) => any[]} the elements of a range themselves */
function between(from, to) {
  const items = [], size = distance(from, to);
  if (size < 0) outOfRange(from.items, size);
  count(0, size);
  for (let i = 0; i < size; i++) items.push(getPointee(from, i));
  return items;
}

/** @type {(from: Pointer, to: Pointer) => any[]} */
export const collected = (from, to) => between(from, to).map(copyOf);

/** @type {(p: Pointer, values: unknown[]) => Pointer} */
function write(p, values) {
  values.forEach((value, i) => setPointee(p, i, assign(getPointee(p, i), value)));
  return moved(p, values.length);
}

/** @type {(p: Pointer, size: number, value: unknown) => void} */
export function fillCount(p, size, value) {
  if (typeof value === "object" || p.step < 0) write(p, repeated(Math.max(0, size), value));
  else inRows(p, size, (row, from, to) => row.fill(value, from, to));
}

/** @type {(from: Pointer, to: Pointer, value: unknown) => void} */
export const fill = (from, to, value) => fillCount(from, distance(from, to), value);
/** @type {(from: Pointer, to: Pointer, target: Pointer) => Pointer} */
export function copy(from, to, target) {
  if (from.step < 0 || target.step < 0 || typeof from.peek() === "object") return write(target, collected(from, to));
  memcpy(target, from, distance(from, to), 1);
  return moved(target, distance(from, to));
}

/** @type {(from: Pointer, to: Pointer) => unknown} */
export const reverse = (from, to) => write(from, collected(from, to).reverse());
/** @type {(from: Pointer, middle: Pointer, to: Pointer) => unknown} */
export const rotate = (from, middle, to) => write(from, [...collected(middle, to), ...collected(from, middle)]);

/** @type {(from: Pointer, to: Pointer, isBefore?: (a: any, b: any) => boolean) => unknown} */
export const sort = (from, to, isBefore) =>
  write(from, collected(from, to).sort(isBefore ? (a, b) => isBefore(a, b) ? -1 : Number(isBefore(b, a)) : order));

/** @typedef {(from: Pointer, to: Pointer, test: (item: any) => boolean) => boolean | number} Survey */

/** @type {Survey} */
export const countIf = (from, to, test) => between(from, to).filter((item) => test(item)).length;
/** @type {Survey} */
export const allOf = (from, to, test) => between(from, to).every((item) => test(item));
/** @type {Survey} */
export const anyOf = (from, to, test) => between(from, to).some((item) => test(item));
/** @type {Survey} */
export const noneOf = (from, to, test) => !anyOf(from, to, test);
/** @type {(from: Pointer, to: Pointer, value: unknown) => boolean | number} */
export const countEqual = (from, to, value) => countIf(from, to, (item) => isEqual(item, value));
/** @type {(from: Pointer, to: Pointer, other: Pointer) => boolean} */
export const equal = (from, to, other) => between(from, to).every((item, i) => isEqual(item, getPointee(other, i)));
/** @type {(from: Pointer, to: Pointer, start: number) => number} */
export const accumulate = (from, to, start) => between(from, to).reduce((sum, n) => sum + n | 0, start);

/** @type {(from: Pointer, to: Pointer, value: unknown) => Pointer} */
export function find(from, to, value) {
  const at = between(from, to).findIndex((item) => isEqual(item, value));
  return at < 0 ? to : moved(from, at);
}

/** @type {(sign: number) => (from: Pointer, to: Pointer) => Pointer} */
const extremeElement = (sign) => (from, to) =>
  moved(from, between(from, to).reduce((best, item, i, all) => sign * order(item, all[best]) > 0 ? i : best, 0));
export const minElement = extremeElement(-1), maxElement = extremeElement(1);

/** @type {(...parts: unknown[]) => unknown[]} */
export const tuple = (...parts) => parts;
/** @type {(x: number) => number} */
export const cppRound = (x) => Math.sign(x) * Math.round(Math.abs(x));
/** @type {(items: unknown[]) => unknown} */
export const dropLast = (items) => items.length > 0 ? items.pop() : outOfRange(items, -1);
/** @type {(items: unknown[]) => unknown} */
export const dropFirst = (items) => items.length > 0 ? items.shift() : outOfRange(items, 0);
/** @type {(items: unknown[], size: number, value: unknown) => unknown} */
export const resize = (items, size, value) =>
  size <= items.length ? items.length = size : insert(items, end(items), repeated(size, value).slice(items.length));
/** @type {(items: unknown[], size: number, value: unknown) => unknown} */
export const assignRepeated = (items, size, value) => assign(items, repeated(size, value));
/** @type {(items: unknown[], from: Pointer, to: Pointer) => unknown} */
export const assignRange = (items, from, to) => assign(items, collected(from, to));

/** @type {(items: unknown[], at: Pointer, values: unknown[]) => void} */
function insert(items, at, values) {
  if (at.items !== items || at.index < 0 || at.index > items.length) outOfRange(items, at.index);
  const rest = items.splice(at.index);
  for (const value of values.concat(rest)) items.push(value);
  count(items.length, items.length - at.index);
}

/** @type {(items: unknown[], at: Pointer, value: unknown) => void} */
export const insertOne = (items, at, value) => insert(items, at, [value]);
/** @type {(items: unknown[], at: Pointer, size: number, value: unknown) => void} */
export const insertRepeated = (items, at, size, value) => insert(items, at, repeated(size, value));
/** @type {(items: unknown[], at: Pointer, from: Pointer, to: Pointer) => void} */
export const insertRange = (items, at, from, to) => insert(items, at, collected(from, to));

/** @type {(items: unknown[], from: Pointer, to?: Pointer) => Pointer} */
export function erase(items, from, to = moved(from, 1)) {
  items.splice(from.index, between(from, to).length);
  return from;
}

/** @type {(text: number[], from: number, size?: number) => number[]} */
export const substr = (text, from, size = text.length) =>
  from > text.length ? outOfRange(text, from) : text.slice(from, from + Number(size));

/**
 * Returns the operations of a sorted container, whose items have their keys in some way.
 * @param {(item: any) => unknown} keyOf
 */
function sorted(keyOf) {
  /** @type {(items: unknown[], key: unknown) => [index: number, isThere: boolean]} */
  function search(items, key) {
    let low = 0;
    for (let high = items.length; low < high;) {
      const middle = (low + high) >> 1;
      if (order(keyOf(items[middle]), key) < 0) low = middle + 1;
      else high = middle;
    }
    return [low, low < items.length && order(key, keyOf(items[low])) >= 0];
  }
  return {
    /** @type {(items: unknown[], item: unknown) => any} the item that has the key from now on */
    add(items, item) {
      const [index, isThere] = search(items, keyOf(item));
      if (!isThere) insert(items, new Pointer(items, index), [item]);
      return items[index];
    },
    /** @type {(items: unknown[], key: unknown) => number} */
    remove(items, key) {
      const [index, isThere] = search(items, key);
      return items.splice(index, Number(isThere)).length;
    },
    /** @type {(items: unknown[], key: unknown) => number} */
    has: (items, key) => Number(search(items, key)[1]),
    /** @type {(items: unknown[], key: unknown) => Pointer} */
    locate(items, key) {
      const [index, isThere] = search(items, key);
      return isThere ? new Pointer(items, index) : end(items);
    },
  };
}

export const { add: setInsert, remove: setErase, has: setCount, locate: setFind } = sorted((item) => item);
const entries = sorted((pair) => pair[0]);
export const { has: mapCount, locate: mapFind } = entries;

/** @type {(map: unknown[], key: unknown, zero: unknown) => Pointer} */
export const entry = (map, key, zero) => new Pointer(entries.add(map, [key, zero]), 1);

/** @type {(items: unknown[]) => unknown[]} */
export const setOf = (items) => items.sort(order).filter((item, i) => i === 0 || order(items[i - 1], item) !== 0);
/** @type {(from: Pointer, to: Pointer) => unknown[]} */
export const setBetween = (from, to) => setOf(collected(from, to));
