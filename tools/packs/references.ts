import type { Charter } from "../../src/rules/content/charter.ts";
import { type Condition, condition } from "../../src/rules/content/condition.ts";
import { isObject } from "../../src/util/shape.ts";
import type { Problems, Report } from "../problems.ts";
import { partsOf } from "./conform.ts";
import { familyOf, findIn, type Source } from "./source.ts";

export function checkSlugs(sources: readonly Source[], problems: Problems): void {
  for (const source of sources) {
    const family = familyOf(source.type);
    const twin = sources.find(
      (other) => other !== source && other.slug === source.slug && familyOf(other.type) === family,
    );
    const where = twin?.path || twin?.file;
    if (where)
      problems.in(source.file, source.path)("name", `the ${family} slug "${source.slug}" is also used by ${where}`);
    checkSlugs(source.items, problems);
  }
}

/** Every slug that a source names must be that of a document in the library. */
export function checkReferences(source: Source, library: readonly Source[], report: Report): void {
  const expect = (families: string[], slug: unknown, path: string): void => {
    if (typeof slug !== "string" || !slug || families.some((family) => findIn(library, family, slug))) return;
    report(path, `there is no ${families.join(" or ")} "${slug}"`);
  };
  if (source.type === "move") expect(["theme", "race"], source.system.owner, "system.owner");
  for (const { form, value, path } of partsOf(source.form, source)) {
    if (form.kind === "text" && form.refers) expect([form.refers], value, path);
    if (form !== condition) continue;
    const { on, is } = value as Condition;
    if (on === "move") is.forEach((slug, index) => expect(["move"], slug, `${path}.is.${index}`));
  }
}

/** Entries with an id need one of their own, among all lists of their kind in the source. */
export function checkIds(source: Source, report: Report): void {
  const seen = new Map<string, string>();
  for (const { form, value, path } of partsOf(source.form, source)) {
    if (form.kind === "blob" || !isObject(value) || typeof value.id !== "string" || !/\.\d+$/.test(path)) continue;
    const key = `${path.replaceAll(/\.\d+/g, "")} ${value.id}`;
    const first = seen.get(key);
    if (!value.id) report(`${path}.id`, "needs an id");
    else if (first) report(`${path}.id`, `the id "${value.id}" is also used by ${first}`);
    else seen.set(key, path);
  }
}

/** The options that a charter's option excludes must be in the same charter. */
export function checkExclusions({ type, system }: Source, report: Report): void {
  const { groups = [] }: Partial<Charter> = type === "charter" ? system : {};
  const options = groups.flatMap((group, g) =>
    group.options.map((option, o) => ({ ...option, path: `system.groups.${g}.options.${o}.excludes` })),
  );
  for (const { excludes, path } of options) {
    for (const id of excludes) {
      if (!options.some((option) => option.id === id)) report(path, `there is no option "${id}" in this charter`);
    }
  }
}
