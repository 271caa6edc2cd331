import { listAt, WORLD_COLLECTIONS } from "../../data/kinds.ts";
import { ArrayField, type Schema, SchemaField } from "../../data/nested-fields.ts";
import type { Data } from "../../data/objects.ts";
import { escapeHTML } from "../../data/utils.ts";
import { DocumentUUIDField, HTMLField, NumberField, ObjectField, StringField } from "../../data/value-fields.ts";
import { Hooks } from "../hooks.ts";
import { Roll } from "../roll.ts";
import { game, getDocumentClass } from "../state.ts";
import { Document } from "./document.ts";
import {
  baseFields,
  type EmbeddedCollection,
  EmbeddedCollectionField,
  flag,
  image,
  listedFields,
  namedFields,
  text,
  whole,
} from "./fields.ts";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare text: { content: string };
  declare title: { show: boolean };
  declare src: string | null;

  static override defineSchema(): Schema {
    return {
      ...namedFields(),
      type: new StringField({ required: true, choices: ["text", "image"], initial: "text" }),
      title: new SchemaField({ show: flag(true), level: whole(1) }),
      text: new SchemaField({ content: new HTMLField(), format: whole(1) }),
      src: image(),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...listedFields(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare range: [number, number];
  declare description: string;
  declare documentUuid: string | null;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      weight: whole(1),
      drawn: flag(),
      documentUuid: new DocumentUUIDField(),
      range: new ArrayField(new NumberField({ integer: true }), { min: 2, max: 2 }),
    };
  }

  get _html(): string {
    const name = this.documentUuid
      ? `@UUID[${this.documentUuid}]`
      : this.name && `<strong>${escapeHTML(this.name)}</strong>`;
    return `${name} ${this.description}`;
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare formula: string;
  declare description: string;
  declare results: EmbeddedCollection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...listedFields(),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      formula: text(),
      displayRoll: flag(true),
      replacement: flag(true),
      results: new EmbeddedCollectionField("TableResult"),
    };
  }

  getResultsForRoll(value: number): TableResult[] {
    return this.results.filter(({ range: [low, high] }) => value >= low && value <= high);
  }

  async roll({ roll = new Roll(this.formula) } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    await roll.evaluate();
    return { roll, results: this.getResultsForRoll(roll.total ?? 0) };
  }

  async draw({ displayChat = true, roll: given }: { displayChat?: boolean; roll?: Roll } = {}): Promise<{
    roll: Roll;
    results: TableResult[];
  }> {
    const { roll, results } = await this.roll({ roll: given });
    const content = `${await roll.render()}${results.map((result) => `<div class="table-draw">${result._html}</div>`).join("")}`;
    if (displayChat) await roll.toMessage({ content, flavor: `Draws from ${escapeHTML(this.name)}` });
    return { roll, results };
  }
}

const IMPORTED = Object.entries(WORLD_COLLECTIONS).filter(([type]) => type !== "User" && type !== "ChatMessage");

export class Adventure extends Document {
  static override documentName = "Adventure";
  declare description: string;

  static override defineSchema(): Schema {
    const contents = Object.fromEntries(IMPORTED.map(([, key]) => [key, new ArrayField(new ObjectField())]));
    return { ...listedFields(), img: image(), caption: new HTMLField(), description: new HTMLField(), ...contents };
  }

  /** Keeps every id, so importing again overwrites what the first import made. */
  async import(): Promise<{ created: Data; updated: Data }> {
    const [created, updated]: [Data, Data] = [{}, {}];
    for (const [type, key] of IMPORTED) {
      const sources = listAt(this.toObject(), key);
      const known = sources.filter(({ _id }) => game.collections.get(type)?.has(_id));
      const fresh = sources.filter((source) => !known.includes(source));
      if (fresh.length) created[type] = await getDocumentClass(type).createDocuments(fresh, { keepId: true });
      if (known.length)
        updated[type] = await getDocumentClass(type).updateDocuments(known, {
          diff: false,
          recursive: false,
          noHook: true,
        });
    }
    Hooks.callAll("importAdventure", this, {}, created, updated);
    return { created, updated };
  }
}
