import { cardOf } from "../data/read.ts";
import { type GameActor, isActor, type Message } from "../platform/documents.ts";
import { errorText } from "../platform/errors.ts";
import { must, Refusal } from "../util/refusal.ts";
import { isObject } from "../util/shape.ts";

/* Macros are plain JavaScript, so every argument is checked. */

/** A token stands for its actor. */
export function actorArgument(value: unknown, name: string): GameActor {
  const actor: unknown = isActor(value) ? value : (value as { actor?: unknown } | null | undefined)?.actor;
  if (!isActor(actor)) throw new Refusal("notAnActor", { name });
  if (actor.pack) throw new Refusal("inCompendium", { name: actor.name });
  if (!fromUuidSync(actor.uuid, { strict: false })) throw new Refusal("actorGone", { name: actor.name });
  return actor;
}

export const actorsArgument = (value: unknown, name: string): GameActor[] =>
  (Array.isArray(value) ? value : [value]).map((one) => actorArgument(one, name));

const isMessage = (value: unknown): value is Message => value instanceof ChatMessage;

/** Gives the card's id. */
export function cardArgument(value: unknown): string {
  if (!isMessage(value) || !cardOf(value)) throw new Refusal("notACard");
  return must(game.messages.get(value.id ?? "")?.id, "cardGone");
}

/** The engine gives a card's id, and macros get its message. */
export async function messageOf(posted: Promise<string | null>): Promise<Message | null> {
  return game.messages.get((await posted) ?? "") ?? null;
}

export function wordsArgument(value: unknown, name: string): string[] | undefined {
  if (value === undefined) return undefined;
  if (Array.isArray(value) && value.every((word) => typeof word === "string")) return value;
  throw new Refusal("notWords", { name });
}

/** Null stands for no options, as leaving them out does. */
export function optionsArgument<T extends object>(value: T | null | undefined): Partial<T> {
  const options: Partial<T> = value ?? {};
  must(isObject(options), "notOptions");
  return options;
}

/** Makes a call reject rather than throw, with a Refusal translated into a readable message. */
export function withErrorText<A extends unknown[], R>(
  call: (...args: A) => R | Promise<R>,
): (...args: A) => Promise<R> {
  return async (...args) => {
    try {
      return await call(...args);
    } catch (error) {
      throw error instanceof Refusal ? new Error(errorText(error), { cause: error }) : error;
    }
  };
}
