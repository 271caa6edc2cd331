import { SYSTEM_ID } from "../../platform/system.ts";
import { world } from "../../play/world.ts";
import { requireGm } from "../../rules/engine/actors.ts";
import { Refusal } from "../../util/refusal.ts";
import { openClaim, openCreation, openHxRound } from "../creation/register.ts";
import { promptHarm } from "../prompts/harm.ts";
import { requireActor } from "../prompts/whom.ts";
import { openLinked } from "../views/item.ts";
import { harmInline, rollInline } from "./inline.ts";
import { openSheet } from "./show.ts";

interface Use {
  terms: string;
  label: string;
  shift: boolean;
}

const MANUAL = "Manual";

/** Opens the entry of this name, or the only one. Failing that, the compendium itself. */
async function openFromPack(name: string, entryName?: string): Promise<unknown> {
  const pack = game.packs.get(`${SYSTEM_ID}.${name}`);
  if (!pack?.visible) throw new Refusal("noPack", { name });
  const entries = [...(await pack.getIndex())] as { name?: string; uuid: string }[];
  const entry = entries.find((listed) => listed.name === entryName) ?? (entries.length === 1 ? entries[0] : undefined);
  return entry ? openLinked(entry.uuid) : pack.render(true);
}

/** Opens the journal that an adventure has brought for the GM alone. */
async function openNotes(uuid: string): Promise<void> {
  const adventure = (await fromUuid(uuid)) as Adventure.Implementation | null;
  const imported = adventure?.toObject().journal.flatMap(({ _id }) => game.journal.get(_id ?? "") ?? []);
  const notes = imported?.find(({ ownership }) => !ownership.default);
  if (notes) await openLinked(notes.uuid);
}

const FOR_ALL: Record<string, (use: Use) => Promise<unknown>> = {
  move: ({ terms, shift }) => rollInline(terms, shift),
  harm: ({ terms, label }) => harmInline(terms, label),
  manual: () => openFromPack("guides", MANUAL),
  create: () => openCreation(),
  claim: () => openClaim(),
};

const FOR_GM: typeof FOR_ALL = {
  screen: async ({ terms }) => (await import("./screen.ts")).openScreen(terms),
  adventure: () => openFromPack("adventure"),
  notes: ({ terms }) => openNotes(terms),
  guide: () => openFromPack("gm-guides"),
  pack: ({ terms }) => openFromPack(terms),
  hx: () => openHxRound(),
  hurt: ({ terms }) => promptHarm([requireActor(terms)]),
  sheet: ({ terms }) => openSheet(requireActor(terms)),
};

export async function run(command: string, use: Use): Promise<void> {
  const commands = Object.hasOwn(FOR_ALL, command) ? FOR_ALL : FOR_GM;
  if (commands === FOR_GM) requireGm(world);
  if (Object.hasOwn(commands, command)) await commands[command]?.(use);
}
