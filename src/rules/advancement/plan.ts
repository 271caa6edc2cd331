import { type ItemState, effectsIn, type ItemType, ofType, sourcesIn } from "../actors/items.ts";
import type { JobKind } from "../content/job.ts";
import { phrase, total, unique } from "../sum.ts";
import { type Ask, type Catalog, type Choices, type Option, optionFor, pickedIn } from "./asks.ts";

type Theme = ItemState<"theme">;
type Move = ItemState<"move">;

/** A theme's moves: those that it lists, and any that name it as their owner. */
export function movesOf(theme: Theme, catalog: Catalog): Move[] {
  const listed = [...theme.granted, ...theme.options].flatMap((slug) => catalog.find("move", slug) ?? []);
  const owned = catalog.all("move").filter(({ category, owner }) => category === "theme" && owner === theme.slug);
  return unique([...ofType(listed, "move"), ...owned]);
}

/** How many moves from any theme these items allow at creation. */
export const extraMoves = (items: readonly ItemState[]): number =>
  total(effectsIn(sourcesIn(items), "extraMove").map(({ effect }) => effect));

/** Works out, from the choices made so far, what is asked and what is gained. */
export class Plan {
  readonly asks: Ask[] = [];
  readonly items: ItemState[] = [];
  /** The followings to found. */
  readonly charters: ItemState<"charter">[] = [];
  /** Slugs that are in no compendium. */
  readonly missing: string[] = [];

  /** `led` holds the slugs of the charters of the followings that are led already. */
  constructor(
    readonly catalog: Catalog,
    readonly choices: Choices,
    public held: readonly ItemState[] = [],
    readonly led: readonly string[] = [],
  ) {}

  get all(): ItemState[] {
    return [...this.held, ...this.items];
  }

  has({ type, slug }: Pick<ItemState, "type" | "slug">): boolean {
    return this.all.some((item) => item.type === type && item.slug === slug);
  }

  shelved(type: ItemType, slugs: readonly string[]): ItemState[] {
    this.missing.push(...slugs.filter((slug) => !this.catalog.find(type, slug)));
    return slugs.flatMap((slug) => this.catalog.find(type, slug) ?? []);
  }

  /** Gives what has been picked. */
  ask(ask: Ask): Option[] {
    if (ask.count < 1) return [];
    this.asks.push(ask);
    return pickedIn(ask, this.choices);
  }

  askItems(ask: Ask): ItemState[] {
    return this.ask(ask).flatMap(({ item }) => item ?? []);
  }

  gain(items: readonly ItemState[], grantedBy = ""): void {
    for (const item of items.filter((gained) => gained.type !== "move" || !this.has(gained))) {
      const brought = this.catalog.brings({ ...item, grantedBy }, this.all);
      this.items.push(...brought.items);
      this.missing.push(...brought.missing);
    }
  }

  /** A following, with the moves that run it. */
  found(slug: string, grantedBy = "", evenIfLed = false): void {
    for (const charter of ofType(this.shelved("charter", [slug]), "charter")) {
      if (evenIfLed || !this.led.includes(slug)) this.charters.push(charter);
      this.gain(this.shelved("move", charter.moves), grantedBy);
    }
  }

  askJobs(kind: JobKind, count: number, addsJuggling = false): void {
    const open = this.catalog.all("job").filter((job) => job.kind === kind && !this.has(job));
    const jobs = this.askItems({ id: kind, kind, count, options: open.map(optionFor) });
    this.gain(ofType(jobs, "job").map((job) => ({ ...job, addsJuggling })));
  }

  /** Moves of these themes that are not held yet. */
  askMoves(id: string, kind: "moves" | "extra", themes: Theme[], count: number, grantedBy = ""): Move[] {
    const options = themes
      .flatMap((theme) => movesOf(theme, this.catalog).map((move) => ({ ...optionFor(move), group: theme.name })))
      .filter(({ id: slug }, i, all) => !this.has({ type: "move", slug }) && all.findIndex((o) => o.id === slug) === i);
    const moves = ofType(this.askItems({ id, kind, count, options }), "move");
    this.gain(moves, grantedBy);
    return moves;
  }

  /** A move that runs a following brings one, and a move that works jobs brings as many as it can work. */
  furnish(moves: readonly Move[]): void {
    for (const { slug } of moves.filter(({ following }) => following)) {
      const charter = this.catalog.all("charter").find((known) => known.moves.includes(slug));
      if (charter && !this.charters.includes(charter) && !this.led.includes(charter.slug)) this.charters.push(charter);
    }
    if (ofType(this.all, "job").length || this.asks.some(({ kind }) => kind === "paying")) return;
    this.askJobs("paying", total(effectsIn(sourcesIn(moves), "juggling").map(({ effect }) => effect)));
  }

  /** All that a theme starts with but its stats and gear. */
  takeUp(theme: Theme): void {
    const grantedBy = `theme:${theme.slug}`;
    this.gain([theme]);
    if (theme.charter) this.found(theme.charter, grantedBy);
    this.missing.push(...theme.options.filter((slug) => !this.catalog.find("move", slug)));
    const moves = this.askMoves(`moves~${theme.slug}`, "moves", [theme], theme.choose, grantedBy);
    this.askJobs("paying", theme.jobs.paying);
    this.askJobs("obligation", theme.jobs.obligation);
    this.furnish(moves);
  }

  /** Last of all, since a move picked later may be the one that an earlier needs. */
  warn(): this {
    for (const option of this.asks.flatMap(({ options }) => options)) {
      const needs = option.item?.type === "move" ? option.item.needs : [];
      if (!needs.length || needs.some((slug) => this.has({ type: "move", slug }))) continue;
      option.warning = phrase("needs", 0, this.catalog.find("move", needs[0] ?? "")?.name ?? needs[0]);
    }
    return this;
  }
}
