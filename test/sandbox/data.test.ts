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
