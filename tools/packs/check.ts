import { asItem, type ItemCatalog } from "../../src/authoring/check/catalog.ts";
import { type ContentFault, faultsIn } from "../../src/authoring/check/faults.ts";
import { checkValues, lostValues } from "../../src/authoring/check/values.ts";
import { familyOf } from "../../src/rules/content/items.ts";
import type { Data } from "../../src/util/paths.ts";
import { LARGEST_AMOUNT } from "../../src/util/refusal.ts";
import type { Shape } from "../../src/util/shape.ts";
import { childNamed, rootNode } from "../../src/util/walk.ts";
import { messageOf } from "../files.ts";
import type { Model } from "../models.ts";
import type { Problems, Report } from "../problems.ts";
import type { Source } from "./source.ts";

/** Reads a file's data by its shape, and reports every bad value and unknown key. */
export function readShape<T>(shape: Shape<T>, data: unknown, report: Report): T {
  const { value, faults } = checkValues(shape, data);
  for (const fault of faults) {
    if (fault.kind === "unknownKey") report(fault.path, `unknown key; expected one of ${fault.known.join(", ")}`);
    else report(fault.path, `expected ${fault.expected}, not ${JSON.stringify(fault.given) ?? "nothing"}`);
  }
  return value;
}

export function checkSlugs(sources: readonly Source[], problems: Problems): void {
  for (const source of sources) {
    const family = familyOf(source.type);
    const duplicate = sources.find(
      (other) => other !== source && other.slug === source.slug && familyOf(other.type) === family,
    );
    const where = duplicate?.path || duplicate?.file;
    if (where)
      problems.in(source.file, source.path)("name", `the ${family} slug "${source.slug}" is also used by ${where}`);
    checkSlugs(source.items, problems);
  }
}

function reportFault(fault: ContentFault, report: Report): void {
  const { path, parent } = fault.node;
  if (fault.kind === "blankId") return report(path, "needs an id");
  if (fault.kind === "oversized") return report(path, `is past the limit of ${LARGEST_AMOUNT}, either way`);
  if (fault.kind === "duplicateId")
    return report(path, `the id "${fault.id}" is also used by ${fault.first.parent?.path}`);
  if (fault.kind === "circle")
    return report(path, `goes in a circle: ${fault.moves.map(({ slug }) => slug).join(" > ")}`);

  const { target, value } = fault;
  if (target.kind === "item") return report(path, `there is no ${target.families.join(" or ")} "${value}"`);
  if (target.kind === "value") return report(path, `expected one of ${target.own.join(", ")}, not "${value}"`);
  if (target.kind === "charterOption")
    return report(parent?.path ?? path, `there is no option "${value}" in this charter`);
  report(
    path,
    `there is no ${target.kind} "${value}" in ${target.others ? "any move" : "this move or one that it plays as"}`,
  );
}

/** Reports broken ids and references, in `system` or, for a document that has none, in its own fields. */
export function checkContent(source: Source, catalog: ItemCatalog, report: Report): void {
  const whole = rootNode(source.form, source);
  const system = childNamed(whole, "system");
  const root = system ? rootNode(system.form, system.value, source.type, "system") : whole;
  for (const fault of faultsIn(root, asItem(source), catalog)) reportFault(fault, report);
}

/** Builds the real data model, which must take the data and store it unchanged. */
export function checkModel(model: Model, system: Data, report: Report): void {
  try {
    for (const { path, given, kept } of lostValues(system, new model(structuredClone(system)).toObject(), "system")) {
      const change = kept === undefined ? "drop this" : `change ${JSON.stringify(given)} to ${JSON.stringify(kept)}`;
      report(path, `Foundry would ${change}`);
    }
  } catch (error) {
    report("system", messageOf(error).replaceAll(/\s*\n\s*/g, " "));
  }
}
