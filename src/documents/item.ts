import { isSystemItem, itemStateOf } from "../data/read.ts";
import { isByLedger } from "../platform/documents.ts";
import { typeName } from "../platform/i18n.ts";
import { icon } from "../platform/system.ts";
import { logItemMove, logItemUpdate } from "../play/direct-writes.ts";
import { CARRIED } from "../rules/content/items.ts";
import { isOneOf } from "../rules/stats.ts";
import { notifyOnError } from "../ui/kit/notify.ts";
import { type Data, putAt, valueAt } from "../util/paths.ts";
import { slugify } from "../util/slug.ts";

const ICONS: Record<string, string> = {
  move: icon("rolling-dices"),
  race: icon("three-friends"),
  theme: icon("sun-priest"),
  weapon: icon("bone-knife"),
  armor: icon("leather-armor"),
  gear: icon("knapsack"),
  job: icon("two-coins"),
  charter: icon("scroll-unfurled"),
};

export class DarkSolItem<out SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    return { img: ICONS[data?.type ?? ""] ?? icon("knapsack") };
  }

  /** A duplicate gets a slug of its own, so that it does not override its original. */
  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!isSystemItem(this)) return;
    const { slug, name } = itemStateOf(this);
    const duplicate =
      !this.parent && game.items.some((item) => item.uuid === this._stats.duplicateSource && item.name !== name);
    if (!slug || duplicate) this.updateSource({ system: { slug: slugify(name) } });
    // Players must be able to read the rules that they play by. Gear stays the GM's secret until it is handed out.
    if (!this.parent && !this.pack && !data.ownership && !isOneOf(CARRIED, this.type)) {
      this.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
    }
  }

  /** Renaming keeps the slug, unless that came from the placeholder name of a new item. */
  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const slug = isSystemItem(this) ? itemStateOf(this).slug : undefined;
    const stem = slug?.replace(/^new-|-\d+$/g, "");
    const placeholder = stem === "item" || stem === slugify(typeName("Item", this.type)) || slug?.endsWith("-copy");
    if (changes.name && placeholder && valueAt(changes as Data, "system.slug") === undefined) {
      putAt(changes as Data, "system.slug", slugify(changes.name));
    }
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (!isByLedger(options)) await logItemUpdate(this, changes as Data, options);
  }

  protected override _onCreate(data: Item.CreateData, options: Item.Database.OnCreateOperation, userId: string): void {
    super._onCreate(data, options, userId);
    this.#logMove(options, userId);
  }

  protected override _onDelete(options: Item.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    this.#logMove(options, userId);
  }

  #logMove(options: object, userId: string): void {
    if (userId === game.user.id && !isByLedger(options)) void notifyOnError(() => logItemMove(this));
  }
}
