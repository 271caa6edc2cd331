import { decodeChanges } from "../../data/changes.ts";
import { promptForm } from "../apps/prompts.ts";
import { formGroup, h, select } from "../core/dom.ts";
import { configOf, game, getDocumentClass, ui } from "../core/state.ts";
import type { Document } from "../documents/document.ts";
import { CompendiumCollection } from "../documents/pack.ts";

export async function promptCreation(type: string): Promise<void> {
  const kinds = (game.documentTypes[type] ?? []).filter((kind) => kind !== "base");
  const choices = kinds.map((kind): [string, string] => [
    kind,
    game.i18n.localize(configOf(type).typeLabels[kind] ?? kind),
  ]);
  const name = formGroup("Name", h("input", { type: "text", name: "name", autofocus: true }));
  const answer = await promptForm(`Create ${type}`, `Create ${type}`, [
    name,
    formGroup("Type", select({ name: "type" }, choices)),
  ]);
  if (answer)
    await getDocumentClass(type).create(
      { ...answer, name: answer.name?.trim() || `New ${type}` },
      { renderSheet: true },
    );
}

export async function promptCompendium(): Promise<void> {
  const types = ["Item", "Actor", "JournalEntry", "RollTable", "Macro"].map((type): [string, string] => [type, type]);
  const label = formGroup("Name", h("input", { type: "text", name: "label", autofocus: true, required: true }));
  const answer = await promptForm("Create Compendium", "Create Compendium", [
    label,
    formGroup("Type", select({ name: "type" }, types)),
  ]);
  if (answer)
    await CompendiumCollection.createCompendium(answer).catch((error: Error) => ui.notifications.error(error));
}

export async function promptOwnership(target: Document): Promise<void> {
  const levels = ["None", "Limited", "Observer", "Owner"].map((label, level): [string, string] => [
    String(level),
    label,
  ]);
  const row = (name: string, label: string, extra: [string, string][]): HTMLElement =>
    formGroup(label, select({ name }, [...extra, ...levels], String(target.ownership?.[name] ?? "")));
  const players = game.users.players.map(({ id, name }) => row(id, name, [["", "Default"]]));
  const answer = await promptForm(`Ownership: ${target.name}`, "Save", [row("default", "All players", []), ...players]);
  if (!answer) return;
  const chosen = Object.entries({ ...target.ownership, ...answer }).filter(([, level]) => level !== "");
  await target.update(
    decodeChanges({ "==ownership": Object.fromEntries(chosen.map(([id, level]) => [id, Number(level)])) }),
  );
}

export async function promptCharacter(): Promise<void> {
  const owned = game.actors.filter(({ isOwner }) => isOwner).map(({ id, name }): [string, string] => [id, name]);
  const choice = select({ name: "character" }, [["", "None"], ...owned], game.user.character?.id);
  const answer = await promptForm(game.user.name, "Save", [formGroup("Character", choice)]);
  if (answer) await game.user.update({ character: answer.character || null });
}
