import { expect, type Page } from "@playwright/test";
import { changesOfCard } from "../../src/rules/cards/changes.ts";
import { pendingChanges, withDependents } from "../../src/rules/ledger/settle.ts";
import { entriesIn, isClosed, ledgerIn } from "../../src/rules/ledger/stored-receipt.ts";
import { receiptsOf } from "./receipts.ts";
import type { ProxiedServer } from "./server.ts";

/** The ids of the saved cards that some actor or item is not in step with. It looks at all, not only those they name. */
export function outOfStep({ Actor, ChatMessage }: ProxiedServer["saved"]): string[] {
  const holders = new Map(
    Actor.flatMap((actor) => [
      [`Actor.${actor._id}`, actor],
      ...actor.items.map((item) => [`Actor.${actor._id}.Item.${item._id}`, item]),
    ]),
  );
  const isOut = ({ _id, type, system, timestamp }) => {
    const entriesOf = (uuid) => entriesIn(receiptsOf(holders.get(uuid) ?? {})[_id]);
    const closed = (uuid) => isClosed(ledgerIn(holders.get(uuid)?.flags?.darksol?.ledger ?? {}), _id, timestamp);
    const stated = changesOfCard({ ...system, type }, _id);
    const wants = withDependents(stated, entriesOf);
    return [...holders.keys()].some((uuid) => {
      if (closed(uuid) || stated.some((want) => want.uuid === uuid && want.follows && closed(want.follows.uuid)))
        return false;
      return (
        pendingChanges(
          wants.filter((want) => want.uuid === uuid),
          entriesOf(uuid),
        ).length > 0
      );
    });
  };
  return ChatMessage.filter(isOut).map(({ _id }) => _id);
}

/** Presses Apply on every card that offers it, and gives their ids. */
export function applyAll(gm: Page): Promise<string[]> {
  return gm.evaluate(async () => {
    const offers = [];
    for (const message of game.messages) {
      offers.push([message.id, (await message.renderHTML()).querySelector("[data-action=apply]")]);
    }
    return offers.filter(([, button]) => button).map(([id, button]) => (button.click(), id));
  });
}

/** Every unfinished card must offer itself to the GM, who finishes them all. Gives how many there were. */
export async function finishCards(server: ProxiedServer, gm: Page): Promise<number> {
  const due = outOfStep(server.saved);
  const offered = await applyAll(gm);
  expect(offered, "cards that offer Apply").toEqual(expect.arrayContaining(due));
  // Applying help revises another card, which may then have something to apply.
  for (let left = offered, pass = 0; left.length; left = await applyAll(gm)) {
    expect(++pass, `passes needed to apply ${left.join()}`).toBeLessThan(5);
    await server.quiet();
  }
  expect(outOfStep(server.saved), "cards out of step with an actor").toEqual([]);
  return offered.length;
}

export async function expectAgreement(server: ProxiedServer) {
  const { Actor, ChatMessage } = server.saved;
  const views = await Promise.all(
    [...server.pages.values()].map((page) =>
      page.evaluate(() => JSON.stringify([game.actors, game.messages].map((all) => all.map((one) => one.toObject())))),
    ),
  );
  const [first, ...others] = views.map((view) => JSON.parse(view));
  const kept = ({ _id, system, flags }) => ({ _id, system, flags });
  expect(first).toMatchObject([
    Actor.map((actor) => ({ ...kept(actor), items: actor.items.map(kept), effects: actor.effects.map(kept) })),
    ChatMessage.map(kept),
  ]);
  for (const view of others) expect(view).toEqual(first);
}

export function expectWholeCards({ ChatMessage }: ProxiedServer["saved"]) {
  const blows = ChatMessage.flatMap(({ system }) => Object.entries<{ key: string }>(system.blows));
  expect(
    blows.filter(([key, blow]) => blow.key !== key),
    "blows merged from two edits",
  ).toEqual([]);
  const helps = ChatMessage.map(({ system }) => system)
    .filter(({ move, revises, undone }) => move?.slug === "help-or-interfere" && revises && !undone)
    .map(({ roller, revises }) => `${roller.name} on ${String(revises)}`);
  expect(helps, "help given once").toEqual([...new Set(helps)]);
}

/** How many there are of each kind of bead, whoever holds them. */
export function beadsIn({ Actor }: ProxiedServer["saved"]) {
  const beads: Record<string, number> = {};
  for (const { name, system } of Actor.flatMap(({ items }) => items)) {
    if (name.startsWith("Bead")) beads[name] = (beads[name] ?? 0) + system.quantity;
  }
  return beads;
}
