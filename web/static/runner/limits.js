// Ends the user's JavaScript when it works too long or allocates too much.
//
// A worker that runs out of memory can take its page down, and no browser tells a worker
// how much it uses. So the built-ins that make large arrays count what they make.

import { work } from "./work.js";

/** What the limits throw into the user's code. */
export class Runaway extends Error {
  /** @param {"endless" | "memory"} kind */
  constructor(kind) {
    super(kind);
    this.kind = kind;
  }
}

/** A tick only counts fuel down, so that it is quick. The books are done once for so many rounds. */
const tankful = 5000;
/** No solution needs a collection this long. */
const maxLength = 5e6;
/** Arrays this long count as memory, and a call may make only so many elements in them. Shorter ones count as work. */
const longArray = 1e5, maxLongElements = 5e7;
const elementsPerRound = 8;
/** What an added item counts as, in elements. It is often an array or an object. */
const itemWeight = 4;

let fuel = tankful, roundsLeft = Infinity, longElementsLeft = Infinity;
/** @type {Runaway | undefined} */
let runaway;

/** @type {(kind: Runaway["kind"]) => never} */
function stop(kind) {
  fuel = 0;
  throw runaway ??= new Runaway(kind);
}

function refuel() {
  work.spend(tankful - fuel);
  roundsLeft -= tankful - fuel;
  fuel = tankful;
}

/** Is called for every round of every loop, and for every call. */
export function tick() {
  if (--fuel > 0) return;
  refuel();
  if (runaway || roundsLeft < 0) stop("endless");
}

/** @type {(length: number, added: number) => void} counts elements that are made or gone through, in a collection of some length */
export function count(length, added) {
  if (roundsLeft === Infinity) return;
  if (added >= longArray) longElementsLeft -= added;
  else fuel -= Math.ceil(added / elementsPerRound);
  if (length > maxLength || longElementsLeft < 0) stop("memory");
}

/**
 * Counts the items of a spread, as in [...items], against the limits, and returns them.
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
 * @param {number} rounds
 */
export function limit(rounds) {
  refuel();
  [roundsLeft, longElementsLeft] = [rounds, maxLongElements];
}

/**
 * Lifts the limits, and returns the Runaway that they threw, even if the user's code caught it.
 * @returns {Runaway | undefined}
 */
export function lift() {
  const thrown = runaway;
  limit(Infinity);
  runaway = undefined;
  return thrown;
}

/**
 * Runs the harness's own work in the middle of the user's, at no cost to it.
 * @param {() => void} action
 */
export function unmetered(action) {
  const kept = roundsLeft;
  roundsLeft = Infinity;
  try {
    action();
  } finally {
    roundsLeft = kept;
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
