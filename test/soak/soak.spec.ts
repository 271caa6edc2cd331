import { expect } from "@playwright/test";
import { createActors } from "../browser/support/darksol.ts";
import { type Action, ACTIONS, take } from "./actions.ts";
import { actorsOn, Auditor, beadsIn, expectAgreement, expectWholeCards, finishCards } from "./audit.ts";
import { type ProxiedServer, test } from "./server.ts";
import { FAILED_WRITE, PERFECT_NETWORK } from "./proxy.ts";

const SEED = Number(process.env.SOAK_SEED ?? 1);
const FULL = process.env.npm_lifecycle_event === "soak";
const LENGTH = Number(process.env.SOAK_ACTIONS ?? (FULL ? 500 : 60));
const SETUPS = [14, 13]
  .flatMap((generation) => ["sol", "hp"].map((wounds) => ({ generation, wounds })))
  .slice(0, FULL ? undefined : 1);
const ROUND = Math.min(LENGTH, 100);
const USERS = ["Gamemaster", "Assistant", "Player 1", "Player 2", "Player 3"];
const DRAWN = Object.entries(ACTIONS).flatMap(([action, weight]) => Array<Action>(weight).fill(action as Action));

const POSTED_BY: Record<string, Action[]> = {
  move: ["roll", "helpByApi", "help", "spend"],
  harm: ["harm"],
  record: ["heal", "hx"],
  gift: ["give"],
};

/** Foundry itself logs a write that fails, whatever the system does about it. */
const INJECTED = new RegExp(`${FAILED_WRITE}|The connection to the sandbox is lost`);
const OUTRUN = /already exists (with)?in the [\w ]+ collection|(Item|ActiveEffect) "\w+" does not exist/;

function seeded(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

async function setStage(server: ProxiedServer, wounds: string) {
  const [gm] = await Promise.all([...USERS.map((user) => server.join(user)), server.join("Player 1", "Second tab")]);
  const moves = [
    ["demand-for-blood", "glorious-courage", "stunning-presence"],
    ["natures-caress", "arcane-blast", "defiling"],
    ["hypnotic", "dominate", "v-for-vendetta"],
  ];
  const stats = { str: 2, dex: 1, con: 1, wis: 2, cha: 1, int: 1 };
  const highlighted = { str: { highlighted: true }, wis: { highlighted: true } };
  await createActors(
    gm,
    ...["Ash", "Bryn", "Cole"].map((name, i) => ({
      name,
      stats,
      player: `Player ${i + 1}`,
      items: ["weapon:obsidian-sword", "move:defend", ...moves[i].map((slug) => `move:${slug}`)],
      system: { barter: 9, harm: { value: 2 }, stats: highlighted },
    })),
    { name: "Raider", type: "npc", items: ["weapon:club"], access: 2 },
  );
  await gm.evaluate(async (track) => {
    await game.settings.set("darksol", "wounds", track);
    const token = (await game.actors.getName("Raider").getTokenDocument()).toObject();
    await game.scenes.current.createEmbeddedDocuments("Token", [token, token]);
    for (const actor of game.actors.filter(({ type }) => type === "character")) {
      const beads = [1, 3].map((quantity) => ({
        name: `Bead ${actor.name} ${quantity}`,
        type: "gear",
        system: { quantity },
      }));
      await actor.createEmbeddedDocuments("Item", beads);
    }
  }, wounds);
  await server.quiet();
  return gm;
}

async function soak(server: ProxiedServer, wounds: string) {
  test.setTimeout(240_000 + LENGTH * 1000);
  const [random, chance] = [seeded(SEED), seeded(-SEED)];
  const oneOf = <T>(list: T[]) => list[Math.floor(random() * list.length)];
  const gm = await setStage(server, wounds);
  const { proxy } = server;
  const [auditor, beads] = [new Auditor(await actorsOn(gm)), beadsIn(server.saved)];
  const counts = { actions: 0, refused: 0, cards: 0, reloads: 0, lostConnections: 0, leftForTheGm: 0 };
  const [taken, posted, refusals] = [new Map<Action, number>(), new Map<string, string>(), new Set<string>()];
  const promised: string[] = [];
  proxy.onWrite = (write) => {
    auditor.hear(write);
    if (write.type === "ChatMessage" && write.action === "create")
      posted.set(write.entries[0]._id, write.entries[0].type as string);
  };

  const busy = new Map<string, Promise<unknown>>();
  const act = async (tab: string, action: Action, draws: number[]) => {
    const page = server.pages.get(tab)!;
    const result = await page.evaluate(take, { action, draws }).catch((error: Error) => {
      if (!/context was destroyed|navigat/.test(error.message)) throw error;
      return { taken: true, card: undefined, refusal: undefined };
    });
    if (!result.taken) return;
    counts.actions++;
    taken.set(action, (taken.get(action) ?? 0) + 1);
    if (result.card) promised.push(result.card);
    if (result.refusal === undefined) return;
    counts.refused++;
    refusals.add(result.refusal);
  };
  /** It strikes in the middle of an action. */
  const drop = async (tab: string, lost: boolean) => {
    counts[lost ? "lostConnections" : "reloads"]++;
    const page = server.pages.get(tab)!;
    await new Promise((done) => setTimeout(done, chance() * 150));
    if (lost) {
      proxy.cut(tab);
      const { refusal } = await page.evaluate(take, { action: "hx", draws: [0] } as const);
      expect(refusal, "what a user who is cut off hears").toMatch(INJECTED);
    }
    await server.reload(page);
  };

  while (counts.actions < LENGTH) {
    proxy.network = { delay: () => chance() ** 4 * 120, fails: () => chance() < 0.03 };
    const [from, goal] = [counts.actions, Math.min(LENGTH, counts.actions + ROUND)];
    const mishaps = [0.3, 0.6].map((share, i) => ({ at: from + (goal - from) * share, lost: i > 0 }));
    while (counts.actions < goal) {
      const free = [...server.pages.keys()].filter((tab) => !busy.has(tab));
      const most = Math.min(3, goal - counts.actions - busy.size);
      if (free.length < 3 || most < 1) {
        await Promise.race(busy.values());
        continue;
      }
      // Up to three tabs start at once. Half the time they make the same choices, and so reach for the same card.
      const plan = () => [oneOf(DRAWN), Array.from({ length: 16 }, random)] as const;
      const shared = random() < 0.5 ? plan() : undefined;
      const tabs = [...new Set(Array.from({ length: most }, () => oneOf(free)))];
      const mishap = counts.actions >= mishaps[0]?.at ? mishaps.shift() : undefined;
      for (const [i, tab] of tabs.entries()) {
        const acting = act(tab, ...(shared ?? plan()));
        const task = mishap && !i ? Promise.all([acting, drop(tab, mishap.lost)]) : acting;
        busy.set(
          tab,
          task.finally(() => busy.delete(tab)),
        );
      }
    }
    await Promise.all(busy.values());
    proxy.network = PERFECT_NETWORK;
    await server.quiet();
    counts.leftForTheGm += await finishCards(server, gm);

    const { saved } = server;
    await expectAgreement(server);
    await expectWholeCards(server, gm);
    expect(auditor.overwritten(await actorsOn(gm)), "overwritten values").toEqual([]);
    expect.soft(beadsIn(saved), "things given").toEqual(beads);
    expect(
      promised.filter((id) => !posted.has(id)),
      "cards that a call gave back, but were never saved",
    ).toEqual([]);
    for (const [type, actions] of Object.entries(POSTED_BY)) {
      const most = actions.reduce((sum, action) => sum + (taken.get(action) ?? 0), 0);
      expect([...posted.values()].filter((kind) => kind === type).length, `${type} cards`).toBeLessThanOrEqual(most);
    }
    expect(
      server.errors.filter((text) => text.startsWith("uncaught") || !(INJECTED.test(text) || OUTRUN.test(text))),
    ).toEqual([]);
    const unworded = /^$|DARKSOL\.|undefined|Cannot read|is not a|^That did not go through/;
    expect(
      [...server.told, ...refusals].filter((text) => unworded.test(text) && !INJECTED.test(text) && !OUTRUN.test(text)),
    ).toEqual([]);

    // The GM clears most of the chat. A few cards stay, to grow too old to change.
    const cleared = saved.ChatMessage.slice(0, -10).filter((_, i) => i > 12 || random() < 0.3);
    await gm.evaluate(
      (ids) => ChatMessage.deleteDocuments(ids),
      cleared.map(({ _id }) => _id),
    );
    await server.quiet();
    if (LENGTH > ROUND) console.log(`${counts.actions} actions`);
  }

  const outrun = proxy.refusals.length;
  const totals = {
    ...counts,
    cards: posted.size,
    writes: proxy.writes,
    failedWrites: proxy.failed,
    entries: auditor.entries,
    outrun,
  };
  console.log(JSON.stringify({ seed: SEED, ...totals, taken: Object.fromEntries(taken) }));
  if (process.env.SOAK_DEBUG) console.log(new Set([...server.told, ...refusals, ...proxy.refusals]));
  expect(proxy.refusals.filter((text) => !OUTRUN.test(text))).toEqual([]);
  expect(posted.size).toBeGreaterThan(LENGTH / 5);
}

for (const { generation, wounds } of SETUPS) {
  test.describe(`generation ${generation}, wounds ${wounds}`, () => {
    test.use({ generation });
    test(`${LENGTH} random actions on a bad network lose and double nothing (seed ${SEED})`, ({ server }) =>
      soak(server, wounds));
  });
}
