import { expect, test } from "vitest";
import { ForcedDeletion, ForcedReplacement } from "../../sandbox/data/changes.ts";
import { TypeDataModel } from "../../sandbox/data/model.ts";
import { ArrayField, TypedObjectField, TypedSchemaField } from "../../sandbox/data/nested-fields.ts";
import { NumberField, StringField } from "../../sandbox/data/value-fields.ts";
import { installFoundry } from "../../sandbox/headless.ts";

class Model extends TypeDataModel {
  static override defineSchema() {
    return {
      level: new NumberField({ required: true, nullable: false, max: 3, initial: 0 }),
      marks: new TypedObjectField(new NumberField()),
      steps: new ArrayField(
        new TypedSchemaField({ say: { tone: new StringField({ required: true, choices: ["low"] }) } }),
      ),
    };
  }
}

test("fields cast, clamp, trim and prune", () => {
  const model = new Model({ level: "9", stray: 1, steps: [{ type: "say", tone: " low ", stray: 1 }] });
  expect(model.toObject()).toEqual({ level: 3, marks: {}, steps: [{ type: "say", tone: "low" }] });
});

test("a validation error names the path", () => {
  expect(() => new Model({ steps: [{ type: "say", tone: "high" }] })).toThrow(
    "steps.0.tone: high is not a valid choice",
  );
  expect(() => new Model({ steps: [{ type: "sing" }] })).toThrow("steps.0.type");
});

test("an update gives only the difference, and replaces arrays whole", () => {
  const step = { type: "say", tone: "low" };
  const model = new Model({ level: 3, marks: { a: 1 }, steps: [step, step] });
  expect(model.updateSource({ level: 5, "marks.b": 2, steps: [step] })).toEqual({ marks: { b: 2 }, steps: [step] });
});

test("each generation deletes and replaces in its own spelling only", () => {
  const model = new Model({ marks: { a: 1, b: 2, c: 3 } });
  installFoundry(13);
  expect("_del" in globalThis).toBe(false);
  model.updateSource({ "marks.-=a": null });
  installFoundry(14);
  expect(() => model.updateSource({ "marks.-=b": null })).toThrow("Foundry 13's spelling");
  model.updateSource({ "marks.b": new ForcedDeletion() });
  expect(model.toObject().marks).toEqual({ c: 3 });
  model.updateSource({ marks: ForcedReplacement.create({ d: 4 }) });
  expect(model.toObject().marks).toEqual({ d: 4 });
});

test("a member that is lacking throws by name", () => {
  installFoundry(14);
  expect(() => Reflect.get(globalThis, "foundry").utils.objectsEqual).toThrow("foundry.utils.objectsEqual");
});

test("an option that is lacking throws by name", () => {
  installFoundry(14);
  const { utils, data } = Reflect.get(globalThis, "foundry");
  const calls: Record<string, () => unknown> = {
    '"inner" of diffObject': () => utils.diffObject({}, { a: 1 }, { inner: true }),
    '"enforceTypes" of mergeObject': () => utils.mergeObject({}, {}, { enforceTypes: true }),
    '"strict" of deepClone': () => utils.deepClone({}, { strict: true }),
    '"majorOnly" of isNewerVersion': () => utils.isNewerVersion("2", "1", { majorOnly: true }),
    '"relative" of parseUuid': () => utils.parseUuid(".a", { relative: {} }),
    '"strict" of Collection#getName': () => new utils.Collection().getName("a", { strict: true }),
    '"step" of NumberField': () => new NumberField({ step: 5 }),
    '"readonly" of StringField': () => new StringField({ readonly: true }),
    '"intial" of StringField': () => new StringField({ intial: "misspelt" }),
    '"name" of ArrayField': () => new ArrayField(new StringField(), {}, { name: "list" }),
    '"prune" of DataField#clean': () => Model.cleanData({}, { prune: false } as object),
    '"fallback" of new Model': () => new Model({}, { fallback: true } as object),
    '"fallback" of DataModel#updateSource': () => new Model().updateSource({}, { fallback: true } as object),
    '"clean" of DataModel#validate': () => new Model().validate({ changes: {}, clean: false, strict: false }),
    "A DataModel as a type": () => new data.fields.TypedSchemaField({ model: Model }),
  };
  for (const [name, call] of Object.entries(calls)) expect(call, name).toThrow(name);
});

test("an undefined option, or the index that map passes, is not an option", () => {
  installFoundry(14);
  const { utils } = Reflect.get(globalThis, "foundry");
  expect(utils.diffObject({}, { a: 1 }, { inner: undefined })).toEqual({ a: 1 });
  expect([{ a: 1 }, { b: 2 }].map(utils.deepClone)).toEqual([{ a: 1 }, { b: 2 }]);
});

test("validating with clean rewrites the changes, keeping unchanged values and deletions", () => {
  installFoundry(14);
  const model = new Model({ marks: { a: 1, b: 2 } });
  const changes = { level: "9", stray: 1, "marks.a": "1", "marks.b": new ForcedDeletion() };
  model.validate({ changes, clean: true });
  expect(changes).toStrictEqual({ level: 3, marks: { a: 1, b: new ForcedDeletion() } });
  expect(model.toObject()).toEqual({ level: 0, marks: { a: 1, b: 2 }, steps: [] });
});
