import { docOf } from "../../../data/read.ts";
import { update } from "../../../platform/documents.ts";
import { listed, t } from "../../../platform/i18n.ts";
import { world } from "../../../play/world.ts";
import { stillToChoose } from "../../../rules/advancement/by-hand.ts";
import { chartersOf } from "../../../rules/engine/characters/context.ts";
import { openClaim, openCreation, openHxRound } from "../../creation/register.ts";
import { isReadyToImprove } from "./improvement.ts";
import type { Reading, SheetPart } from "./tab.ts";

/** Each action is a handler below, labelled "Guide.<action>". The first is the likely one. */
interface Banner {
  text: string;
  actions: string[];
}

function unfinished({ actor, character, known, library }: Reading): Banner | undefined {
  if (character.made || Object.keys(character.improvements).length) return undefined;

  const items = known.state.items;
  if (!items.length) return { text: t("Guide.empty"), actions: ["create", "dismissGuide"] };
  const open = stillToChoose(character, items, chartersOf(world, docOf(actor)), library);
  const names = open.map(({ term, label, amount }) =>
    t(`Guide.open.${term}${amount > 1 ? "Several" : ""}`, { name: label, count: amount }),
  );
  return open.length
    ? { text: t("Guide.unfinished", { names: listed(names) }), actions: ["complete", "dismissGuide"] }
    : undefined;
}

function bannerFor(reading: Reading): Banner | undefined {
  const { actor, character, sheet } = reading;
  const { status } = character;
  const details = { name: actor.name };
  if (status === "spare") return { text: t("Guide.spare", details), actions: ["claim"] };
  if (!sheet.isEditable || actor.pack) return undefined;
  if (status !== "play") return { text: t(`Guide.${status}`, details), actions: ["createNext", "claimNext"] };
  if (world.state("hxRound").cast.includes(actor.id ?? ""))
    return { text: t("Guide.hxRound"), actions: ["joinHxRound"] };
  const ready = isReadyToImprove(reading) ? { text: t("Guide.improvement"), actions: ["showImprovements"] } : undefined;
  return unfinished(reading) ?? ready;
}

export const GUIDE: SheetPart = {
  id: "guide",
  context: (reading) => {
    const banner = bannerFor(reading);
    return { text: banner?.text, actions: banner?.actions.map((action) => ({ action, label: t(`Guide.${action}`) })) };
  },
  handlers: {
    create: (sheet) => openCreation(sheet.document),
    complete: (sheet) => openCreation(sheet.document),
    dismissGuide: (sheet) => update(sheet.document, { system: { made: true } }),
    createNext: () => openCreation(),
    claimNext: () => openClaim(),
    joinHxRound: () => openHxRound(),
    showImprovements: (sheet) => sheet.changeTab("improvement", "primary"),
    claim: async (sheet) => {
      const claimed = await (await import("../../creation/claim-window.ts")).claim(sheet.document);
      if (claimed && sheet.document.pack) await sheet.close();
    },
  },
};
