import { decodeChanges } from "../../data/changes.ts";
import { ROLES } from "../../data/constants.ts";
import type { ModelContext } from "../../data/model.ts";
import type { Schema } from "../../data/nested-fields.ts";
import { type Data, isPlain } from "../../data/objects.ts";
import { allowOptions, notImplemented } from "../../data/strict.ts";
import { ObjectField } from "../../data/value-fields.ts";
import { Hooks } from "../core/hooks.ts";
import { game } from "../core/state.ts";
import { Document } from "../documents/document.ts";
import { ForeignDocumentField } from "../documents/fields.ts";
import { imageField, integerField, namedFields, textField } from "../documents/schemas.ts";
import type { Actor } from "./actor.ts";
import type { Token } from "./canvas.ts";

const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
  FILES_UPLOAD: ROLES.ASSISTANT,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  FILES_BROWSE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MESSAGE_WHISPER: ROLES.PLAYER,
  QUERY_USER: ROLES.PLAYER,
};

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare color: string;
  declare hotbar: Record<string, string>;
  declare active: boolean;
  declare readonly character: Actor | null;
  declare readonly targets: Set<Token>;

  static override defineSchema(): Schema {
    const own = {
      role: integerField(ROLES.PLAYER),
      color: textField("#999999"),
      avatar: imageField(),
      hotbar: new ObjectField(),
    };
    return { ...namedFields(), ...own, character: new ForeignDocumentField("Actor") };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperties(this, { active: { value: false, writable: true }, targets: { value: new Set() } });
  }

  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  override getUserLevel(user: User = game.user): number {
    return user === this ? 3 : 0;
  }

  hasRole(role: keyof typeof ROLES | number, options?: Data): boolean {
    allowOptions("User#hasRole", options);
    return this.role >= (typeof role === "string" ? ROLES[role] : role);
  }

  hasPermission(permission: string): boolean {
    const role = PERMISSIONS[permission];
    if (role === undefined) throw notImplemented(`The permission ${permission}`);
    const granted = (game.settings.get("core", "permissions") as Record<string, number[]>)[permission];
    return granted?.includes(this.role) || this.hasRole(role);
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action as keyof typeof ROLES) : this.hasPermission(action);
  }

  async assignHotbarMacro(
    macro: Document | null,
    slot?: number | string | null,
    options: Data = {},
  ): Promise<Document | undefined> {
    allowOptions("User#assignHotbarMacro", options, ["fromSlot"]);
    if (macro !== null && (!macro || isPlain(macro))) throw new Error("assignHotbarMacro needs a Macro or null.");
    const hotbar = { ...this.hotbar };
    const place = Number(slot) || Array.from({ length: 50 }, (_, index) => index + 1).find((free) => !hotbar[free]);
    if (!place || place > 50) throw new Error("There is no such hotbar slot.");
    if (options.fromSlot) delete hotbar[Number(options.fromSlot)];
    if (macro) hotbar[place] = macro.id;
    else delete hotbar[place];
    return this.update(decodeChanges({ "==hotbar": hotbar }));
  }

  _setTargeted(token: Token, targeted: boolean): void {
    if (this.targets.has(token) === targeted) return;
    if (targeted) this.targets.add(token);
    else this.targets.delete(token);
    Hooks.callAll("targetToken", this, token, targeted);
  }
}
