import { generation } from "./generation.ts";

/** Names that promises, JSON, Handlebars and test runners probe on any object. */
const DUCK_TYPING_KEYS = /^(then|toJSON|toHTML|nodeType|tagName|length|asymmetricMatch|hasAttribute|[$@].*|__.*)$/;

export function notImplemented(name: string): Error {
  return new Error(
    `${name} is not in the sandbox's Foundry ${generation()}: it is misspelt, deprecated or not implemented.`,
  );
}

/**
 * Wraps a namespace so that reading a member it lacks throws, as does adding one if `members` is sealed.
 * Optional members read as undefined.
 */
export function strict<T extends object>(name: string, members: T, optional: readonly string[] = []): T {
  return new Proxy(members, {
    get(target, key, receiver): unknown {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
      if (DUCK_TYPING_KEYS.test(key) || optional.includes(key)) return undefined;
      throw notImplemented(`${name}.${key}`);
    },
    set(target, key, value): boolean {
      if (!(key in target) && Object.isSealed(target)) throw notImplemented(`${name}.${String(key)}`);
      return Reflect.set(target, key, value);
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

/** Throws by name for any option that is given and is not listed. A value of undefined counts as not given. */
export function allowOptions(owner: string, options: unknown, implemented: readonly string[] = []): void {
  if (typeof options !== "object" || !options) return;
  const others = Object.keys(options).filter((key) => !implemented.includes(key));
  refuseOptions(owner, options, others);
}

/** For options among which Foundry lets callers pass keys of their own: throws only for the ones listed. */
export function refuseOptions(owner: string, options: object, missing: readonly string[]): void {
  const given = missing.find((key) => Reflect.get(options, key) !== undefined);
  if (given) throw notImplemented(`The option "${given}" of ${owner}`);
}
