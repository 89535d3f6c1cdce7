// Reads JavaScript's syntax tree, as acorn builds it.

import { parse } from "acorn";

/** @typedef {any} Node A node of any type; which fields it has follows from its type. */

/**
 * Parses a file as Node.js would: as a script, or else as a module.
 * @param {string} source
 * @returns {Node}
 */
export function parseFile(source) {
  /** @type {(sourceType: "script" | "module") => Node} */
  const parseAs = (sourceType) => parse(source, {
    ecmaVersion: "latest", sourceType, locations: true, preserveParens: true,
    allowHashBang: true, allowReturnOutsideFunction: sourceType === "script",
  });
  try {
    return parseAs("script");
  } catch (error) {
    if (!/^\s*(import|export)\b/m.test(source)) throw error;
    return parseAs("module");
  }
}

/**
 * Returns a node's children, in the order of the source.
 * @param {Node} node
 * @returns {Node[]}
 */
export function childrenOf(node) {
  const children = [];
  for (const field of Object.values(node)) {
    if (Array.isArray(field)) children.push(...field.filter(Boolean));
    else if (field?.type) children.push(field);
  }
  return children.sort((a, b) => a.start - b.start);
}

/** @type {(node: Node) => boolean} */
export const isFunction = (node) => /^(Arrow)?Function/.test(node.type);

/** @type {(node: Node) => boolean} */
export const isLoop = (node) => /^(For|While|DoWhile)/.test(node.type);

/**
 * Describes a file whose top level has no solution: the line of one inside a class or a
 * function and what encloses it, or else the functions that the file does have.
 * @param {Node} program
 * @returns {{line: number, detail: string}}
 */
export function insteadOfSolution(program) {
  /** @type {(node: Node) => Node[]} */
  const solutionsIn = (node) =>
    (node.key ?? node.id)?.name === "solution" ? [node] : childrenOf(node).flatMap(solutionsIn);
  /** @type {Node[]} */
  const declarations = program.body.map((/** @type {Node} */ node) => node.declaration ?? node).filter((/** @type {Node} */ node) => node.id);
  for (const outer of declarations) {
    const [inner] = solutionsIn(outer.body);
    if (inner) return { line: inner.loc.start.line, detail: `${isFunction(outer) ? "function" : "class"} ${outer.id.name}` };
  }
  return { line: 0, detail: declarations.filter(isFunction).map(({ id }) => id.name).join(", ") };
}

/**
 * Returns the names that a pattern, such as [a, {b}], binds.
 * @param {Node} pattern
 * @returns {string[]}
 */
function boundBy(pattern) {
  switch (pattern?.type) {
    case "Identifier": return [pattern.name];
    case "ArrayPattern": return pattern.elements.flatMap(boundBy);
    case "ObjectPattern": return pattern.properties.flatMap(boundBy);
    case "Property": return boundBy(pattern.value);
    case "AssignmentPattern": return boundBy(pattern.left);
    case "RestElement": return boundBy(pattern.argument);
    case "VariableDeclaration": return pattern.declarations.flatMap((/** @type {Node} */ { id }) => boundBy(id));
    case "ExportNamedDeclaration": return boundBy(pattern.declaration);
    default: return [];
  }
}

/** @type {(node: Node) => string[]} */
const hoistedFrom = (node) => childrenOf(node).flatMap((child) =>
  isFunction(child) ? [] : child.kind === "var" ? boundBy(child) : hoistedFrom(child));

/**
 * Returns the variables that are in scope inside a node, and not around it.
 * @param {Node} node
 * @returns {string[]}
 */
export function declaredIn(node) {
  if (isFunction(node)) return [...node.params.flatMap(boundBy), ...hoistedFrom(node)];
  if (node.type === "Program") return [...assignedIn(node), ...node.body.flatMap(boundBy), ...hoistedFrom(node)];
  if (node.type === "MethodDefinition") return ["this"];
  return childrenOf(node).filter((child) => child.type === "VariableDeclaration").flatMap(boundBy);
}

/**
 * Returns every name that is assigned to. One that was never declared is a global.
 * @param {Node} node
 * @returns {string[]}
 */
function assignedIn(node) {
  const assigns = node.operator === "=" || (isLoop(node) && node.left?.type !== "VariableDeclaration");
  return [...assigns ? boundBy(node.left) : [], ...childrenOf(node).flatMap(assignedIn)];
}
