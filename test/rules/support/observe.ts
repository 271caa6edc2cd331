import type { Character } from "../../../src/rules/actors/character.ts";
import { incomingHarmOfCard } from "../../../src/rules/cards/changes.ts";
import type { Fortune } from "../../../src/rules/followings/following.ts";
import { recipients } from "../../../src/rules/rolls/recipients.ts";
import { consequencesOf } from "../../../src/rules/rolls/result.ts";
import { total } from "../../../src/rules/sum.ts";
import { isCounter } from "../../../src/rules/wounds/incoming.ts";
import { isEqual } from "../../../src/util/paths.ts";
import { isObject } from "../../../src/util/shape.ts";
import { type Message, read, type TestGame } from "./game.ts";

/** What a card does, in short sentences that an expectation can spell out. */

const signed = (n: number) => (n < 0 ? `${n}` : `+${n}`);
const words = (...parts: unknown[]) => parts.filter(Boolean).join(" ");

export function picksOn(message: Message<"move">): string[] {
  return read(message).groups.map(({ by, count, options, barred, automatic, optional, repeat, answer }) => {
    const open = options.length - barred.length;
    if (automatic) return `all ${open}`;
    return words(
      by,
      answer ? "answers" : "picks",
      optional && "up to",
      `${count} of ${open}`,
      repeat && "with repeats",
    );
  });
}

function blowsOn({ card }: Message): string[] {
  return incomingHarmOfCard(card).map((incoming) => {
    const { from, to, harm, tags, guard } = incoming;
    if (isCounter(incoming)) return words(from?.name || "someone", "strikes back", total(guard));
    return words(to.name || "someone", `is dealt ${total(harm)}`, ...tags.toSorted());
  });
}

function offersOn(message: Message<"move">): string[] {
  return consequencesOf(read(message), "move").flatMap(({ consequence: { to, move, result } }) =>
    recipients(to, message.card).map(({ name }) => words(name, "makes", move, result && `as a ${result}`)),
  );
}

function differences(who: string, path: string, before: unknown, after: unknown): string[] {
  if (isEqual(before, after)) return [];
  if (path.startsWith("hold.")) {
    const { holder, over, forward } = (after ?? before) as Character["hold"][string];
    const amount = `${(after as { amount: number } | undefined)?.amount ?? 0}${after && forward ? `+${forward}` : ""}`;
    return [words(holder === "gm" ? "GM" : who, "holds", amount, over && `over ${over.name}`)];
  }
  if (path.startsWith("modifiers.")) {
    const { amount, kind, fact, against } = (after ?? before) as Character["modifiers"][string];
    return [words(who, after ? "takes" : "uses", signed(amount), kind, fact, against && `against ${against.name}`)];
  }
  if (path === "fortune") return [words(who, "in", (after as Fortune).state, ...(after as Fortune).wants)];
  if (isObject(after)) {
    const old = isObject(before) ? before : {};
    return Object.keys({ ...old, ...after }).flatMap((key) =>
      differences(who, path ? `${path}.${key}` : key, old[key], after[key]),
    );
  }
  const name = path.replace(/\.value$/, "");
  if (typeof after !== "number") return [words(who, name, after !== true && JSON.stringify(after))];
  const change = after - Number(before ?? 0);
  return change ? [words(who, name, signed(change))] : [];
}

export function changesSince(before: Record<string, object>, game: TestGame): string[] {
  return Object.entries(game.snapshot()).flatMap(([who, after]) => differences(who, "", before[who], after));
}

export function whatHappened(message: Message<"move">, before: Record<string, object>, game: TestGame): string[] {
  return [...changesSince(before, game), ...blowsOn(message), ...offersOn(message)];
}
