import { Collection } from "./collection.ts";
import { generation } from "./generation.ts";
import { diffObject, mergeObject } from "./merge.ts";
import * as objects from "./objects.ts";
import { type Data, deepClone, equals, expandObject, isEmpty } from "./objects.ts";
import { performIntegerSort } from "./sort.ts";
import { allowOptions } from "./strict.ts";
import { randomID, splitUuid } from "./uuid.ts";

export function escapeHTML(value: unknown): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(value).replace(/[&<>"']/g, (character) => entities[character] ?? character);
}

function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args: A): void {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

function isNewerVersion(a: string | number, b: string | number, options?: Data): boolean {
  allowOptions("isNewerVersion", options);
  return String(a).localeCompare(String(b), "en", { numeric: true }) > 0;
}

/** The members of `foundry.utils` that need neither a page nor a world. */
export function dataUtils(): Data {
  const { duplicate, flattenObject, getProperty, hasProperty, setProperty } = objects;
  return {
    Collection,
    debounce,
    deepClone(value: unknown, options?: Data): unknown {
      allowOptions("deepClone", options);
      return deepClone(value);
    },
    diffObject,
    duplicate,
    escapeHTML,
    expandObject,
    flattenObject,
    getProperty,
    hasProperty,
    isEmpty,
    isNewerVersion,
    mergeObject,
    performIntegerSort,
    randomID,
    setProperty,
    parseUuid(uuid: unknown, options?: Data): unknown {
      allowOptions("parseUuid", options);
      return splitUuid(uuid);
    },
    [generation() === 13 ? "objectsEqual" : "equals"]: equals,
  };
}
