import { MODELS } from "../../data/models.ts";
import { cardOf, characterOf, docOf, refOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { allPacks } from "../../platform/any-document.ts";
import {
  type GameActor,
  type GameItem,
  isActor,
  isByLedger,
  type Message,
  newId,
  storedFlags,
  storedSystem,
  update,
} from "../../platform/documents.ts";
import { t, typeName } from "../../platform/i18n.ts";
import { syncStatuses } from "../../play/statuses.ts";
import { world } from "../../play/world.ts";
import { newCard } from "../../rules/cards/card.ts";
import { editCharacter, healthOf } from "../../rules/engine/actors.ts";
import { editCard, undo } from "../../rules/engine/cards/edit.ts";
import { postRecord } from "../../rules/engine/cards/post.ts";
import { stepValue } from "../../rules/engine/edit-actor.ts";
import { dealHarm } from "../../rules/engine/harm/harm.ts";
import { attempt } from "../../rules/engine/rolls/attempt.ts";
import { rollMove } from "../../rules/engine/rolls/roll.ts";
import { totalOfRoll } from "../../rules/rolls/total.ts";
import { phrase } from "../../rules/sum.ts";
import { isEqual, valueAt } from "../../util/paths.ts";
import { must, Refusal } from "../../util/refusal.ts";
import { DarkSolChatLog } from "../cards/log.ts";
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

/** A macro's write must take the ledger's entry with it, and the ledger's own writes are told by an option. */
async function writeDirectly(hero: GameActor): Promise<void> {
  const log = (): string => JSON.stringify(storedFlags(hero));
  const [before, barter] = [log(), made(characterOf(hero)).barter + 1];
  await update(hero, { "system.barter": barter });
  expect("_preUpdate", log() !== before && characterOf(hero)?.barter, barter);

  let marked = false;
  const hook = Hooks.on("updateActor", (actor, _changes, options) => {
    if (actor === hero) marked ||= isByLedger(options);
  });
  await stepValue(world, hero.uuid, "barter", () => 1).finally(() => Hooks.off("updateActor", hook));
  expect("options", marked, true);
}

/** A blow's harm roll is stored in a field like this one, which goes between null and an object. */
async function fillNullable(card: Message, hero: GameActor): Promise<void> {
  const path = `blows.${made(Object.keys(made(cardOf(card)).blows)[0])}.leader`;
  for (const value of [refOf(hero), null]) {
    await update(card, { [`system.${path}`]: value });
    expect(path, isEqual(valueAt(storedSystem(card), path), value), true);
  }
}

/** Cards rely on `logged` being set before they are drawn, and on a change being drawn by our chat log. */
async function redrawInLog(hero: GameActor): Promise<void> {
  expect("ui.chat", ui.chat instanceof DarkSolChatLog, true);
  const logged = new Map<unknown, boolean>();
  const hook = Hooks.on("renderChatMessageHTML", (message) => {
    if (!logged.has(message)) logged.set(message, message.logged);
  });
  const log = ui.chat as DarkSolChatLog;
  const [updateMessage, updated] = [log.updateMessage.bind(log), new Set<Message>()];
  try {
    const card = posted(await postRecord(world, refOf(hero), phrase("modifier"), []));
    while (!logged.has(card) && game.messages.has(card.id ?? "")) await new Promise((done) => setTimeout(done, 50));
    expect("logged", logged.get(card), true);
    log.updateMessage = (message, options): Promise<void> => {
      updated.add(message);
      return updateMessage(message, options);
    };
    await update(card, { flavor: t("SelfCheck.title") });
    expect("updateMessage", updated.has(card), true);
  } finally {
    Hooks.off("renderChatMessageHTML", hook);
    Reflect.deleteProperty(log, "updateMessage");
  }
}

/** Our defaults for a token give way to what its creator stated, and to nothing that Foundry filled in. */
async function checkDefaults(): Promise<void> {
  const { HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const data = { type: "gang", prototypeToken: { disposition: HOSTILE } };
  const { prototypeToken } = await createTemporary("Actor", typeName("Actor", "gang"), data);
  expect("prototypeToken.actorLink", prototypeToken.actorLink, true);
  expect("prototypeToken.disposition", prototypeToken.disposition, HOSTILE);
}

/** As the migration of a gift does. */
async function changeType(hero: GameActor): Promise<void> {
  const card = posted(await postRecord(world, refOf(hero), phrase("modifier"), []));
  const { type, ...system } = newCard("gift", { from: refOf(hero), to: refOf(hero), undone: true });
  await update(card, { type, system }, { diff: false, recursive: false });
  expect("type", cardOf(card)?.type, type);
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
    nullable: () => fillNullable(made(harm), hero()),
    undo: async () => {
      await undo(world, made(harm?.id));
      expect("health", healthOf(world, docOf(hero())), "unharmed");
    },
    key: () => deleteKey(hero()),
    direct: () => writeDirectly(hero()),
    log: () => redrawInLog(hero()),
    type: () => changeType(hero()),
    defaults: checkDefaults,
    status: () => showStatus(hero()),
    token: () => hurtToken(made(actors.npc)),
  };
  return [
    { label: t("SelfCheck.step.packs"), run: readPacks },
    ...sheets,
    ...Object.entries(play).map(([name, run]) => ({ label: t(`SelfCheck.step.${name}`), run })),
  ];
}
