import { listed, t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { pickedIn } from "../../rules/advancement/asks.ts";
import {
  type CharacterDraft,
  type CreationStep,
  type DraftGap,
  type DraftPlan,
  lookOf,
  stepOf,
  STEPS,
} from "../../rules/advancement/draft.ts";
import { outfitOf } from "../../rules/advancement/outfit.ts";
import type { Weapon } from "../../rules/content/gear.ts";
import { CARRIED, type ItemState, ofType } from "../../rules/content/items.ts";
import type { Library } from "../../rules/content/library.ts";
import { LOOKS } from "../../rules/content/race.ts";
import { actorMaker } from "../../rules/engine/create-actor.ts";
import { STATS } from "../../rules/stats.ts";
import { unique } from "../../util/lists.ts";
import { charterPicksView } from "../followings/charter-picks.ts";
import { enrich } from "../kit/templates.ts";
import { profileOf, weaponProfile } from "../views/gear.ts";
import { gapText, statsView, tileView } from "./ask-view.ts";

/** What one redraw of guided creation reads. */
export interface Sitting {
  draft: CharacterDraft;
  making: DraftPlan;
  gaps: DraftGap[];
  library: Library;
  /** It will be a new actor, rather than fill one that exists. */
  fresh: boolean;
}

export function draftGapText(gap: DraftGap): string {
  if (gap.type === "name") return t("Creation.needsName");
  return gap.type === "weapons" ? t("Creation.needsWeapons", { count: gap.count }) : gapText(gap);
}

/** Most characters have neither a following nor jobs, and so skip that step. */
export function stepsOf({ plan }: DraftPlan): CreationStep[] {
  const needed = plan.charters.length > 0 || plan.asks.some(({ kind }) => stepOf(kind) === "following");
  return STEPS.filter((step) => step !== "following" || needed);
}

export const stepName = (step: CreationStep, { plan }: DraftPlan): string =>
  t(`Creation.step.${step === "following" && !plan.charters.length ? "jobs" : step}`);

export function railView({ draft, making, gaps }: Sitting): object {
  const { race, theme } = making;
  const steps = stepsOf(making).map((step) => {
    const open = step === "review" || gaps.some((gap) => gap.step === step);
    const reachable = !!theme || ["race", "theme", "identity"].includes(step);
    return { step, label: stepName(step, making), current: step === draft.step, done: reachable && !open };
  });
  return { steps, name: draft.name, race, theme, img: theme?.img ?? race?.img };
}

async function detailOf(item: ItemState<"race" | "theme"> | undefined, library: Library): Promise<object | undefined> {
  if (!item) return undefined;
  const moves = (slugs: string[]): ItemState<"move">[] => slugs.flatMap((slug) => library.findMove(slug) ?? []);
  const theme = item.type === "theme" ? item : undefined;
  return {
    name: item.name,
    description: await enrich(item.description),
    granted: await Promise.all(moves(item.granted).map(async (move) => (theme ? move : tileView(move, library)))),
    choose: theme?.choose && t("Theme.options", { count: theme.choose }),
    options: moves(theme?.options ?? []),
    charter: library.find("charter", theme?.charter ?? ""),
  };
}

function identityView({ draft, making: { race } }: Sitting): object {
  const chips = (values: string[], chosen?: string): object[] =>
    values.map((value) => ({ value, on: value === chosen }));
  return {
    name: draft.name,
    other: draft.looks.other,
    names: (["masculine", "feminine"] as const)
      .map((list) => ({ list, label: t(`Creation.names.${list}`), chips: chips(race?.names[list] ?? [], draft.name) }))
      .filter((names) => names.chips.length),
    looks: LOOKS.map((look) => ({
      look,
      label: t(`Race.look.${look}`),
      chips: chips(unique([...(race?.looks[look] ?? []), draft.looks[look] ?? ""]).filter(Boolean), draft.looks[look]),
    })).filter((looks) => looks.chips.length),
  };
}

function reviewView({ draft, making, gaps, fresh }: Sitting): object {
  const { plan, stats, theme } = making;
  const outfit = outfitOf(draft, making);
  const warnings = plan.asks
    .flatMap((ask) => pickedIn(ask, draft))
    .flatMap(({ name, warning }) =>
      warning ? `${name}: ${t(`Ask.warning.${warning.term}`, { name: warning.label })}` : [],
    );
  if (plan.missing.length) warnings.push(t("Sheet.missingGrants", { slugs: listed(unique(plan.missing)) }));
  if (fresh && !actorMaker(world)) warnings.push(t("Creation.noGm"));
  return {
    look: lookOf(draft),
    stats: stats && statsView(stats),
    moves: ofType(outfit, "move"),
    gear: ofType(outfit, ...CARRIED).map((item) => ({ ...item, tags: profileOf(item) })),
    barter: theme?.barter && t("Gear.price", { amount: theme.barter }),
    jobs: ofType(outfit, "job"),
    followings: plan.charters.map((charter) => {
      const founding = draft.followings[charter.slug] ?? {};
      return {
        name: founding.name || charter.name,
        img: charter.img,
        trigger: charterPicksView(charter, founding).line,
      };
    }),
    gaps: gaps.map((gap) => ({ step: gap.step, text: draftGapText(gap) })),
    warnings,
    players:
      fresh && game.user.isGM && game.users.players.map(({ id, name }) => ({ id, name, chosen: id === draft.player })),
  };
}

/** What a step shows beside its asks. */
export async function stepView(sitting: Sitting): Promise<object> {
  const { draft, making, library } = sitting;
  const { plan, race, theme, builds } = making;
  switch (draft.step) {
    case "race":
    case "theme":
      return { split: true, detail: await detailOf(draft.step === "race" ? race : theme, library) };
    case "identity":
      return { identity: identityView(sitting) };
    case "stats":
      return { meanings: STATS.map((stat) => ({ name: t(`Stat.${stat}.name`), hint: t(`Stat.${stat}.hint`) })) };
    case "moves": {
      const chosen = plan.asks.flatMap((ask) => pickedIn(ask, draft)).map(({ item }) => item?.uuid);
      const given = ofType(plan.items, "move").filter(({ uuid }) => !chosen.includes(uuid));
      return { given: await Promise.all(given.map((move) => tileView(move, library))) };
    }
    case "gear": {
      const weapons = builds.map((_, place) => {
        const built = draft.weapons[place];
        return { ...built, place, tags: built && weaponProfile({ ...built.system, name: built.name } as Weapon) };
      });
      return { builds: builds[0], weapons };
    }
    case "following":
      return {};
    case "review":
      return { review: reviewView(sitting) };
  }
}
