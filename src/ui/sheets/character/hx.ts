import { characterOf } from "../../../data/read.ts";
import type { GameActor } from "../../../platform/documents.ts";
import { signed } from "../../../platform/i18n.ts";
import { houseRules } from "../../../platform/settings.ts";
import { partyActors } from "../../../play/actors.ts";
import { world } from "../../../play/world.ts";
import { ofType } from "../../../rules/content/items.ts";
import { changeHx, markHxSpecial, setHx } from "../../../rules/engine/characters/hx.ts";
import { HX_MAX, HX_MIN } from "../../../rules/hx.ts";
import { dataOf } from "../../kit/act.ts";
import { requireActor } from "../../prompts/whom.ts";
import type { SheetPart } from "./tab.ts";

const RANGE = Array.from({ length: HX_MAX - HX_MIN + 1 }, (_, i) => HX_MAX - i);
const otherAt = (control: HTMLElement): GameActor => requireActor(dataOf(control, "key"));

export const HX: SheetPart = {
  id: "hx",
  context: ({ actor, character, known }) => ({
    mayLose: houseRules().hxResetsLow,
    special: ofType(known.state.items, "theme")[0]?.hxSpecial,
    others: partyActors()
      .filter((other) => other.id !== actor.id)
      .map((other) => ({
        uuid: other.uuid,
        name: other.name,
        img: other.img,
        theirs: signed(characterOf(other)?.hx[actor.id ?? ""]?.value ?? 0),
        values: RANGE.map((value) => ({
          value,
          label: signed(value),
          chosen: value === (character.hx[other.id ?? ""]?.value ?? 0),
        })),
      })),
  }),
  handlers: {
    setHx: (sheet, control) =>
      setHx(world, sheet.document.uuid, otherAt(control).id ?? "", Number((control as HTMLSelectElement).value)),
    gainHx: (sheet, control) => changeHx(world, sheet.document.uuid, otherAt(control).uuid, 1),
    loseHx: (sheet, control) => changeHx(world, sheet.document.uuid, otherAt(control).uuid, -1),
    hxSpecial: (sheet, control) => markHxSpecial(world, sheet.document.uuid, otherAt(control).uuid),
  },
};
