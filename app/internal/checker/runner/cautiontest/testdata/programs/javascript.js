// Small programs, each under a comment that starts with "==". All of them run in Chromium.
// Node.js 16 fails on just those that have a caution beside a line.

// == syntax that Node.js 16 has
class Key {
  static size = 1_000;
  #cells = [];
  static { Key.size ??= 2n; }
  static is(key) { return #cells in key; }
}
const using = /(?<=a)(?<cell>\p{L})/dsu;
Key.is(new Key())?.toString();

// == toReversed
const turn = key => key.map((_, r) => key.map(row => row[r]).toReversed()); // newer: toReversed
turn([[1]]);
// == toSorted
[2, 1]
  .toSorted() // newer: toSorted
  .join();
// == toSpliced
[1]?.toSpliced(0, 1); // newer: toSpliced
// == with
[1].with(0, 2).with(0, 3); // newer: with
// == findLast
[1].findLast(Boolean); // newer: findLast
// == findLastIndex
[1].findLastIndex(Boolean); // newer: findLastIndex
// == union
const union = new Set().union(new Set()); // newer: union
// == difference
new Set().difference(new Set()); // newer: difference
// == intersection
new Set().intersection(new Set()); // newer: intersection
// == isDisjointFrom
new Set().isDisjointFrom(new Set()); // newer: isDisjointFrom
// == isSubsetOf
new Set().isSubsetOf(new Set()); // newer: isSubsetOf
// == isSupersetOf
new Set().isSupersetOf(new Set()); // newer: isSupersetOf
// == symmetricDifference
new Set().symmetricDifference(new Set()); // newer: symmetricDifference
// == structuredClone
structuredClone([[1]]); // newer: structuredClone
// == Map.groupBy
Map.groupBy([1], String); // newer: Map.groupBy
// == Object.groupBy
Object.groupBy([1], String); // newer: Object.groupBy
// == drop of an iterator
[1].values().drop(1); // newer: values().drop
// == every of an iterator
new Set().values().every(Boolean); // newer: values().every
// == filter of an iterator
Array(4).keys().filter(Boolean); // newer: keys().filter
// == find of an iterator
new Map().entries().find(Boolean); // newer: entries().find
// == flatMap of an iterator
[1].keys().flatMap((r) => [r]); // newer: keys().flatMap
// == forEach of an iterator
new Map().keys().forEach(String); // newer: keys().forEach
// == map of an iterator
Array(4).keys().map(String); // newer: keys().map
// == reduce of an iterator
[1].values().reduce((a, b) => a + b); // newer: values().reduce
// == take of an iterator
[1].entries().take(1); // newer: entries().take
// == toArray of an iterator
[1].keys().toArray(); // newer: keys().toArray
// == some of a generator
function* turns(key) { yield key; }
turns([]).some(Boolean); // newer: turns().some
// == only five cautions
const row = [[1].with(0, 2)]; // newer: with
row.toSorted(); // newer: toSorted
row.toSpliced(0, 1); // newer: toSpliced
row.toSorted(); // newer: toSorted
structuredClone(row); // newer: structuredClone
row.toReversed();
// == a try that catches nothing
try { [1].toSorted(); } finally {} // newer: toSorted
// == a function named like a method
const toSorted = (row) => row.toSorted(); // newer: toSorted
toSorted([1]);

// == methods that Node.js 16 has
[1].at(-1), [[1]].flat().flatMap(String), "1".replaceAll("1", "0"), Object.hasOwn({}, "a"), Array.from([1]).reverse();
// == arrays that come from iterators
[...Array(4).keys()].map(String), Array.from(new Set().values()).some(Boolean);
Object.keys({}).map(String), Object.values({}).every(Boolean), Object.entries({}).forEach(String);
[1].keys().next();
// == own functions
function structuredClone(grid) { return grid; }
const union = (a) => a, groupBy = union;
structuredClone(union(groupBy([])));
// == own class
class Cells {
  with = () => this;
  union() { return this; }
  values() { return []; }
  static groupBy() {}
}
new Cells().union().with().values().map(String), Cells.groupBy();
// == own object
const difference = () => 0, sets = { difference, intersection() {}, "union": () => 0 };
sets.difference(), sets.intersection(), sets.union();
// == a generator's name used again
function* turns() {}
{
  const turns = () => [];
  turns().some(Boolean);
}
// == computed method
const toSorted = "sort";
[1][toSorted]();
// == polyfills
Array.prototype.toReversed ??= function () { return [...this].reverse(); };
Object.defineProperty(Array.prototype, "toSorted", { value() { return [...this].sort(); } });
Object.groupBy = () => ({});
globalThis["structuredClone"] = (grid) => grid;
structuredClone([1].toReversed().toSorted()), Object.groupBy([]);
// == guarded by a test
const row = [1];
typeof structuredClone === "function" ? structuredClone(row) : row;
row.toSorted ? row.toSorted() : row;
row.toReversed?.();
if ("findLast" in row) row.findLast(Boolean);
// == guarded by a catch
try { structuredClone([1]); } catch {}
// == names in strings and comments
`row.toSorted()`; /* row.toReversed() */
