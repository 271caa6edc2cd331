import { rootNode, setValue, textsIn } from "../../src/util/walk.ts";
import type { Report } from "../problems.ts";
import { heldWith } from "./adventure.ts";
import { findNamed, type Source, uuidOf } from "./source.ts";

const LINK = /@Link\[([\w-]+):([^\]\s]+)\](?:\{([^}]+)\})?/g;
const REF = /^@Ref\[([\w-]+):([^\]\s]+)\]$/;

/** Rewrites each `@Link[type:slug]` in a source's HTML as Foundry's own link, and each `@Ref[type:slug]` as a UUID. */
export function resolveLinks(source: Source, library: readonly Source[], system: string, report: Report): void {
  const companions = heldWith(source, library);
  const locate = (type: string, slug: string, path: string): { uuid: string; name: string } | undefined => {
    const target = findNamed(library, `${type}:${slug}`);
    // Importing an adventure keeps its ids, so its documents can name each other as they will stand in the world.
    if (target && companions.includes(target)) return { uuid: `${target.document}.${target.id}`, name: target.name };
    if (target && !target.enclosed) return { uuid: uuidOf(system, target), name: target.name };
    report(
      path,
      target ? `the ${type} "${slug}" exists only inside its adventure` : `there is no ${type} "${slug}" to link to`,
    );
    return undefined;
  };

  for (const node of textsIn(rootNode(source.form, source))) {
    const { form, value, path } = node;
    if (value.includes("@Ref")) {
      const [, type, slug] = REF.exec(value) ?? [];
      if (type && slug) setValue(node, locate(type, slug, path)?.uuid ?? value);
      else report(path, "write @Ref[type:slug] as the whole of a field");
    }
    if (!value.includes("@Link")) continue;
    if (!form.html) {
      report(path, "is plain text, which cannot hold a link");
      continue;
    }
    if (value.replace(LINK, "").includes("@Link"))
      report(path, "write a link as @Link[type:slug] or @Link[type:slug]{label}");
    setValue(
      node,
      value.replace(LINK, (link, type: string, slug: string, label?: string) => {
        const target = locate(type, slug, path);
        return target ? `@UUID[${target.uuid}]{${label ?? target.name}}` : link;
      }),
    );
  }
}
