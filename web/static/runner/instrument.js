// Rewrites the user's JavaScript into the body of a function.
// The rewritten code calls the hooks in an object named $lk.

import { childrenOf, declaredIn, isFunction, isLoop } from "./syntax.js";

/** @typedef {import("./syntax.js").Node} Node */

/** Changes to a source. Those at one place apply in the order in which they were made. */
class Edits {
  /** @type {{start: number, end: number, text: string}[]} */
  list = [];

  /** @type {(start: number, end: number, text: string) => void} */
  replace = (start, end, text) => void this.list.push({ start, end, text });

  /** @type {(at: number, text: string) => void} */
  insert = (at, text) => this.replace(at, at, text);

  /** @type {(node: Node, before: string, after: string, inside: () => void) => void} */
  wrap = (node, before, after, inside) => {
    this.insert(node.start, before);
    inside();
    this.insert(node.end, after);
  };

  /** @type {(source: string) => string} */
  applyTo = (source) => {
    let result = "", done = 0;
    for (const { start, end, text } of this.list.sort((a, b) => a.start - b.start)) {
      result += source.slice(done, start) + text;
      done = end;
    }
    return result + source.slice(done);
  };
}

/**
 * @param {string} source
 * @param {Node} program its syntax tree
 * @param {boolean} traced whether every statement reports to the tracer
 * @param {import("./probes.js").Probes} [probes] the calls to add for a log
 * @returns {string}
 */
export function instrument(source, program, traced, probes) {
  const edits = new Edits();

  /** @type {(node: Node, scope: string[]) => string} */
  const step = (node, scope) => `$lk.step($frame, ${node.loc.start.line}, () => ({${[...new Set(scope)].map((name) =>
    `${name}: () => typeof ${name} === "undefined" ? undefined : ${name}`)}}))`;

  /** @type {(node: Node, parent: Node, around: string[]) => void} */
  function visit(node, parent, around) {
    if (probes) edits.wrap(node, ...probes.around(node, parent), () => visitParts(node, parent, around));
    else visitParts(node, parent, around);
  }

  /** @type {(node: Node, parent: Node, around: string[]) => void} */
  function visitParts(node, parent, around) {
    const scope = traced ? [...around, ...declaredIn(node)] : around;
    const inside = () => childrenOf(node).forEach((child) => visitChild(child, node, scope));
    if (isFunction(node)) visitFunction(node, parent, scope);
    else if (node.type === "SpreadElement") edits.wrap(node.argument, "$lk.counted(", ")", inside);
    else inside();
  }

  /** @type {(node: Node, parent: Node, scope: string[]) => void} */
  function visitChild(node, parent, scope) {
    const inside = () => visit(node, parent, scope);
    const isStep = traced && /Statement$|^VariableDeclaration$/.test(node.type) && !/^(Block|Empty)/.test(node.type) && !node.directive;
    const ownStep = isStep ? `${step(node, scope)};` : "";
    if (isLoop(parent) && node === parent.body) {
      // A loop's line is a step in every round: at its test, or else here.
      edits.wrap(node, `{$lk.tick();${traced && !parent.test ? `${step(parent, scope)};` : ""}${ownStep}`, "}", inside);
    } else if (traced && isLoop(parent) && node === parent.test) {
      edits.wrap(node, `(${step(parent, scope)}, `, ")", inside);
    } else if (isStep && parent.type === "IfStatement") {
      edits.wrap(node, `{${ownStep}`, "}", inside);
    } else if (isStep && /^(BlockStatement|SwitchCase)$/.test(parent.type)) {
      edits.wrap(node, `;${ownStep}`, "", inside);
    } else {
      inside();
    }
  }

  /** @type {(node: Node, parent: Node, scope: string[]) => void} */
  function visitFunction(node, parent, scope) {
    const { body, loc } = node;
    const inside = () => visit(body, node, scope);
    const isCallback = parent.type === "CallExpression" && node !== parent.callee;
    // A callback of one line is a part of that line. A longer one is a loop, as with forEach.
    const hasSteps = traced && !(isCallback && node.expression && loc.start.line === loc.end.line);
    if (!hasSteps && node.expression) return edits.wrap(body, "($lk.tick(), ", ")", inside);
    if (!hasSteps) return edits.wrap(afterDirectives(body), ";$lk.tick();", "", inside);
    const name = node.id?.name ?? parent.id?.name ?? parent.key?.name ?? parent.left?.name ?? "";
    const enter = `$lk.tick(); const $frame = $lk.enter(${JSON.stringify(name)}); try {${isCallback ? `${step(node, scope)};` : ""}`;
    const leave = "} catch ($error) { $lk.blame($frame, $error); throw $error; } finally { $lk.leave($frame); }";
    if (node.expression) return edits.wrap(body, `{${enter}${step(body, scope)}; return `, `${leave}}`, inside);
    edits.wrap(afterDirectives(body), `;${enter}`, leave, inside);
  }

  /**
   * Returns the arguments that tell the harness of a part of the top level: its place, its line, and whether it calls solution.
   * @type {(node: Node) => string}
   */
  const describe = ({ start, end, loc }) =>
    `${start}, ${loc.start.line}, ${/\bsolution\s*\(/.test(source.slice(start, end).replace(/function\s+solution/g, ""))}`;

  /** @type {(node: Node, scope: string[]) => void} */
  function visitDeclaration(node, scope) {
    for (const declarator of node.declarations) {
      const { id, init } = declarator;
      const inside = () => visit(init, declarator, scope);
      if (init && isFunction(init)) inside();
      else if (init) edits.wrap(init, `$lk.guard(${describe(init)}, () => (`, id.type === "Identifier" ? "))" : ")) ?? $lk.blank", inside);
    }
  }

  /** @type {(node: Node, scope: string[]) => void} */
  function visitTopLevel(node, scope) {
    const inside = () => visit(node, program, scope);
    if (node.type === "ImportDeclaration") {
      edits.replace(node.start, node.end, asRequire(node));
    } else if (node.type === "ExportDefaultDeclaration" && !node.declaration.id) {
      edits.replace(node.start, node.declaration.start, ";module.exports = ");
      visit(node.declaration, node, scope);
    } else if (node.type.startsWith("Export")) {
      edits.replace(node.start, node.declaration?.start ?? node.end, ";");
      if (node.declaration) visitTopLevel(node.declaration, scope);
    } else if (node.type === "VariableDeclaration") {
      edits.wrap(node, "", ";", () => visitDeclaration(node, scope));
    } else if (node.directive || node.type.endsWith("Declaration")) {
      inside();
    } else {
      // This cannot be a function, since a var inside it belongs to the file.
      edits.wrap(node, `;if ($lk.begin(${describe(node)})) try {`, "} catch ($error) { $lk.fail($error); } finally { $lk.end(); }", inside);
    }
  }

  if (source.startsWith("#!")) edits.insert(0, "//");
  // This comes first, since a script may return before its end.
  const first = program.body.find((/** @type {Node} */ statement) => !statement.directive);
  if (first) edits.insert(first.start, `;$lk.declared = () => typeof solution === "function" ? solution : undefined;`);
  const globals = traced ? declaredIn(program) : [];
  for (const statement of program.body) visitTopLevel(statement, globals);
  return (program.sourceType === "module" ? `"use strict";` : "") + edits.applyTo(source);
}

/**
 * Returns the inside of a function's block, without directives such as "use strict".
 * @param {Node} block
 * @returns {{start: number, end: number}}
 */
function afterDirectives(block) {
  const directive = block.body.findLast((/** @type {Node} */ statement) => statement.directive);
  return { start: directive?.end ?? block.start + 1, end: block.end - 1 };
}

/**
 * Returns an import as a call of require.
 * @param {Node} node
 * @returns {string}
 */
function asRequire({ source, specifiers, start, loc }) {
  const module = `$lk.guard(${start}, ${loc.start.line}, false, () => require(${source.raw}))`;
  return `;${module};` + specifiers.map((/** @type {Node} */ { local, imported }) =>
    `const ${local.name} = ${module}${imported ? `.${imported.name}` : ""};`).join("");
}
