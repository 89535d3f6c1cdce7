// Ends the user's JavaScript when it runs too long or allocates too much.
//
// A worker that runs out of memory can take its page down, and no browser tells a worker
// how much it uses. So the built-ins that make large arrays count what they make.

/** What the limits throw into the user's code. */
export class Runaway extends Error {
  /** @param {"endless" | "memory"} kind */
  constructor(kind) {
    super(kind);
    this.kind = kind;
  }
}

const ticksPerLook = 5000;
/** No solution needs a collection this long. */
const maxLength = 5e6;
/** If the allowance of elements runs out on an array this long, the code is out of memory. Otherwise it is too slow. */
const longArray = 1e5;
const elementsPerMillisecond = 2e4;
/** What an added item counts as, in elements. It is often an array or an object. */
const itemWeight = 4;

const now = performance.now.bind(performance);
let fuel = Infinity, looksLeft = Infinity, deadline = Infinity, allowance = Infinity;
/** @type {Runaway | undefined} */
let runaway;

/** @type {(kind: Runaway["kind"]) => never} */
function stop(kind) {
  fuel = 0;
  throw runaway ??= new Runaway(kind);
}

/** Is called for every round of every loop. */
export function tick() {
  if (--fuel > 0) return;
  if (runaway || --looksLeft < 0 || now() > deadline) stop("endless");
  fuel = ticksPerLook;
}

/** @type {(length: number, added: number) => void} */
function count(length, added) {
  if (allowance === Infinity) return;
  if (length > maxLength) stop("memory");
  allowance -= added;
  if (allowance < 0) stop(added >= longArray ? "memory" : "endless");
}

/**
 * Counts the items of a spread, as in [...items], against the allowance, and returns them.
 * @template {{length?: unknown} | undefined} T
 * @param {T} items
 * @returns {T}
 */
export function counted(items) {
  if (typeof items?.length === "number") count(items.length, items.length);
  return items;
}

/**
 * Sets the limits for what runs next.
 * @param {number} milliseconds
 * @param {number} ticks
 */
export function limit(milliseconds, ticks) {
  [fuel, looksLeft, deadline] = [ticksPerLook, ticks / ticksPerLook, now() + milliseconds];
  allowance = Math.max(maxLength, milliseconds * elementsPerMillisecond);
}

/**
 * Lifts the limits, and returns the Runaway that they threw, even if the user's code caught it.
 * @returns {Runaway | undefined}
 */
export function lift() {
  const thrown = runaway;
  looksLeft = deadline = allowance = Infinity;
  runaway = undefined;
  return thrown;
}

/**
 * Runs the harness's own work in the middle of the user's, at no cost to it.
 * @param {() => void} action
 */
export function unmetered(action) {
  const kept = allowance, started = now();
  allowance = Infinity;
  try {
    action();
  } finally {
    allowance = kept;
    deadline += now() - started;
  }
}

/** Wraps the built-ins that make arrays, so that they count what they allocate. */
export function meterBuiltIns() {
  /** @type {(owner: any, names: string[], before: (self: any, first: any) => void) => void} */
  const meter = (owner, names, before) => names.forEach((name) => {
    const original = owner[name];
    owner[name] = function (/** @type {unknown[]} */ ...args) {
      before(this, args[0]);
      return original.apply(this, args);
    };
  });
  meter(Array.prototype, ["fill", "slice", "map", "concat"], counted);
  meter(Object.getPrototypeOf(Int8Array.prototype), ["fill"], counted);
  meter(Array, ["from"], (_, items) => counted(items));
  meter(Array.prototype, ["push", "unshift"], (array) => count(array.length, itemWeight));
  meter(Set.prototype, ["add"], (set) => count(set.size, itemWeight));
  meter(Map.prototype, ["set"], (map) => count(map.size, itemWeight));
}
