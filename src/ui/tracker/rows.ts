import { type Fight, type Fighter, fighterName } from "../../data/fighters.ts";
import { characterOf, docOf } from "../../data/read.ts";
import { t } from "../../platform/i18n.ts";
import { momentsIn } from "../../play/fight.ts";
import { isStanding } from "../../play/targets.ts";
import { knownOf } from "../../play/visibility.ts";
import { leastSeen } from "../../rules/gm/spotlight.ts";
import { type Maybe, render } from "../kit/templates.ts";
import { type WoundsView, woundsView } from "../views/wounds.ts";

/* What we add to the rows that Foundry has drawn. */

interface FighterView {
  name: string;
  isGM: boolean;
  pc: boolean;
  hidden: boolean;
  standing: boolean;
  moments: number;
  wounds: Maybe<WoundsView>;
}

export const isOfTheParty = (fighter?: Fighter): boolean => !!fighter?.actor && !!characterOf(fighter.actor);

function fighterView(fighter: Fighter, moments: number): FighterView {
  const { actor, hidden } = fighter;
  return {
    name: fighterName(fighter),
    isGM: game.user.isGM,
    pc: isOfTheParty(fighter),
    hidden,
    standing: !!actor && isStanding(actor),
    moments,
    wounds: actor && knownOf(actor).wounds && woundsView(docOf(actor)),
  };
}

/** Each addition goes beside the part of Foundry's row that it belongs with or, if a module has removed that, at the end. */
function addTo(row: HTMLElement, markup: string): void {
  const ours = document.createRange().createContextualFragment(markup);
  const slot = (name: string): Element[] => [...ours.querySelectorAll(`[data-slot=${name}]`)];
  const contents = (name: string): Element[] => slot(name).flatMap(({ children }) => [...children]);
  const put = (selector: string, how: "after" | "prepend" | "replaceChildren", elements: Element[]): void => {
    const place = row.querySelector(selector);
    if (place) place[how](...elements);
    else row.append(...elements);
  };
  put(".token-name .name", "after", slot("details"));
  put(".combatant-controls", "prepend", contents("tools"));
  put(".token-initiative", "replaceChildren", contents("wounds"));
}

/**
 * The name opens the sheet, for those without a mouse. Someone with no token cannot be panned to, and their picture can
 * be dragged to a scene.
 */
function addGestures(row: HTMLElement, { actor, token }: Fighter): void {
  const [name, picture] = [row.querySelector<HTMLElement>(".name"), row.querySelector<HTMLElement>(".token-image")];
  if (name && actor?.visible)
    Object.assign(Object.assign(name, { role: "button", tabIndex: 0 }).dataset, { action: "sheet" });
  if (!token) row.querySelector("[data-action=panToCombatant]")?.remove();
  if (!picture || !actor || token || !game.user.isGM) return;
  picture.draggable = true;
  picture.addEventListener("dragstart", ({ dataTransfer }) =>
    dataTransfer?.setData("text/plain", JSON.stringify(actor.toDragData())),
  );
}

function sideHeading(pc: boolean): HTMLElement {
  const textContent = t(pc ? "Target.party" : "Fight.others");
  return Object.assign(document.createElement("li"), { className: "ds-label ds-side", textContent });
}

/** Adds wounds, the spotlight and the GM's tools to each row, and a heading to each side. */
export async function extendRows(list: HTMLElement, fight: Fight): Promise<void> {
  const moments = momentsIn(fight);
  const rows = [...list.querySelectorAll<HTMLElement>("[data-combatant-id]")].flatMap((element) => {
    const fighter = fight.combatants.get(element.dataset.combatantId ?? "");
    return fighter ? { element, fighter, ...fighterView(fighter, moments(fighter)) } : [];
  });
  const leastLit = leastSeen(rows.filter(({ pc, standing }) => pc && standing));
  await Promise.all(
    rows.map(async (row, i) => {
      const { element, fighter, ...view } = row;
      const overlooked = leastLit.includes(row);
      element.dataset.key = fighter.id ?? "";
      element.classList.add("ds-fighter");
      element.classList.toggle("ds-overlooked", overlooked);
      if (view.pc !== rows[i - 1]?.pc) element.before(sideHeading(view.pc));
      addGestures(element, fighter);
      addTo(element, await render("tracker/row", { ...view, overlooked }));
    }),
  );
}
