import { itemStateOf } from "../../data/read.ts";
import type { GameActor, GameItem } from "../../platform/documents.ts";
import { typeName } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { type ItemType, ofType } from "../../rules/content/items.ts";
import { Refusal } from "../../util/refusal.ts";
import { act } from "../kit/act.ts";
import { ActorSheet } from "../sheets/actor.ts";
import type { Handlers } from "../kit/window.ts";

const part = (
  name: string,
  ...partials: string[]
): { template: string; templates: string[]; scrollable: string[] } => ({
  template: template(`followings/${name}`),
  templates: partials.map((partial) => template(`followings/${partial}`)),
  scrollable: [""],
});

/** The sheet of a gang, legion, cult or holding. What it shows and does is loaded when one is first opened. */
export class FollowingSheet extends ActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["ds-following"], position: { width: 680, height: 820 } };
  static override PARTS = {
    header: part("header", "wounds"),
    nav: { template: template("sheets/character/nav") },
    profile: part("profile", "fortune"),
    charter: part("charter", "charter-picks"),
    people: part("people"),
    rituals: part("rituals", "ritual"),
    notes: part("notes"),
  };

  override tabGroups = { primary: "profile" };
  #handlers: Handlers<never> = {};

  protected override get accepts(): readonly ItemType[] {
    return ["charter"];
  }

  protected override get handlers(): Handlers<never> {
    return this.#handlers;
  }

  protected override async _prepareContext(): Promise<object> {
    const { sheetContext, SHEET_HANDLERS } = await import("./sheet-context.ts");
    this.#handlers = SHEET_HANDLERS;
    return sheetContext(this);
  }

  protected override partContext(id: string, context: object): object {
    return { ...context, active: id === this.tabGroups.primary };
  }

  protected override async _onDropActor({ target }: DragEvent, actor: GameActor): Promise<unknown> {
    await act(async () => (await import("./drops.ts")).dropOnFollowing(this.document, actor, target as Element));
    return null;
  }

  protected override receive(items: GameItem[]): Promise<void> {
    const [charter] = ofType(items.map(itemStateOf), "charter");
    if (charter && charter.kind !== (this.document.type as string)) {
      throw new Refusal("wrongCharter", { name: charter.name, type: typeName("Actor", charter.kind).toLowerCase() });
    }
    return super.receive(items);
  }
}
