import { characterOf } from "../../../data/read.ts";
import type { GameActor } from "../../../platform/documents.ts";
import { signed } from "../../../platform/i18n.ts";
import { houseRules } from "../../../platform/settings.ts";
import { theParty } from "../../../play/actors.ts";
import { changeHx, markHxSpecial, setHx } from "../../../play/characters/hx.ts";
import { ofType } from "../../../rules/actors/items.ts";
import { HX_MAX, HX_MIN } from "../../../rules/actors/character.ts";
import { dataOf } from "../../kit/act.ts";
import { requireActor } from "../../prompts/whom.ts";
import type { SheetPart } from "./tab.ts";

const RANGE = Array.from({ length: HX_MAX - HX_MIN + 1 }, (_, i) => HX_MAX - i);
const otherAt = (control: HTMLElement): GameActor => requireActor(dataOf(control, "key"));

export const HX: SheetPart = {
  id: "hx",
  context: ({ actor, character, known }) => ({
    mayLose: houseRules().hxResetsLow,
    special: ofType(known.actorState.ownedItems, "theme")[0]?.hxSpecial,
    others: theParty()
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
      setHx(sheet.document, otherAt(control).id ?? "", Number((control as HTMLSelectElement).value)),
    gainHx: (sheet, control) => changeHx(sheet.document, otherAt(control), 1),
    loseHx: (sheet, control) => changeHx(sheet.document, otherAt(control), -1),
    hxSpecial: (sheet, control) => markHxSpecial(sheet.document, otherAt(control)),
  },
};
