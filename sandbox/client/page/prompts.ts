import { decodeChanges } from "../../data/changes.ts";
import type { Data } from "../../data/objects.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { request } from "../connection.ts";
import type { Document } from "../documents/document.ts";
import { CompendiumCollection } from "../documents/pack.ts";
import { type Child, closest, formGroup, h, select } from "../dom.ts";
import { configOf, game, getDocumentClass, ui } from "../state.ts";

async function ask(
  title: string,
  label: string,
  children: Child[],
  config: Data = {},
): Promise<Record<string, string> | null> {
  const answer = await DialogV2.input({
    window: { title },
    content: h("div", {}, ...children),
    ok: { label },
    ...config,
  });
  return answer as Record<string, string> | null;
}

export async function confirmDeletion(name: string): Promise<boolean> {
  const content = h("div", {}, h("p", {}, `Delete ${name}? This cannot be undone.`));
  return (await DialogV2.confirm({ window: { title: "Delete" }, content })) === true;
}

export async function promptCreation(type: string): Promise<void> {
  const kinds = (game.documentTypes[type] ?? []).filter((kind) => kind !== "base");
  const choices = kinds.map((kind): [string, string] => [
    kind,
    game.i18n.localize(configOf(type).typeLabels[kind] ?? kind),
  ]);
  const name = formGroup("Name", h("input", { type: "text", name: "name", autofocus: true }));
  const answer = await ask(`Create ${type}`, `Create ${type}`, [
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
  const answer = await ask("Create Compendium", "Create Compendium", [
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
  const answer = await ask(`Ownership: ${target.name}`, "Save", [row("default", "All players", []), ...players]);
  if (!answer) return;
  const chosen = Object.entries({ ...target.ownership, ...answer }).filter(([, level]) => level !== "");
  await target.update(
    decodeChanges({ "==ownership": Object.fromEntries(chosen.map(([id, level]) => [id, Number(level)])) }),
  );
}

export async function promptCharacter(): Promise<void> {
  const owned = game.actors.filter(({ isOwner }) => isOwner).map(({ id, name }): [string, string] => [id, name]);
  const choice = select({ name: "character" }, [["", "None"], ...owned], game.user.character?.id);
  const answer = await ask(game.user.name, "Save", [formGroup("Character", choice)]);
  if (answer) await game.user.update({ character: answer.character || null });
}

export async function pickImage(current: string): Promise<string | undefined> {
  const paths = await request<string[]>({ kind: "images" });
  const tiles = paths.map((path) =>
    h("button", { type: "button", value: path, "aria-label": path }, h("img", { src: path, alt: "", loading: "lazy" })),
  );
  const render = (_event: Event, { element }: DialogV2): void =>
    element.querySelector(".image-picker")?.addEventListener("click", (event) => {
      const [tile, input] = [closest(event, "button"), element.querySelector("input")];
      if (tile && input) input.value = tile.getAttribute("value") ?? "";
    });
  const path = formGroup("Path", h("input", { type: "text", name: "file", value: current }));
  return (
    await ask("Choose an image", "Select", [h("div.image-picker", {}, ...tiles), path], {
      render,
      position: { width: 520 },
    })
  )?.file;
}
