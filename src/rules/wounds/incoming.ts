import { flag, int, list, maybe, oneOf, parse, record, text, type Values } from "../../util/shape.ts";
import { stableId } from "../../util/slug.ts";
import { type ActorRef, actorRefShape } from "../ref.ts";
import { SIZES } from "../stats.ts";
import { partShape } from "../sum.ts";

/** Harm on its way to someone, before their side of it is known. */
export const incomingHarmFields = {
  key: text(),
  from: maybe(actorRefShape),
  to: actorRefShape,
  /** The weapon, move or mishap. */
  cause: text(),
  harm: list(partShape),
  tags: list(text()),
  /** The tags of the move behind it, to which the victim may be immune. */
  moveTags: list(text()),
  /** The attacker's size; null where size makes no difference. */
  size: maybe(oneOf(SIZES)),
  /** It is struck in battle, whatever the sheets of either side say. */
  battle: flag(),
  /** What the victim's own picks add or take away. */
  guard: list(partShape),
  /** 1 for advantage on the damage, −1 for disadvantage. */
  advantage: int(0, -1, 1),
  extraDice: int(0, 0),
  /** The name of whoever halves it. */
  halvedBy: text(),
  /** A PC rolls Suffer Harm for it. */
  rolled: flag(true),
  /** It is left out unless someone asks for it. */
  spared: flag(),
};
export const incomingHarmShape = record(incomingHarmFields);
export type IncomingHarm = Values<typeof incomingHarmFields>;

export const incomingHarm = (fields: Partial<IncomingHarm> & Pick<IncomingHarm, "key" | "to">): IncomingHarm =>
  parse(incomingHarmShape, fields);

/** The key of a blow between the roller and someone else. It does not change when other targets do. */
export const blowKey = (kind: string, other: ActorRef): string => `${kind}~${stableId(other.uuid || other.name)}`;
export const isCounter = ({ key }: IncomingHarm): boolean => key.startsWith("counter~");
/** Harm that its victim rolled Suffer Harm with, and so has been through their armor already. */
export const isSuffered = ({ key }: IncomingHarm): boolean => key.startsWith("suffered~");
/** A leader's share of their gang's harm. */
export const isShare = ({ key }: IncomingHarm): boolean => key.startsWith("share~");
