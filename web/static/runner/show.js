// Writes values as text, much as Node.js prints them. It runs none of the user's getters.

const maxDepth = 5;
/** Values in one text: enough for the padded board of a 64×64 lock. */
const maxValues = 40000;

/** @type {(object: object) => [string, unknown][]} */
export const fieldsOf = (object) => Object.entries(Object.getOwnPropertyDescriptors(object))
  .flatMap(([name, field]) => field.enumerable && "value" in field ? [[name, field.value]] : []);

/**
 * @param {unknown} value
 * @returns {string}
 */
export function show(value) {
  let left = maxValues;

  /** @type {(items: Iterable<any>, write: (item: any) => string) => string} */
  function list(items, write) {
    let text = "";
    for (const item of items) {
      if (--left < 0) return text + "…";
      text += (text && ", ") + write(item);
    }
    return text;
  }

  /** @type {(value: any, depth: number) => string} */
  function write(value, depth) {
    if (typeof value === "string") return JSON.stringify(value.length > maxValues ? value.slice(0, 200) + "…" : value);
    if (typeof value === "function") return "function";
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    if (depth === maxDepth) return "…";
    /** @type {(item: unknown) => string} */
    const inner = (item) => write(item, depth + 1);
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${list(/** @type {unknown[]} */ (value), inner)}]`;
    if (value instanceof Set) return `Set{${list(value, inner)}}`;
    if (value instanceof Map) return `Map{${list(value, ([key, item]) => `${inner(key)}: ${inner(item)}`)}}`;
    return `{${list(fieldsOf(value), ([name, item]) => `${name}: ${inner(item)}`)}}`;
  }

  return write(value, 0);
}
