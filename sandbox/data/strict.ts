import { generation } from "./generation.ts";

/** Names that promises, JSON, Handlebars and test runners probe on any object. */
const DUCK_TYPING_KEYS = /^(then|toJSON|toHTML|nodeType|tagName|length|asymmetricMatch|hasAttribute|[$@].*|__.*)$/;

export function notImplemented(name: string): Error {
  return new Error(
    `${name} is not in the sandbox's Foundry ${generation()}: it is misspelt, deprecated or not implemented.`,
  );
}

/** Wraps a namespace so that reading a member it lacks throws. Optional members read as undefined. */
export function strict<T extends object>(name: string, members: T, optional: readonly string[] = []): T {
  return new Proxy(members, {
    get(target, key, receiver): unknown {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
      if (DUCK_TYPING_KEYS.test(key) || optional.includes(key)) return undefined;
      throw notImplemented(`${name}.${key}`);
    },
  });
}

/** Makes missing members throw on every instance of a class, through a proxy at the end of its prototype chain. */
export function strictInstances(base: { prototype: object }, optional: readonly string[] = []): void {
  const trap = new Proxy(Object.getPrototypeOf(base.prototype) as object, {
    get(target, key, receiver: object): unknown {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
      if (DUCK_TYPING_KEYS.test(key) || optional.includes(key)) return undefined;
      throw notImplemented(`${receiver.constructor.name}#${key}`);
    },
    getPrototypeOf: (target): object => target,
  });
  Object.setPrototypeOf(base.prototype, trap);
}

/** Makes deprecated members throw when read. */
export function throwOnRead(owner: object, prefix: string, names: readonly string[]): void {
  for (const name of names) {
    Object.defineProperty(owner, name, {
      configurable: true,
      get(): never {
        throw notImplemented(prefix + name);
      },
    });
  }
}
