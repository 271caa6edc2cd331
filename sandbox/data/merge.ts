import { encodeChanges, ForcedDeletion, ForcedReplacement } from "./changes.ts";
import { onlyIn } from "./generation.ts";
import { type Data, deepClone, equals, expandObject, isEmpty, isPlain, replaceContents } from "./objects.ts";
import { allowOptions } from "./strict.ts";

const MERGE_OPTIONS = [
  "insertKeys",
  "insertValues",
  "overwrite",
  "recursive",
  "inplace",
  "performDeletions",
  "applyOperators",
] as const;
type MergeOptions = Partial<Record<(typeof MERGE_OPTIONS)[number], boolean>>;

function mergeInto(target: Data, other: Data, options: MergeOptions, insert: boolean): Data {
  const { insertValues = true, overwrite = true, recursive = true } = options;
  for (const [key, value] of Object.entries(other)) {
    const old = target[key];
    if (options.performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (options.performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
    else if (options.applyOperators && value instanceof ForcedDeletion) delete target[key];
    else if (options.applyOperators && value instanceof ForcedReplacement) target[key] = value.replacement;
    else if (recursive && isPlain(old) && isPlain(value)) mergeInto(old, value, options, insertValues);
    else if (key in target ? overwrite : insert)
      target[key] = isPlain(value) ? mergeInto({}, value, options, true) : value;
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  allowOptions("mergeObject", options, MERGE_OPTIONS);
  if ("performDeletions" in options) onlyIn(13, "mergeObject's performDeletions");
  if ("applyOperators" in options) onlyIn(14, "mergeObject's applyOperators");
  const changes = expandObject(other);
  encodeChanges(changes);
  const target = options.inplace === false ? deepClone(original) : original;
  if (Object.keys(target).some((key) => key.includes("."))) replaceContents(target, expandObject(target));
  return mergeInto(target, changes, options, options.insertKeys ?? true);
}

export function diffObject(original: Data, other: Data, options?: Data): Data {
  allowOptions("diffObject", options);
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const old = original[key];
    if (isPlain(old) && isPlain(value)) {
      const inner = diffObject(old, value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!equals(old, value)) diff[key] = value;
  }
  return diff;
}
