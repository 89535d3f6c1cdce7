// How compiled Java and C++ print, and how the watch shows their values.

import { hook, setting } from "./runtime-core.js";
import { Pointer } from "./runtime-cpp.js";
import { Hashed, List } from "./runtime-java.js";

/** @type {(code: number | null) => string} */
export const character = (code) => code === null ? "null" : String.fromCharCode(code & 0xffff);

/** @type {(codes: number[]) => string} */
export const letters = (codes) => new TextDecoder().decode(Uint8Array.from(codes));

/** @type {(text: string) => number[]} a C++ string */
export const codes = (text) => Array.from(new TextEncoder().encode(text), (byte) => byte << 24 >> 24);

/** @type {(n: number | bigint) => number[]} */
export const digitsOf = (n) => codes(String(n));

/** @type {(x: number) => string} */
export const javaDouble = (x) => Number.isInteger(x) ? x.toFixed(1) : String(x);

/** @type {(x: number) => string} */
export const cppDouble = (x) => String(Number(x.toPrecision(6)));

/** @type {(value: any) => string} */
export function javaText(value) {
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof List) return arrayText(value);
  if (value instanceof Hashed) return arrayText([...value.keys()]);
  const record = value[hook("record")]?.();
  if (record && !value[hook("describe")]) return `${record}[${Object.entries(value).map(([name, part]) => `${name}=${javaText(part)}`).join(", ")}]`;
  return value[hook("describe")]?.() ?? (Array.isArray(value) ? "[I@" : "Object@");
}

/** @type {(items: unknown[] | null) => string} */
export const arrayText = (items) => items ? `[${Array.from(items, javaText).join(", ")}]` : "null";

/** @type {(value: unknown) => string} */
export const deepText = (value) => Array.isArray(value) ? `[${Array.from(value, deepText).join(", ")}]` : javaText(value);

/** @type {(text: string) => void} */
export const print = (text) => setting.print(() => text);

/** @type {(text?: string) => number} */
export function printLine(text = "") {
  print(text + "\n");
  return 0;
}

/**
 * Is printf, with widths and the usual conversions.
 * @type {(pattern: string, ...values: any[]) => number}
 */
export function format(pattern, ...values) {
  setting.print(() => pattern.replace(/%([-0]?)(\d*)(?:\.(\d+))?[lz]*(.)/g, (_, flag, width, precision, kind) => {
    if (kind === "%" || kind === "n") return kind === "n" ? "\n" : "%";
    const value = values.shift();
    const text = kind === "c" ? character(value) : kind === "f" ? Number(value).toFixed(precision ?? 6) :
      typeof value === "boolean" && !setting.isJava ? String(Number(value)) : javaText(value);
    return flag === "-" ? text.padEnd(width) : text.padStart(width, flag || " ");
  }));
  return 0;
}

/** @type {(stream: null, text: string) => void} */
export const printTo = (_, text) => print(text);

/** @type {(stream: null, text?: string) => void} */
export const printLineTo = (_, text) => void printLine(text);

/** @type {(stream: null, pattern: string, ...values: unknown[]) => void} */
export const formatTo = (_, pattern, ...values) => void format(pattern, ...values);

/**
 * Returns a value as the watch should show it. It has C++ strings at some depth, if that is given.
 * @type {(value: any, depth?: number) => unknown}
 */
export function shown(value, depth) {
  if (value === undefined) return value;
  if (depth !== undefined) return depth === 0 ? letters(value) : value.map((/** @type {unknown} */ part) => shown(part, depth - 1));
  if (value instanceof Pointer) return value.index === 0 ? value.items : `+${String(value.index)}`;
  return value instanceof Hashed ? new Set(value.keys()) : value;
}
