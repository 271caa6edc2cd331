import { onlyIn } from "../../data/generation.ts";
import { mergeObject } from "../../data/merge.ts";
import type { DataModel } from "../../data/model.ts";
import { SchemaField } from "../../data/nested-fields.ts";
import { type Data, expandObject, getProperty, isPlain } from "../../data/objects.ts";
import { allowOptions, strictInstances } from "../../data/strict.ts";
import type { Manifest } from "../../protocol.ts";

export class Localization {
  readonly lang = "en";
  readonly translations: Data = {};

  async initialize({ id, languages = [] }: Manifest): Promise<void> {
    for (const { path } of languages.filter(({ lang }) => lang === this.lang)) {
      const response = await fetch(`/systems/${id}/${path}`);
      mergeObject(this.translations, expandObject((await response.json()) as Data));
    }
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string, data?: Data): string {
    if (isPlain(data)) {
      onlyIn(14, "localize with data");
      return this.format(key, data);
    }
    return key && this.has(key) ? (getProperty(this.translations, key) as string) : key;
  }

  /** A value that is not supplied shows as "undefined". */
  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
  }

  getListFormatter(options: Intl.ListFormatOptions = {}): Intl.ListFormat {
    allowOptions("game.i18n.getListFormatter", options, ["style", "type"]);
    return new Intl.ListFormat(this.lang, options);
  }

  localizeSchema(schema: SchemaField, prefixes: (typeof DataModel)["LOCALIZATION_PREFIXES"], path = "FIELDS"): void {
    for (const [name, field] of schema.entries()) {
      for (const prefix of prefixes) {
        for (const part of ["label", "hint"] as const) {
          const key = `${prefix}.${path}.${name}.${part}`;
          if (this.has(key)) field[part] = this.localize(key);
        }
      }
      if (field instanceof SchemaField) this.localizeSchema(field, prefixes, `${path}.${name}`);
    }
  }
}
strictInstances(Localization);
