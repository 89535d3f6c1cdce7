// Keeps what one run of the user's JavaScript does to the built-in objects from reaching the next.

const classes = [Object, Array, String, Number, Set, Map, Function];
const builtIns = [globalThis, Math, JSON, ...classes, ...classes.map(({ prototype }) => prototype)];

const usuallyExtended = [globalThis, Object.prototype, Array.prototype];
const ownNames = usuallyExtended.map((object) => new Set(Object.keys(object)));

/** Removes the variables that a run never declared, and its plain additions to prototypes. It is quick enough for every case. */
export function tidy() {
  usuallyExtended.forEach((object, i) => {
    for (const name of Object.keys(object)) {
      if (!ownNames[i].has(name)) Reflect.deleteProperty(object, name);
    }
  });
}

/** Lets a property that the file defines on a built-in be defined again, since the file runs once for each case. */
function keepConfigurable() {
  const { defineProperty, defineProperties } = Object;
  /** @type {(object: any, descriptor: PropertyDescriptor) => PropertyDescriptor} */
  const loosen = (object, descriptor) => builtIns.includes(object) ? { ...descriptor, configurable: true } : descriptor;
  Object.defineProperty = (object, name, descriptor) => defineProperty(object, name, loosen(object, descriptor));
  Object.defineProperties = (object, descriptors) => defineProperties(object,
    Object.fromEntries(Object.entries(descriptors).map(([name, descriptor]) => [name, loosen(object, descriptor)])));
}

/**
 * Notes the built-ins as they are now.
 * @returns {() => void} undoes every later change to them, for another source
 */
export function guardBuiltIns() {
  keepConfigurable();
  /** @type {[object, any][]} */
  const saved = builtIns.filter((object) => object !== globalThis).map((object) => [object, Object.getOwnPropertyDescriptors(object)]);
  return () => {
    tidy();
    for (const [object, descriptors] of saved) {
      for (const name of Reflect.ownKeys(object)) {
        if (Object.hasOwn(descriptors, name)) Reflect.defineProperty(object, name, descriptors[name]);
        else Reflect.deleteProperty(object, name);
      }
    }
  };
}
