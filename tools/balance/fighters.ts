import { characterFields } from "../../src/rules/actors/character.ts";
import { npcFields } from "../../src/rules/actors/npc.ts";
import { buildRepertoire } from "../../src/rules/actors/repertoire.ts";
import { type ActorState, characterState, npcState } from "../../src/rules/actors/state.ts";
import { type ItemState, itemState, ofType } from "../../src/rules/content/items.ts";
import { Library } from "../../src/rules/content/library.ts";
import { actorUuid } from "../../src/rules/ref.ts";
import { parse, record } from "../../src/util/shape.ts";
import type { Source } from "../packs/source.ts";

export interface Foe {
  state: ActorState;
  frail: boolean;
}

const itemOf = ({ system, slug, name, type, id, sort }: Source): ItemState =>
  itemState({ name, type, img: "", system: { ...system, slug } }, { id, sort, uuid: "" });

/** The ready characters, the NPCs and the gear of the packs, as the rules see them. */
export class Fighters {
  readonly library: Library;
  readonly themes: ItemState<"theme">[];
  readonly weapons: ItemState<"weapon">[];
  readonly characters: ActorState[];
  readonly foes: Foe[];

  constructor({ moves = [], themes = [], gear = [], characters = [], npcs = [] }: Record<string, Source[]>) {
    const all = [...moves, ...themes, ...gear].map(itemOf);
    this.library = new Library(all);
    this.themes = ofType(all, "theme");
    this.weapons = ofType(all, "weapon");
    this.characters = characters.map(({ id, name, system, items }) => {
      const sheet = parse(record(characterFields), { ...system, facts: ["in battle"] });
      return this.#ready(characterState({ uuid: actorUuid(id), name, kind: "pc" }, sheet, items.map(itemOf)));
    });
    this.foes = npcs.map(({ id, name, system, items }) => {
      const npc = parse(record(npcFields), system);
      return { state: npcState({ uuid: actorUuid(id), name, kind: "npc" }, npc, items.map(itemOf)), frail: npc.frail };
    });
  }

  #ready(state: ActorState): ActorState {
    return buildRepertoire(state, [], this.library).state;
  }

  #worn(slug: string): ItemState {
    const found = this.library.find("gear", slug);
    if (!found) throw new Error(`The packs have no gear with the slug "${slug}".`);
    return { ...found, worn: true };
  }

  /** Someone with +2 Str and Dex, no race or theme, and only this gear. */
  carrying(slugs: string[]): ActorState {
    const sheet = parse(record(characterFields), { stats: { str: { base: 2 }, dex: { base: 2 } } });
    const ref = { uuid: actorUuid("fighter"), name: "Fighter", kind: "pc" } as const;
    const items = slugs.map((slug) => this.#worn(slug));
    return this.#ready(characterState(ref, sheet, items));
  }
}
