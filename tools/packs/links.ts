import type { Report } from "../problems.ts";
import { partsOf } from "./conform.ts";
import { familyOf, findIn, type Source, uuidOf } from "./source.ts";

const LINK = /@Link\[([\w-]+):([^\]\s]+)\](?:\{([^}]+)\})?/g;

/** Rewrites each `@Link[type:slug]` in a source's HTML as Foundry's own link. */
export function resolveLinks(source: Source, library: readonly Source[], system: string, report: Report): void {
  for (const part of partsOf(source.form, source)) {
    const { form, value, path } = part;
    if (form.kind !== "text" || typeof value !== "string" || !value.includes("@Link")) continue;
    if (!form.html) {
      report(path, "is plain text, which cannot hold a link");
      continue;
    }
    if (value.replace(LINK, "").includes("@Link"))
      report(path, "write a link as @Link[type:slug] or @Link[type:slug]{label}");
    part.replace(
      value.replace(LINK, (link, type: string, slug: string, label?: string) => {
        const target = findIn(library, familyOf(type), slug);
        if (target) return `@UUID[${uuidOf(system, target)}]{${label ?? target.name}}`;
        report(path, `there is no ${type} "${slug}" to link to`);
        return link;
      }),
    );
  }
}
