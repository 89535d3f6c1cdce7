// Makes the user's JavaScript call the hooks of log.js, which it finds in $lk.log.

import { isFunction, isLoop } from "./syntax.js";

/** @typedef {import("./syntax.js").Node} Node */
/** @typedef {[before: string, after: string]} Wrap */

const loopingMethod = /^(forEach|map|flatMap|filter|every|some|find|findIndex|reduce)$/;

/** @type {(node: Node) => Node} */
const unlabelled = (node) => node.type === "LabeledStatement" ? unlabelled(node.body) : node;

/**
 * Reports whether a ?. can skip the end of a chain, such as a?.[i][j]. A call around a part of it would not be skipped.
 * @type {(node: Node) => boolean}
 */
const mayBeSkipped = (node) =>
  /^(Member|Call)Expression$/.test(node.type) && (node.optional || mayBeSkipped(node.object ?? node.callee));

/** @type {(loop: Node) => Node | undefined} */
const counterOf = ({ left, update, test }) => [left?.declarations?.[0].id ?? left, update?.argument ?? update?.left, test?.left]
  .find((node) => node?.type === "Identifier");

/** Plans the calls, and lists the sites that they name. */
export class Probes {
  /** @type {Site[]} */
  sites = [{ line: 0, kind: "", name: "" }];
  /** @type {Map<Node, Wrap>} */
  wraps = new Map();

  /** @param {string} source */
  constructor(source) {
    this.source = source;
  }

  /**
   * Returns the text to put around a node. Parents must be asked before their children.
   * @type {(node: Node, parent: Node) => Wrap}
   */
  around = (node, parent) => {
    if (isLoop(unlabelled(node)) && parent.type !== "LabeledStatement") this.planLoop(node, unlabelled(node));
    else if (node.type === "MemberExpression") this.planIndex(node, parent);
    else if (node.type === "CallExpression") this.planCallback(node);
    else this.planValue(node, parent);
    return this.wraps.get(node) ?? ["", ""];
  };

  /** @type {(node: Node, kind: Site["kind"], named?: Node) => number} */
  site = (node, kind, named) =>
    this.sites.push({ line: node.loc.start.line, kind, name: named ? this.source.slice(named.start, named.end) : "" }) - 1;

  /** @type {(node: Node, before: string, after: string) => void} */
  wrap = (node, before, after) => {
    const [outerBefore, outerAfter] = this.wraps.get(node) ?? ["", ""];
    this.wraps.set(node, [outerBefore + before, after + outerAfter]);
  };

  /** @type {(node: Node, hook: string, site: number) => void} */
  pass = (node, hook, site) => this.wrap(node, ` $lk.log.${hook}(${site}, (`, "))");

  /** @type {(statement: Node, loop: Node) => void} */
  planLoop = (statement, loop) => {
    const counter = loop.type === "DoWhileStatement" ? undefined : counterOf(loop), site = this.site(loop, "loop", counter);
    this.wrap(statement, "try {", `} finally { $lk.log.leave(${site}); }`);
    this.wrap(loop.body, `{$lk.log.round(${site}, ${counter?.name});`, "}");
    if (loop.type === "ForOfStatement") this.pass(loop.right, "hold", site);
  };

  /** @type {(node: Node, parent: Node) => void} */
  planIndex = (node, parent) => {
    if (!node.computed || node.object.type === "Super" || parent.type === "NewExpression" || (!node.optional && mayBeSkipped(node.object))) return;
    const isTarget = parent.type === "UpdateExpression" || (parent.type === "AssignmentExpression" && node === parent.left);
    const site = this.site(node, !isTarget ? "read" : parent.operator === "=" ? "write" : "update", node.object);
    this.pass(node.object, "hold", site);
    this.pass(node.property, "at", site);
  };

  /** @param {Node} node */
  planCallback({ callee, arguments: [callback] }) {
    if (callback && callback.type !== "SpreadElement" && !callee.computed && loopingMethod.test(callee.property?.name)) {
      this.pass(callback, "each", this.site(callback, "callback", callback.params?.[0]));
    }
  }

  /** @type {(node: Node, parent: Node) => void} */
  planValue = (node, parent) => {
    const target = node.id ?? node.left ?? node.argument, isVariable = target?.type === "Identifier" || (target?.property && !target.computed);
    if (node.type === "ReturnStatement" && node.argument) {
      this.pass(node.argument, "did", this.site(node, "return", /^(Identifier|Literal)$/.test(target.type) ? target : undefined));
    } else if (/^(Return|Break|Continue)Statement$/.test(node.type)) {
      this.wrap(node, `{$lk.log.did(${this.site(node, node.type.replace("Statement", "").toLowerCase())});`, "}");
    } else if (node.type === "VariableDeclarator" && isVariable && node.init && !isFunction(node.init)) {
      this.pass(node.init, "did", this.site(node, "set", target));
    } else if (node.type === "AssignmentExpression" && isVariable && parent.type !== "ForStatement") {
      this.pass(node, "did", this.site(node, node.operator === "=" ? "set" : "update", target));
    } else if (node.type === "UpdateExpression" && target.type === "Identifier" && parent.type !== "ForStatement") {
      this.wrap(node, ` $lk.log.did(${this.site(node, "update", target)}, `, `, ${target.name})`);
    }
  };
}

/**
 * Takes the hooks out of an error's message, in which the engine may quote the code.
 * @type {(message: string) => string}
 */
export const withoutProbes = (message) => message.replace(/\$lk\.log\.\w+\(\.\.\.\)/g, "…");
