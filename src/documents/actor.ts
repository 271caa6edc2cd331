import { characterOf, docOf, followingOf } from "../data/read.ts";
import { allActors, isByLedger } from "../platform/documents.ts";
import { icon } from "../platform/system.ts";
import { tokenStart } from "../play/copies.ts";
import { logActorUpdate } from "../play/direct-writes.ts";
import { syncStatuses } from "../play/statuses.ts";
import { keepUnseen } from "../play/visibility.ts";
import { world } from "../play/world.ts";
import { ownStateOf } from "../rules/engine/actors.ts";
import { stepValue } from "../rules/engine/edit-actor.ts";
import { afterDirectWrite } from "../rules/engine/events/follow-ups.ts";
import { enterWounds } from "../rules/engine/harm/enter.ts";
import { woundsWithBar } from "../rules/wounds/wounds.ts";
import { notifyOnError } from "../ui/kit/notify.ts";
import type { Data } from "../util/paths.ts";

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

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (!isByLedger(options)) logActorUpdate(this, changes as Data, options);
  }

  protected override async _preDelete(
    options: Actor.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    // Its unlinked tokens lose their actors with it.
    if (!this.pack) await keepUnseen(allActors().filter(({ id }) => id === this.id));
  }

  protected override _onUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changes, options, userId);
    if (userId !== game.user.id || this.pack || !(changes.system ?? changes.flags)) return;
    void notifyOnError(async () => {
      if (!isByLedger(options)) await afterDirectWrite(world, this.uuid);
      await syncStatuses(this);
    });
  }

  override getTokenDocument(
    ...[data = {}, options]: Parameters<Actor["getTokenDocument"]>
  ): ReturnType<Actor["getTokenDocument"]> {
    const start = tokenStart(this, data.actorLink ?? undefined);
    return super.getTokenDocument(
      foundry.utils.mergeObject(start, { ...data, ...(!!start.hidden && { hidden: true }) }),
      options,
    );
  }

  /** "+2" on a token's bar is a change, so that it is kept beside another user's write. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const track = woundsWithBar(ownStateOf(docOf(this)), attribute)?.track;
    if (!track && (isBar || !isDelta)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const amount = Math.round(value);
    if (!Number.isFinite(amount)) return this;
    if (track) await enterWounds(world, this.uuid, track, { amount, relative: isDelta });
    else await stepValue(world, this.uuid, attribute, () => amount);
    return this;
  }
}
