// Keeps go-app working in a page that it shares with other apps, extensions and translators.
//
// wasm_exec.js does all that Go asks of JavaScript through Reflect, and text.go hands it the
// stand-in below. So these workarounds change only what Go sees, and no other script is affected.
/* exported lockkeyGoApp */
const lockkeyGoApp = (() => {
  "use strict";

  /** What Go finds on the window in place of the real thing. */
  const globals = new Map(Object.entries({
    // go-app reads its settings through this. The page needs none of them.
    goappGetenv: () => "",
    // go-app deletes any entry with a past "expiresAt", other apps' too, and panics where storage
    // is blocked. Our own code reaches the real storage another way: see browser.Storage.
    localStorage: {},
    // go-app opens a channel that we do not use, and Firefox throws when cookies are blocked.
    BroadcastChannel: undefined,
  }));

  // A page translator replaces text nodes with its own, and may reorder the elements between them.
  // go-app holds on to the old nodes, so these two maps record the tree as go-app has built it.
  /** @type {WeakMap<Node, Node>} */
  const parentOf = new WeakMap();
  /** @type {WeakMap<Node, Node[]>} */
  const childrenOf = new WeakMap();

  /**
   * Records a change to an element's children.
   * @param {Node} parent
   * @param {Node | null} added
   * @param {Node | null} removed
   */
  function record(parent, added, removed) {
    if (parent === document.body) return; // most of its children are not go-app's
    const children = childrenOf.get(parent) ?? [];
    const index = removed ? children.indexOf(removed) : -1;
    if (index >= 0) children.splice(index, 1, ...(added ? [added] : []));
    else if (added) children.push(added);
    childrenOf.set(parent, children);
    if (removed) parentOf.delete(removed);
    if (added) parentOf.set(added, parent);
  }

  /**
   * Gives an element back the children that go-app gave it. Those still in place do not move, so they keep the focus.
   * @param {Node} parent
   */
  function restoreChildren(parent) {
    const children = childrenOf.get(parent) ?? [];
    for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
    children.forEach((child, i) => {
      if (parent.childNodes[i] !== child) parent.insertBefore(child, parent.childNodes[i] ?? null);
    });
  }

  /**
   * Puts a node back into the page before go-app changes it. A translator then translates it afresh.
   * @param {Node} node
   */
  function restore(node) {
    const parent = parentOf.get(node);
    if (!parent) return;
    if (node.parentNode !== parent) restoreChildren(parent);
    if (!parent.isConnected) restore(parent);
  }

  const { appendChild, removeChild, replaceChild } = Node.prototype;

  const reflect = {
    construct: Reflect.construct,
    deleteProperty: Reflect.deleteProperty,

    /** @type {(target: object, name: string) => unknown} */
    get(target, name) {
      if (target === window && globals.has(name)) return globals.get(name);
      // go-app replaces the body's first element with the app, but an extension may have put its own there.
      if (name === "firstElementChild" && target === document.body) return document.querySelector("#app, #shell");
      return Reflect.get(target, name);
    },

    /** @type {(target: Node, name: string, value: unknown) => boolean} */
    set(target, name, value) {
      if (name === "nodeValue") restore(target);
      return Reflect.set(target, name, value);
    },

    /** @type {(method: Function, target: Node, args: Node[]) => unknown} */
    apply(method, target, args) {
      const added = method === appendChild || method === replaceChild ? args[0] : null;
      const removed = method === removeChild ? args[0] : method === replaceChild ? args[1] : null;
      if (removed) restore(removed);
      const result = Reflect.apply(method, target, args);
      if (added || removed) record(target, added, removed);
      return result;
    },
  };

  /** Drops a fragment such as #100%, which go-app cannot parse. */
  function prepare() {
    try {
      decodeURIComponent(location.hash);
    } catch {
      location.replace("#");
    }
  }

  return { reflect, prepare };
})();
