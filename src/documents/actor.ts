import { characterOf, docOf, followingOf } from "../data/read.ts";
import { storedSystem, update } from "../platform/documents.ts";
import { icon } from "../platform/system.ts";
import { syncStatuses } from "../play/statuses.ts";
import { ownStateOf } from "../rules/engine/actors.ts";
import { clamp } from "../rules/sum.ts";
import { woundsWithBar } from "../rules/wounds/wounds.ts";
import { notifyOnError } from "../ui/kit/notify.ts";
import { type Data, numberAt, putAt, valueAt } from "../util/paths.ts";

const PORTRAITS: Record<string, string> = {
  character: icon("cowled"),
  npc: icon("bandit"),
  gang: icon("dark-squad"),
  legion: icon("spears"),
  cult: icon("fire-shrine"),
  threat: icon("sandstorm"),
  holding: icon("desert-camp"),
};

export class DarkSolActor<out SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): { img: string; texture: { src: string } } {
    const img = PORTRAITS[data?.type ?? ""] ?? icon("cowled");
    return { img, texture: { src: img } };
  }

  /** The tokens of characters and followings are linked. Each token of an NPC has its own wounds. */
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;

    const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
    const defaults = {
      actorLink: !!(characterOf(this) ?? followingOf(this)),
      disposition: characterOf(this) ? FRIENDLY : NEUTRAL,
      displayBars: characterOf(this) ? CONST.TOKEN_DISPLAY_MODES.HOVER : CONST.TOKEN_DISPLAY_MODES.OWNER,
    };
    // `data` may already hold Foundry's own defaults, so a linked type keeps its given values only if it is a copy.
    const copied = !!(this._stats.compendiumSource ?? this._stats.duplicateSource ?? data._stats?.createdTime);
    const stated = copied || !defaults.actorLink ? (data.prototypeToken ?? {}) : {};
    const unstated = Object.entries(defaults).filter(([key]) => !(key in stated));
    this.updateSource({ prototypeToken: Object.fromEntries(unstated) });
  }

  /** Harm that is marked by hand ends stabilization. A card makes that change itself, so that Undo restores it. */
  protected override _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const [changed, stored] = [changes as Data, storedSystem(this)];
    const byHand = !("flags" in changed) && valueAt(changed, "system.harm.stabilized") === undefined;
    const worse = numberAt(changed, "system.harm.value") > numberAt(stored, "harm.value");
    if (byHand && worse && valueAt(stored, "harm.stabilized")) putAt(changed, "system.harm.stabilized", false);
    return super._preUpdate(changes, options, user);
  }

  protected override _onUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changes, options, userId);
    if (userId === game.user.id && !this.pack && changes.system) void notifyOnError(() => syncStatuses(this));
  }

  /** An edit to the token's bar stays within the track, so that a typing mistake cannot kill. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const found = woundsWithBar(ownStateOf(docOf(this)), attribute);
    if (!found) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const { track } = found;
    const [now, max] = [track.shown(found.value), numberAt(this.system as Data, `${attribute}.max`)];
    const next = clamp(Math.round(isDelta ? now + value : value), 0, Math.max(max, now));
    if (Number.isFinite(next)) await update(this, { [`system.${track.path}`]: track.shown(next) });
    return this;
  }
}
