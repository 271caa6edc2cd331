import { int, list, maybe, oneOf, record, text, type Value } from "../util/shape.ts";
import { stableId } from "../util/slug.ts";
import { TIERS } from "./dice.ts";
import { actorRefShape } from "./ref.ts";

/** When hold or a modifier expires. */
export const DURATIONS = ["kept", "scene", "session"] as const;

/** A modifier can also last until its holder has had rest and water. */
export const MODIFIER_DURATIONS = [...DURATIONS, "rest"] as const;

/** A forward or ongoing modifier. It applies to a roll that fits all of its scopes; an empty scope fits any. */
export const modifierShape = record({
  label: text(),
  amount: int(1),
  /** 1 for advantage, −1 for disadvantage. */
  advantage: int(0, -1, 1),
  kind: oneOf(["forward", "ongoing"]),
  moves: list(text()),
  fact: text(),
  against: maybe(actorRefShape),
  lasts: oneOf(MODIFIER_DURATIONS),
  /** Set for help or interference that was given before the roll. Of each, only the strongest counts. */
  role: maybe(oneOf(["help", "interfere"])),
});
export type Modifier = Value<typeof modifierShape>;

/** The hold from one move, over one subject. */
export const poolShape = record({
  move: text(),
  label: text(),
  amount: int(0, 0),
  holder: oneOf(["owner", "gm"]),
  /** The NPC for whom the GM holds it. */
  heldFor: text(),
  over: maybe(actorRefShape),
  forward: int(),
  /** The ids of the options that it has been spent on. */
  used: list(text()),
  /** The result that earned it. "advanced" counts as "full" too. */
  result: maybe(oneOf([...TIERS, "advanced"])),
  lasts: oneOf(DURATIONS),
});
export type Pool = Value<typeof poolShape>;

/** One pool for each move, holder and subject. */
export function poolId({ move, holder, heldFor, over }: Pick<Pool, "move" | "holder" | "heldFor" | "over">): string {
  return stableId(move, holder, heldFor, over?.uuid || (over?.name.toLowerCase() ?? ""));
}
