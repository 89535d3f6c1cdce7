// Finds lines that run here and fail in Node.js 16, which we take the contest to run.
// A false alarm is worse than a miss, so whatever is in doubt passes.

import { childrenOf, parseFile } from "./syntax.js";

/** @typedef {import("./syntax.js").Node} Node */

const maxCautions = 5;

/** What Node.js 16 lacks, as far as a solution to a grid problem might use it. */
export const newer = {
  functions: ["structuredClone"],
  statics: ["Map.groupBy", "Object.groupBy"],
  methods: [
    "findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced", "with",
    "difference", "intersection", "isDisjointFrom", "isSubsetOf", "isSupersetOf", "symmetricDifference", "union",
  ],
  iteratorMethods: ["drop", "every", "filter", "find", "flatMap", "forEach", "map", "reduce", "some", "take", "toArray"],
};

/**
 * Returns the first few cautions by line, or none if the source does not parse.
 * @param {string} source
 * @returns {Caution[]}
 */
export function cautions(source) {
  try {
    const nodes = [parseFile(source)];
    for (const node of nodes) nodes.push(...childrenOf(node));
    const found = newerCalls(nodes).sort((a, b) => a.line - b.line);
    return [...new Map(found.map((each) => [`${each.line} ${each.code}`, each])).values()].slice(0, maxCautions);
  } catch {
    return []; // A check must not fail for the sake of a caution.
  }
}

/**
 * Finds calls of what the table lists. A name that the file does more with than call is left alone:
 * the file may define it, or test whether it is there.
 * @param {Node[]} nodes all of the file's
 * @returns {Caution[]}
 */
function newerCalls(nodes) {
  const callees = new Set(nodes.filter((node) => node.type === "CallExpression" && !node.optional).map((call) => call.callee));
  const others = nodes.filter((node) => !callees.has(node));
  const variables = others.filter((node) => node.type === "Identifier").map((node) => node.name);
  const properties = new Set(others.map((node) => node.type === "Literal" ? node.value : (node.key ?? node.property)?.name));
  const generators = nodes.filter((node) => node.generator && node.id).map((node) => node.id.name)
    .filter((name) => variables.indexOf(name) === variables.lastIndexOf(name));
  const guardedBlocks = nodes.filter((node) => node.handler).map((node) => node.block);

  /** @type {(callee: Node) => string | undefined} */
  const builtInMethod = ({ property, computed }) =>
    computed || properties.has(property?.name) ? undefined : property?.name;

  /** @type {(node: Node) => string | undefined} */
  const iteratorMaker = (node) => {
    if (node.type !== "CallExpression") return undefined;
    if (generators.includes(node.callee.name)) return node.callee.name;
    // With an argument it is Object.keys or the like, which returns an array.
    return node.arguments.length ? undefined : ["entries", "keys", "values"].find((name) => name === builtInMethod(node.callee));
  };

  /** @type {(callee: Node) => string | undefined} */
  const codeOf = (callee) => {
    const { name, object } = callee;
    if (newer.functions.includes(name)) return variables.includes(name) || properties.has(name) ? undefined : name;
    const method = builtInMethod(callee);
    if (!method || newer.methods.includes(method)) return method;
    const maker = newer.iteratorMethods.includes(method) && iteratorMaker(object);
    return maker ? `${maker}().${method}` : newer.statics.find((entry) => entry === `${object.name}.${method}`);
  };

  return [...callees].flatMap((callee) => {
    const code = codeOf(callee);
    const isGuarded = () => guardedBlocks.some((block) => block.start < callee.start && callee.end < block.end);
    return code && !isGuarded() ? [{ line: callee.loc.end.line, kind: "newer", code }] : [];
  });
}
