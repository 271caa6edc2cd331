import { accountsOf } from "../../src/rules/engine/cards/accounts.ts";
import { expect, type Page } from "@playwright/test";
import { ActorDoc, cardDoc } from "../../src/rules/engine/documents.ts";
import { isObject } from "../../src/util/shape.ts";
import { replay, Witness } from "../rules/model/replay.ts";
import { REMOVED } from "../rules/support/store.ts";
import type { Write } from "./proxy.ts";
import type { ProxiedServer } from "./server.ts";

/** The stored data of each actor and each unlinked token's actor. `expectAgreement` shows that a page has all of it. */
export function actorsOn(page: Page) {
  return page.evaluate(() =>
    [...game.actors, ...game.scenes.current.tokens.map(({ actor }) => actor)].map((actor) => ({
      ...actor.toObject(),
      uuid: actor.uuid,
      token: actor.isToken ? actor.token.id : "",
      owners: game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map(({ id }) => id),
    })),
  );
}

const sheetOf = ({ system, items }) => ({ ...system, items: Object.fromEntries(items.map((i) => [i._id, i.system])) });

function differences(a, b, path: string): string[] {
  if (!isObject(a) || !isObject(b))
    return JSON.stringify(a) === JSON.stringify(b) ? [] : [`${path}: ${JSON.stringify(a)}, not ${JSON.stringify(b)}`];
  return Object.keys({ ...a, ...b }).flatMap((key) => differences(a[key], b[key], `${path}.${key}`));
}

const withRemovals = (part = {}) =>
  Object.fromEntries(
    Object.entries(part).map(([id, text]) => (id.startsWith("-=") ? [id.slice(2), REMOVED] : [id, text])),
  );

/** Hears each entry that the server takes, and compares the sheets with what one user would have made of them all. */
export class Auditor {
  readonly #server = { onUpdate: undefined };
  readonly #witness = new Witness(this.#server);

  constructor(private readonly start) {}

  hear({ entries: [changes] }: Write) {
    const logs = (changes.delta ?? changes).flags?.darksol?.log ?? {};
    for (const [owner, { entries, checkpoints }] of Object.entries(logs)) {
      const log = { entries: withRemovals(entries), checkpoints: withRemovals(checkpoints) };
      this.#server.onUpdate(owner, { flags: { log: { [owner]: log } } });
    }
  }

  get entries(): number {
    return this.start.flatMap(({ token, _id }) => this.#witness.written(token || _id)).length;
  }

  /** The stored values that are not as every entry, counted once, leaves them. */
  overwritten(actors): string[] {
    return actors.flatMap((actor) => {
      const owner = actor.token || actor._id;
      const entries = this.#witness.inOrder(owner);
      expect(entries, "entries in the log").toHaveLength(this.#witness.written(owner).length);
      const start = sheetOf(this.start.find(({ uuid }) => uuid === actor.uuid));
      return differences(sheetOf(actor), replay(start, entries), actor.uuid);
    });
  }
}

/** The saved cards as the engine reads them, and enough of a World to judge them by. */
async function savedCards(server: ProxiedServer, page: Page) {
  const actors = await actorsOn(page);
  const users = await page.evaluate(() => game.users.map(({ id, isGM }) => ({ id, gm: isGM })));
  const owns = (uuid, userId) => actors.some((one) => one.uuid === uuid && one.owners.includes(userId));
  const docs = actors.map(({ _id, system, flags, items, ...rest }) => {
    const owned = items.map((item) => ({ ...item, id: item._id, uuid: `${rest.uuid}.Item.${item._id}` }));
    return new ActorDoc({ ...rest, id: _id, stored: system, flags: flags.darksol ?? {} }, () => owned);
  });
  const actor = (uuid) => docs.find((doc) => doc.uuid === uuid);
  const cards = server.saved.ChatMessage.map(({ _id: id, type, system, author }) =>
    cardDoc({ id, author, card: { ...system, type } }, actor),
  );
  return { cards, world: { actor, owns, users: () => users } };
}

/** The ids of the saved cards that some actor is not in step with. */
async function outOfStep(server: ProxiedServer, page: Page): Promise<string[]> {
  const { cards, world } = await savedCards(server, page);
  return cards.filter((doc) => accountsOf(world, doc).some(({ pending }) => pending)).map(({ id }) => id);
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
  const due = await outOfStep(server, gm);
  const offered = await applyAll(gm);
  expect(offered, "cards that offer Apply").toEqual(expect.arrayContaining(due));
  // Applying help revises another card, which may then have something to apply.
  for (let left = offered, pass = 0; left.length; left = await applyAll(gm)) {
    expect(++pass, `passes needed to apply ${left.join()}`).toBeLessThan(5);
    await server.quiet();
  }
  expect(await outOfStep(server, gm), "cards out of step with an actor").toEqual([]);
  return offered.length;
}

export async function expectAgreement(server: ProxiedServer) {
  const { Actor, ChatMessage, Scene } = server.saved;
  const views = await Promise.all(
    [...server.pages.values()].map((page) =>
      page.evaluate(() =>
        JSON.stringify([game.actors, game.messages, game.scenes].map((all) => all.map((one) => one.toObject()))),
      ),
    ),
  );
  const [first, ...others] = views.map((view) => JSON.parse(view));
  const kept = ({ _id, system, flags }) => ({ _id, system, flags });
  expect(first).toMatchObject([
    Actor.map((actor) => ({ ...kept(actor), items: actor.items.map(kept), effects: actor.effects.map(kept) })),
    ChatMessage.map(kept),
    Scene.map(({ tokens }) => ({ tokens: tokens.map(({ delta }) => ({ delta })) })),
  ]);
  for (const view of others) expect(view).toEqual(first);
}

export async function expectWholeCards(server: ProxiedServer, page: Page) {
  const cards = (await savedCards(server, page)).cards.map(({ card }) => card);
  const blows = cards.flatMap((card) => Object.entries<{ key: string }>(card.blows));
  expect(
    blows.filter(([key, blow]) => blow.key !== key),
    "blows merged from two edits",
  ).toEqual([]);
  // Two tabs may both post a help. The ledger counts only the first, and the other reads as undone.
  const helps = cards
    .filter(({ move, revises, undone }) => move?.slug === "help-or-interfere" && revises && !undone)
    .map(({ roller, revises }) => `${roller.name} on ${String(revises)}`);
  expect(helps, "help given once").toEqual([...new Set(helps)]);
  const revisers = cards.flatMap(({ revisions = {} }, i) =>
    Object.values(revisions)
      .filter(({ kind }) => kind === "help" || kind === "interfere")
      .map(({ by }) => `${by.name} on card ${i}`),
  );
  expect(revisers, "help that shows on its roll once").toEqual([...new Set(revisers)]);
}

/** How many there are of each kind of bead, whoever holds them. */
export function beadsIn({ Actor }: ProxiedServer["saved"]) {
  const beads: Record<string, number> = {};
  for (const { name, system } of Actor.flatMap(({ items }) => items)) {
    if (name.startsWith("Bead")) beads[name] = (beads[name] ?? 0) + system.quantity;
  }
  return beads;
}
