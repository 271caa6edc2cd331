import { isSystemItem, itemStateOf } from "../data/read.ts";
import { knownOfItem } from "../library/access.ts";
import { isByLedger } from "../platform/documents.ts";
import { icon } from "../platform/system.ts";
import { followRename, identityOfNew, slugAfterRename } from "../play/content/slugs.ts";
import { logItemMove, logItemUpdate } from "../play/direct-writes.ts";
import { CARRIED } from "../rules/content/items.ts";
import { isOneOf } from "../rules/stats.ts";
import { notifyOnError } from "../ui/kit/notify.ts";
import { type Data, putAt, valueAt } from "../util/paths.ts";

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

/** The option by which a renaming tells `_onUpdate` which slug the item had. */
const FORMER_SLUG = "darksolFormerSlug";

const STATED = "darksolStated";

/** The keys that the caller has given for one new item, and for its `system`. */
interface Stated {
  name: unknown;
  type: unknown;
  keys: string[];
  fields: string[];
}

function statedIn(given: Item.Implementation | Item.CreateData): Stated {
  const data = (given instanceof Item ? given.toObject() : foundry.utils.expandObject(given)) as Data;
  const [name, keys] = [typeof data.name === "string" && data.name.trim(), Object.keys(data)];
  return { name, type: data.type, keys: keys.filter((key) => data[key]), fields: Object.keys(data.system ?? {}) };
}

export class DarkSolItem<out SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    return { img: ICONS[data?.type ?? ""] ?? icon("knapsack") };
  }

  /** `_preCreate` may get the data with Foundry's defaults filled in, so what the caller has stated is noted here. */
  static override createDocuments<Temporary extends boolean | undefined = undefined>(
    data: Array<Item.Implementation | Item.CreateData> = [],
    operation?: Item.Database.CreateDocumentsOperation<Temporary>,
  ): Promise<Array<Item.TemporaryIf<Temporary>>> {
    const stated = !operation?.parent && { [STATED]: data.map(statedIn) };
    return super.createDocuments(data, { ...operation, ...stated });
  }

  /** Keeps a world's NPC moves out of the players' sidebar, links and exports, whatever their default ownership. */
  override getUserLevel(user: User.Implementation = game.user): CONST.DOCUMENT_OWNERSHIP_LEVELS {
    const secret = !this.parent && !this.pack && !knownOfItem(this, user).name;
    return secret ? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE : super.getUserLevel(user);
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!isSystemItem(this)) return;
    const batch = valueAt({ ...options }, STATED) as Stated[] | undefined;
    const { keys, fields } =
      batch?.find(({ name, type }) => name === this.name && type === this.type) ?? statedIn(data);
    this.updateSource({ system: await identityOfNew(this, fields, options) });
    // Players must be able to read the rules that they play by. Gear stays the GM's secret until it is handed out.
    // Only a GM may set that.
    if (user.isGM && !this.parent && !this.pack && !keys.includes("ownership") && !isOneOf(CARRIED, this.type)) {
      this.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
    }
  }

  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const renames = changes.name !== this.name && valueAt(changes as Data, "system.slug") === undefined;
    const slug = changes.name && renames && isSystemItem(this) && (await slugAfterRename(this, changes.name));
    if (slug) {
      putAt(changes as Data, "system.slug", slug);
      putAt(options as Data, FORMER_SLUG, itemStateOf(this).slug);
    }
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (!isByLedger(options)) await logItemUpdate(this, changes as Data, options);
  }

  protected override _onCreate(data: Item.CreateData, options: Item.Database.OnCreateOperation, userId: string): void {
    super._onCreate(data, options, userId);
    this.#logMove(options, userId);
  }

  protected override _onUpdate(
    changes: Item.UpdateData,
    options: Item.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changes, options, userId);
    const former = valueAt({ ...options }, FORMER_SLUG);
    if (userId === game.user.id && !this.parent && typeof former === "string")
      void notifyOnError(() => followRename(this, former));
  }

  protected override _onDelete(options: Item.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    this.#logMove(options, userId);
  }

  #logMove(options: object, userId: string): void {
    if (userId === game.user.id && !isByLedger(options)) void notifyOnError(() => logItemMove(this));
  }
}
