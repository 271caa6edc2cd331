import { activeEffectsOn, type GameActor, type GameEffect, type GameItem } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { must } from "../../util/refusal.ts";
import { type Control, type Handlers, runAction } from "../kit/controls.ts";
import { openDocument } from "../kit/open.ts";
import { confirm } from "../kit/prompt.ts";

interface Sheet {
  readonly document: GameActor | GameItem;
  readonly isEditable: boolean;
}

function effectAt({ document }: Sheet, control: Control): GameEffect {
  return must(
    activeEffectsOn(document).find(({ uuid }) => uuid === control.data("key")),
    "entryGone",
  );
}

export const EFFECT_HANDLERS: Handlers<Sheet> = {
  switchEffect: (sheet, control) => effectAt(sheet, control).update({ disabled: control.pressed }),
  editEffect: (sheet, control) => openDocument(effectAt(sheet, control).uuid),
  deleteEffect: async (sheet, control) => {
    const { name } = effectAt(sheet, control);
    if (await confirm(t("Sheet.removeTitle", { name }), t("ActiveEffect.removeText", { name }), t("Sheet.remove")))
      await effectAt(sheet, control).delete();
  },
};

async function addEffect({ document: parent }: Sheet): Promise<void> {
  const data = { name: t("ActiveEffect.new"), img: icon("eclipse") };
  await ActiveEffect.implementation.create(data, { parent, renderSheet: true });
}

/** A sheet's options for the entry of its window's menu that adds an effect, and opens Foundry's editor for it. */
export const ADD_EFFECT = {
  actions: {
    addEffect(this: Sheet): void {
      runAction(() => addEffect(this));
    },
  },
  control: {
    action: "addEffect",
    icon: "fa-solid fa-bolt",
    label: "DARKSOL.ActiveEffect.add",
    visible(this: Sheet): boolean {
      return this.isEditable && this.document.type !== "threat";
    },
  },
};
