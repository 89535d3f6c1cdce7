// The part of Java's library that the table in package check offers.

import { count } from "./limits.js";
import { divisor, hook, order, refuse, throwJava, truncated } from "./runtime-core.js";

/** Any list, queue or stack. Unlike an array, it equals another by its items. */
export class List extends Array {}

/** A HashSet or a HashMap, by the keys that identity gives. */
export class Hashed extends Map {}

/** @type {<T>(value: T | null) => T} */
export const present = (value) => value ?? throwJava("lang.NullPointerException");

/**
 * Is == on two Integers. It compares objects, and only the small values are sure to have one each.
 * @type {(a: any, b: any) => boolean}
 */
export const isSameBox = (a, b) => a === b && (a > 127 || a < -128) ? refuse(String(a), "large-boxes") : a === b;

/** @type {(lengths: number[], value: unknown) => unknown} */
export function newArray([size, ...inner], value) {
  for (const length of [size, ...inner]) if (length < 0) throwJava("lang.NegativeArraySizeException", String(length));
  count(size, size);
  const cells = new Array(size).fill(value);
  for (let i = 0; i < size && inner.length > 0; i++) cells[i] = newArray(inner, value);
  return cells;
}

/** @type {(cells: unknown[]) => unknown[]} */
export function cloned(cells) {
  count(0, cells.length);
  return cells.slice();
}

/** @type {(cells: unknown[], from: number, to: number) => void} */
function checkRange(cells, from, to) {
  if (from > to) throwJava("lang.IllegalArgumentException", `${from} > ${to}`);
  if (from < 0 || to > cells.length) throwJava("lang.ArrayIndexOutOfBoundsException", `Range [${from}, ${to}) out of bounds for length ${cells.length}`);
  count(0, to - from);
}

/** @type {(source: unknown[], from: number, target: unknown[], at: number, size: number) => void} */
export function arraycopy(source, from, target, at, size) {
  checkRange(source, from, from + size);
  checkRange(target, at, at + size);
  const values = source === target ? source.slice() : source;
  for (let i = 0; i < size; i++) target[at + i] = values[from + i];
}

/** @type {(cells: unknown[], from: number, to: number, value: unknown) => void} */
export function fillPart(cells, from, to, value) {
  checkRange(cells, from, to);
  cells.fill(value, from, to);
}

/** @type {(cells: unknown[], value: unknown) => void} */
export const fillArray = (cells, value) => fillPart(cells, 0, cells.length, value);

/** @type {(padding: unknown) => (cells: unknown[], from: number, to: number) => unknown} */
const padded = (padding) => (cells, from, to) => {
  const copy = /** @type {unknown[]} */ (newArray([to - from], padding));
  arraycopy(cells, from, copy, 0, Math.min(to, cells.length) - from);
  return copy;
};
export const numbersBetween = padded(0), objectsBetween = padded(null);
/** @type {(cells: unknown[], size: number) => unknown} */
export const numbersUpTo = (cells, size) => numbersBetween(cells, 0, size);
/** @type {(cells: unknown[], size: number) => unknown} */
export const objectsUpTo = (cells, size) => objectsBetween(cells, 0, size);

/** @type {WeakMap<object, number>} */
const serials = new WeakMap();
let objects = 0;

/**
 * Returns what is === for equal values: lists and records count by their contents, and other objects by themselves.
 * @type {(value: any) => unknown}
 */
function identity(value) {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof List || value[hook("record")]) return JSON.stringify(Object.values(value).map((part) => String(identity(part))));
  if (!serials.has(value)) serials.set(value, ++objects);
  return `@${serials.get(value)}`;
}

/** @type {(a: unknown, b: unknown) => boolean} */
export const javaEquals = (a, b) => a === b || identity(a) === identity(b);
/** @type {(a: unknown[] | null, b: unknown[] | null) => boolean} */
export const hasSameItems = (a, b) =>
  a && b ? a.length === b.length && a.every((item, i) => javaEquals(item, b[i])) : a === b;

/** @type {(items: Iterable<unknown>) => List} */
export const listFrom = (items) => List.from(items);
/** @type {(...items: unknown[]) => List} */
export const listOf = (...items) => listFrom(items);
/** @type {(capacity: number) => List} */
export const emptyList = (capacity) =>
  capacity < 0 ? throwJava("lang.IllegalArgumentException", `Illegal Capacity: ${capacity}`) : new List();

/** @type {(list: unknown[], i: number, size?: number) => number} */
const checked = (list, i, size = list.length) =>
  i >= 0 && i < size ? i : throwJava("lang.IndexOutOfBoundsException", `Index ${i} out of bounds for length ${list.length}`);

/** @type {(list: unknown[], i: number) => unknown} */
export const item = (list, i) => list[checked(list, i)];
/** @type {(list: unknown[], i: number, value: unknown) => unknown} */
export const replaceItem = (list, i, value) => list.splice(checked(list, i), 1, value)[0];
/** @type {(list: unknown[], i: number, value: unknown) => void} */
export const insertItem = (list, i, value) =>
  count(list.splice(checked(list, i, list.length + 1), 0, value).length + list.length, list.length);
/** @type {(list: unknown[], i: number) => unknown} */
export const removeItem = (list, i) => list.splice(checked(list, i), 1)[0];

/** @type {(list: unknown[], value: unknown) => number} */
export function indexOf(list, value) {
  count(0, list.length);
  return list.findIndex((other) => javaEquals(other, value));
}

/** @type {(list: unknown[], value: unknown) => boolean} */
export const contains = (list, value) => indexOf(list, value) >= 0;
/** @type {(list: unknown[], values: unknown[]) => boolean} */
export const containsAll = (list, values) => values.every((value) => contains(list, value));
/** @type {(list: unknown[], value: unknown) => boolean} */
export const removeValue = (list, value) => contains(list, value) && list.splice(indexOf(list, value), 1).length > 0;

/** @type {(list: unknown[], values: unknown[]) => boolean} */
export function appendAll(list, values) {
  for (const value of [...values]) count(list.push(value), 4);
  return values.length > 0;
}

/** @type {(list: unknown[]) => unknown} */
export const pollFirst = (list) => list.shift() ?? null;
/** @type {(list: unknown[]) => unknown} */
export const pollLast = (list) => list.pop() ?? null;
/** @type {(list: unknown[]) => unknown} */
export const peekFirst = (list) => list[0] ?? null;
/** @type {(list: unknown[]) => unknown} */
export const removeFirst = (list) => list.length > 0 ? list.shift() : throwJava("util.NoSuchElementException");
/** @type {(list: unknown[]) => unknown} */
export const removeLast = (list) => list.length > 0 ? list.pop() : throwJava("util.EmptyStackException");
/** @type {(list: unknown[], compare?: (a: any, b: any) => number) => unknown} */
export const sortAll = (list, compare = order) => list.sort(compare);
/** @type {(list: unknown[]) => unknown} */
export const reverseAll = (list) => list.reverse();

/** @type {(other?: Hashed) => Hashed} */
export const hashed = (other) => new Hashed(other);
/** @type {(table: Hashed) => number} */
export const hashedSize = (table) => table.size;
/** @type {(table: Hashed) => boolean} */
export const hashedIsEmpty = (table) => table.size === 0;
/** @type {(table: Hashed) => void} */
export const hashedClear = (table) => table.clear();
/** @type {(table: Hashed, key: unknown) => boolean} */
export const hashedHas = (table, key) => table.has(identity(key));
/** @type {(table: Hashed, key: unknown) => boolean} */
export const hashedRemove = (table, key) => table.delete(identity(key));
/** @type {(table: Hashed, key: unknown, otherwise?: unknown) => unknown} */
export const hashedGet = (table, key, otherwise = null) => hashedHas(table, key) ? table.get(identity(key)) : otherwise;
/** @type {(table: Hashed, key: unknown) => boolean} */
export const hashedAdd = (table, key) => hashedPut(table, key, true) === null;
/** @type {(table: Hashed, other: Hashed) => boolean} */
export const hashedHasAll = (table, other) => [...other.keys()].every((key) => table.has(key));
/** @type {(table: Hashed, other: Hashed) => boolean} */
export const hashedEquals = (table, other) => table.size === other.size && hashedHasAll(table, other);

/** @type {(table: Hashed, key: unknown, value: unknown) => unknown} */
export function hashedPut(table, key, value) {
  const old = hashedGet(table, key);
  count(table.set(identity(key), value).size, 4);
  return old;
}

/** @type {(a: number, b: number) => number} */
export const floorMod = (a, b) => (a % divisor(b) + b) % b | 0;
/** @type {(x: number) => number | bigint} */
export const javaRound = (x) => truncated(Math.round(x), 64);
/** @type {(degrees: number) => number} */
export const toRadians = (degrees) => degrees * (Math.PI / 180);

/** @type {(text: string, radix?: number) => number} */
export function parseInteger(text, radix = 10) {
  const n = parseInt(text, radix), isWhole = [...text.replace(/^[-+]/, "")].every((digit) => parseInt(digit, radix) >= 0);
  return isWhole && n === (n | 0) ? n | 0 : throwJava("lang.NumberFormatException", `For input string: "${text}"`);
}

/** @type {(a: any, b: any) => any} two strings of Java, or of C++ */
export function joined(a, b) {
  count(a.length + b.length, typeof a === "string" ? 0 : a.length);
  return a.concat(b);
}

/** @type {(text: string, from: number, to?: number) => string} */
export const substring = (text, from, to = text.length) => from >= 0 && from <= to && to <= text.length ? text.slice(from, to) :
  throwJava("lang.StringIndexOutOfBoundsException", `begin ${from}, end ${to}, length ${text.length}`);
/** @type {(text: string, i: number) => number} */
export const charAt = (text, i) => substring(text, i, i + 1).charCodeAt(0);
/** @type {(text: string, part: string) => boolean} */
export const hasText = (text, part) => text.includes(part);

/** @type {(text: string, times: number) => string} */
export function repeatText(text, times) {
  count(text.length * times, 0);
  return times < 0 ? throwJava("lang.IllegalArgumentException", `count is negative: ${times}`) : text.repeat(times);
}

/** @typedef {{text: string}} Builder */

/** @type {(text?: string) => Builder} */
export const builder = (text = "") => ({ text, [hook("describe")]() { return this.text; } });
/** @type {(made: Builder, text: string) => Builder} */
export const appendText = (made, text) => Object.assign(made, { text: joined(made.text, text) });

// A stream is a generator, since its stages run one item at a time.

/** @type {(items: unknown[]) => Iterable<unknown>} */
export const streamOf = (items) => items.values();

/** @type {(from: number, to: number) => Iterable<number>} */
export function* range(from, to) {
  for (let i = from; i < to; i++) yield i;
}

/** @type {(stream: Iterable<unknown>, change: (item: unknown) => Iterable<unknown>) => Iterable<unknown>} */
export function* flatMapped(stream, change) {
  for (const value of stream) yield* change(value);
}

/** @typedef {(stream: Iterable<unknown>, act: (item: unknown) => any) => any} Stage */

/** @type {Stage} */
export const mapped = (stream, change) => flatMapped(stream, (value) => [change(value)]);
/** @type {Stage} */
export const filtered = (stream, test) => flatMapped(stream, (value) => test(value) ? [value] : []);
/** @type {Stage} */
export const noneMatch = (stream, test) => filtered(stream, test).next().done;
/** @type {Stage} */
export const anyMatch = (stream, test) => !noneMatch(stream, test);
/** @type {Stage} */
export const allMatch = (stream, test) => noneMatch(stream, (value) => !test(value));
/** @type {Stage} */
export const forEach = (stream, act) => arrayFrom(mapped(stream, act));
/** @type {(stream: Iterable<any>) => any[]} */
export const arrayFrom = (stream) => [...stream];
/** @type {(stream: Iterable<number>) => number} */
export const sumOf = (stream) => arrayFrom(stream).reduce((sum, n) => sum + n | 0, 0);
/** @type {(stream: Iterable<unknown>) => number} */
export const countOf = (stream) => arrayFrom(stream).length;
