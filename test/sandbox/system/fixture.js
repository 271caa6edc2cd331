const { fields } = foundry.data;
const { api, apps, sheets } = foundry.applications;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () => new fields.NumberField({ required: true, nullable: false, min: 0, max: 6, initial: 6 });
    return {
      hp: new fields.SchemaField({ value: points(), max: points() }),
      notes: new fields.HTMLField(),
      marks: new fields.TypedObjectField(points()),
    };
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["hero"], form: { submitOnChange: true } };
  static PARTS = { body: { template: "systems/fixture/templates/hero.hbs" } };
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  apps.DocumentSheetConfig.registerSheet(Actor, "fixture", HeroSheet, { makeDefault: true });
});
