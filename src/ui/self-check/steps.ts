import { MODELS } from "../../data/models.ts";
import { cardOf, characterOf, docOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { allPacks } from "../../platform/any-document.ts";
import { type GameActor, type GameItem, isActor, type Message, newId } from "../../platform/documents.ts";
import { t, typeName } from "../../platform/i18n.ts";
import { syncStatuses } from "../../play/statuses.ts";
import { world } from "../../play/world.ts";
import { editCharacter, healthOf } from "../../rules/engine/actors.ts";
import { editCard, undo } from "../../rules/engine/cards/edit.ts";
import { dealHarm } from "../../rules/engine/harm/harm.ts";
import { attempt } from "../../rules/engine/rolls/attempt.ts";
import { rollMove } from "../../rules/engine/rolls/roll.ts";
import { totalOfRoll } from "../../rules/rolls/total.ts";
import { must, Refusal } from "../../util/refusal.ts";
import { sheetApp } from "../kit/open.ts";
import { createTemporary } from "./temporary.ts";

export interface CheckStep {
  label: string;
  run: () => Promise<void>;
}

/** `what` is for whoever reads the bug report, so it is a name from the code. */
function expect(what: string, found: unknown, wanted: unknown): void {
  if (found !== wanted) throw new Refusal("checkFound", { name: what, found: String(found), wanted: String(wanted) });
}

/** A step is skipped if an earlier one failed to make what it needs. */
const made = <T>(earlier: T | null | undefined): T => must(earlier, "checkSkipped");

async function readPacks(): Promise<void> {
  const packs = allPacks().filter(({ metadata }) => metadata.packageType === "system");
  expect("game.packs", packs.length, [...game.system.packs].length);
  for (const pack of packs) {
    const { length } = await pack.getDocuments();
    expect(pack.collection, length, Math.max(1, pack.index.contents.length));
  }
  expect("library.common", (await loadLibrary()).common.length > 0, true);
}

async function checkSheet(document: GameActor | GameItem): Promise<void> {
  const sheet = made(sheetApp(document));
  try {
    await sheet.render({ force: true });
    // A module's sheet may be the default, so only Foundry's own markup is looked for.
    expect("sheet.rendered", sheet.rendered && !!sheet.element.querySelector(".window-content > *"), true);
  } finally {
    await sheet.close();
  }
}

async function checkCard(card: Message): Promise<void> {
  expect(".ds-card-header", !!(await card.renderHTML()).querySelector(".ds-card-header"), true);
}

function totalOf(card: Message): number {
  return totalOfRoll(made(cardOf(card, "move"))).total ?? 0;
}

const posted = (id: string | null): Message => must(game.messages.get(id ?? ""), "vetoed");

async function hurt(actor: GameActor): Promise<Message> {
  return posted(await dealHarm(world, [actor.uuid], { amount: 1, tags: ["ap"], roll: false }));
}

async function deleteKey(hero: GameActor): Promise<void> {
  const key = newId();
  const isStored = (): boolean => key in made(characterOf(hero)).hx;
  await editCharacter(world, hero.uuid, ({ hx }) => void (hx[key] = { value: 1, resets: 0 }));
  expect("system.hx", isStored(), true);
  await editCharacter(world, hero.uuid, ({ hx }) => delete hx[key]);
  expect("system.hx", isStored(), false);
}

async function showStatus(hero: GameActor): Promise<void> {
  for (const stunned of [true, false]) {
    await editCharacter(world, hero.uuid, ({ harm }) => void (harm.stunned = stunned));
    await syncStatuses(hero);
    expect("statuses.stunned", hero.statuses.has("stunned"), stunned);
  }
}

async function hurtToken(npc: GameActor): Promise<void> {
  const scene = await createTemporary("Scene", t("SelfCheck.scene"), { active: false, navigation: false });
  const [token] = (await scene.createEmbeddedDocuments("Token", [(await npc.getTokenDocument()).toObject()])) ?? [];
  const actor = (): GameActor => made(token?.actor);
  const card = await hurt(actor());
  expect("token.actor", healthOf(world, docOf(actor())) === "unharmed", false);
  expect("token.baseActor", healthOf(world, docOf(npc)), "unharmed");
  await undo(world, card.id ?? "");
  expect("token.actor", healthOf(world, docOf(actor())), "unharmed");
  await syncStatuses(actor());
}

/** In order: the later ones use what the earlier ones have made. */
export function checkSteps(): CheckStep[] {
  const actors: Record<string, GameActor> = {};
  const hero = (): GameActor => made(actors.character);
  let [roll, harm]: (Message | undefined)[] = [];

  const sheets = (["Actor", "Item"] as const).flatMap((kind) =>
    Object.keys(MODELS[kind]).map((type) => ({
      label: t("SelfCheck.step.sheet", { type: typeName(kind, type) }),
      run: async (): Promise<void> => {
        const document = await createTemporary(kind, typeName(kind, type), { type });
        if (isActor(document)) actors[type] = document;
        await checkSheet(document);
      },
    })),
  );
  const play: Record<string, CheckStep["run"]> = {
    roll: async () => {
      roll = posted(await rollMove(world, await attempt(world, hero().uuid, "str"), { modifier: 1 }));
      expect("system.total", totalOf(roll), roll.rolls[0]?.total);
      expect("whisper", roll.whisper.join(), game.user.id);
      await checkCard(roll);
    },
    revise: async () => {
      const before = totalOf(made(roll));
      await editCard(world, made(roll?.id), { type: "modify", id: newId(), amount: 2, label: t("SelfCheck.title") });
      expect("system.total", totalOf(made(roll)), before + 2);
    },
    harm: async () => {
      harm = await hurt(hero());
      expect("health", healthOf(world, docOf(hero())) === "unharmed", false);
      await checkCard(harm);
    },
    undo: async () => {
      await undo(world, made(harm?.id));
      expect("health", healthOf(world, docOf(hero())), "unharmed");
    },
    key: () => deleteKey(hero()),
    status: () => showStatus(hero()),
    token: () => hurtToken(made(actors.npc)),
  };
  return [
    { label: t("SelfCheck.step.packs"), run: readPacks },
    ...sheets,
    ...Object.entries(play).map(([name, run]) => ({ label: t(`SelfCheck.step.${name}`), run })),
  ];
}
