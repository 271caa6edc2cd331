import { ArrayField, type Schema } from "../../data/nested-fields.ts";
import { allowOptions, notImplemented } from "../../data/strict.ts";
import { escapeHTML } from "../../data/utils.ts";
import { DocumentUUIDField, HTMLField, NumberField, StringField } from "../../data/value-fields.ts";
import { Roll } from "../core/roll.ts";
import { Document } from "../documents/document.ts";
import { type EmbeddedCollection, EmbeddedCollectionField } from "../documents/embedded.ts";
import {
  baseFields,
  booleanField,
  directoryFields,
  imageField,
  integerField,
  textField,
} from "../documents/schemas.ts";

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare range: [number, number];
  declare description: string;
  declare documentUuid: string | null;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: textField(),
      img: imageField(),
      description: new HTMLField(),
      weight: integerField(1),
      drawn: booleanField(),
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

interface Draw {
  roll: Roll;
  results: TableResult[];
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare formula: string;
  declare description: string;
  declare results: EmbeddedCollection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      img: imageField("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      formula: textField(),
      displayRoll: booleanField(true),
      replacement: booleanField(true),
      results: new EmbeddedCollectionField("TableResult"),
    };
  }

  getResultsForRoll(value: number): TableResult[] {
    return this.results.filter(({ range: [low, high] }) => value >= low && value <= high);
  }

  async roll(options: { roll?: Roll } = {}): Promise<Draw> {
    allowOptions("RollTable#roll", options, ["roll"]);
    const roll = await (options.roll ?? new Roll(this.formula)).evaluate();
    return { roll, results: this.getResultsForRoll(roll.total ?? 0) };
  }

  async draw(options: { displayChat?: boolean; roll?: Roll } = {}): Promise<Draw> {
    allowOptions("RollTable#draw", options, ["displayChat", "roll"]);
    if (!this._source.replacement) throw notImplemented("Drawing from a table without replacement");
    const { roll, results } = await this.roll({ roll: options.roll });
    const content = `${await roll.render()}${results.map((result) => `<div class="table-draw">${result._html}</div>`).join("")}`;
    if (options.displayChat ?? true) await roll.toMessage({ content, flavor: `Draws from ${escapeHTML(this.name)}` });
    return { roll, results };
  }
}
