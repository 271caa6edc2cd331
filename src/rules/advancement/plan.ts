import { unique } from "../../util/lists.ts";
import { bonusesIn, sourcesIn } from "../actors/sources.ts";
import { withGrants } from "../content/copies.ts";
import { type ItemState, type ItemType, ofType } from "../content/items.ts";
import type { JobKind } from "../content/job.ts";
import type { Library } from "../content/library.ts";
import { type Stat, STAT_MAX, STATS } from "../stats.ts";
import { phrase, total } from "../sum.ts";
import { type Ask, type AskOption, optionFor, pickedIn, type PlanChoices } from "./asks.ts";

type Theme = ItemState<"theme">;
type Move = ItemState<"move">;

/** A theme's moves: those that it lists, and any that name it as their owner. */
export function movesOf(theme: Theme, library: Library): Move[] {
  const listed = [...theme.granted, ...theme.options].flatMap((slug) => library.find("move", slug) ?? []);
  const owned = library.sorted("move").filter(({ category, owner }) => category === "theme" && owner === theme.slug);
  return unique([...ofType(listed, "move"), ...owned]);
}

/** How many moves from any theme these items allow at creation. */
export const extraMoves = (items: readonly ItemState[]): number => total(bonusesIn(sourcesIn(items), "extraMoves"));

/** Works out, from the choices made so far, what is asked and what is gained. */
export class ItemPlan {
  readonly asks: Ask[] = [];
  readonly items: ItemState[] = [];
  /** The followings to found. */
  readonly charters: ItemState<"charter">[] = [];
  /** Slugs that are in no compendium. */
  readonly missing: string[] = [];

  /** `led` holds the slugs of the charters of the followings that are led already. `familiar` is what an unfinished character has on their sheet. */
  constructor(
    readonly library: Library,
    readonly choices: PlanChoices,
    public held: readonly ItemState[] = [],
    readonly led: readonly string[] = [],
    readonly familiar: readonly ItemState[] = [],
  ) {}

  get all(): ItemState[] {
    return [...this.held, ...this.items];
  }

  has({ type, slug }: Pick<ItemState, "type" | "slug">): boolean {
    return this.all.some((item) => item.type === type && item.slug === slug);
  }

  /** What is hidden from this user is offered only if the GM has put it on the character's sheet. */
  readonly isOffered = (item: ItemState): boolean =>
    this.library.isKnown(item) ||
    this.has(item) ||
    this.familiar.some(({ type, slug }) => type === item.type && slug === item.slug);

  lookUp(type: ItemType, slugs: readonly string[]): ItemState[] {
    this.missing.push(...slugs.filter((slug) => !this.library.find(type, slug)));
    return slugs.flatMap((slug) => this.library.find(type, slug) ?? []);
  }

  /** Adds an ask to the plan, and gives the options picked for it. */
  ask(ask: Ask): AskOption[] {
    if (ask.count < 1) return [];
    this.asks.push(ask);
    return pickedIn(ask, this.choices);
  }

  askItems(ask: Ask): ItemState[] {
    return this.ask(ask).flatMap(({ item }) => item ?? []);
  }

  gain(items: readonly ItemState[], grantedBy = ""): void {
    for (const item of items.filter((gained) => gained.type !== "move" || !this.has(gained))) {
      const brought = withGrants({ ...item, grantedBy }, this.all, this.library);
      this.items.push(...brought.items);
      this.missing.push(...brought.missing);
    }
  }

  /** A following, with the moves that run it. */
  found(slug: string, grantedBy = "", evenIfLed = false): void {
    for (const charter of ofType(this.lookUp("charter", [slug]), "charter")) {
      if (evenIfLed || !this.led.includes(slug)) this.charters.push(charter);
      this.gain(this.lookUp("move", charter.moves), grantedBy);
    }
  }

  askJobs(kind: JobKind, count: number, addsJuggling = false): void {
    const open = this.library.sorted("job").filter((job) => job.kind === kind && this.isOffered(job) && !this.has(job));
    const jobs = this.askItems({ id: kind, kind, count, options: open.map(optionFor) });
    this.gain(ofType(jobs, "job").map((job) => ({ ...job, addsJuggling })));
  }

  /** Moves of these themes that are not held yet. Whoever has a hidden theme is offered all of its moves. */
  askMoves(id: string, kind: "moves" | "extra", themes: readonly Theme[], count: number, grantedBy = ""): Move[] {
    const options = themes
      .filter(this.isOffered)
      .flatMap((theme) =>
        movesOf(theme, this.library)
          .filter((move) => this.isOffered(move) || !this.library.isKnown(theme))
          .map((move) => ({ ...optionFor(move), group: theme.name })),
      )
      .filter(({ id: slug }, i, all) => !this.has({ type: "move", slug }) && all.findIndex((o) => o.id === slug) === i);
    const moves = ofType(this.askItems({ id, kind, count, options }), "move");
    this.gain(moves, grantedBy);
    return moves;
  }

  /** Adds the following, or asks for the jobs, that these moves need in order to work. */
  addRequirements(moves: readonly Move[]): void {
    for (const { slug } of moves.filter(({ following }) => following)) {
      const charter = this.library.sorted("charter").find((known) => known.moves.includes(slug));
      if (charter && !this.charters.includes(charter) && !this.led.includes(charter.slug)) this.charters.push(charter);
    }
    if (ofType(this.all, "job").length || this.asks.some(({ kind }) => kind === "paying")) return;
    this.askJobs("paying", total(bonusesIn(sourcesIn(moves), "juggling")));
  }

  /** Adds all that a theme starts with, except its stats and gear. */
  addTheme(theme: Theme): void {
    const grantedBy = `theme:${theme.slug}`;
    this.gain([theme]);
    if (theme.charter) this.found(theme.charter, grantedBy);
    this.missing.push(...theme.options.filter((slug) => !this.library.find("move", slug)));
    const moves = this.askMoves(`moves~${theme.slug}`, "moves", [theme], theme.choose, grantedBy);
    this.askJobs("paying", theme.jobs.paying);
    this.askJobs("obligation", theme.jobs.obligation);
    this.addRequirements(moves);
  }

  /** The stat that this move would raise, if the rest of what is held has it at the limit already. */
  #wastedRaise(move: Move, bases: Record<Stat, number>): Stat | undefined {
    const others = sourcesIn(this.all.filter(({ slug }) => slug !== move.slug));
    return STATS.find(
      (stat) =>
        total(bonusesIn(sourcesIn([move]), `stat.${stat}`)) > 0 &&
        bases[stat] + total(bonusesIn(others, `stat.${stat}`, ({ when }) => !when.length)) >= STAT_MAX,
    );
  }

  /**
   * Marks moves that need another which is not held, or that raise a stat which can go no higher. Call it last, since a
   * later pick may be the one needed.
   */
  warn(bases?: Record<Stat, number>): this {
    for (const option of this.asks.flatMap(({ options }) => options)) {
      if (option.item?.type !== "move") continue;
      const { needs } = option.item;
      const wasted = bases && this.#wastedRaise(option.item, bases);
      if (wasted) option.warning = phrase("atLimit", 0, wasted);
      if (!needs.length || needs.some((slug) => this.has({ type: "move", slug }))) continue;
      option.warning = phrase("needs", 0, this.library.find("move", needs[0] ?? "")?.name ?? needs[0]);
    }
    return this;
  }
}
