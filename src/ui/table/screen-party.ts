import { followingOf } from "../../data/read.ts";
import type { Library } from "../../library/library.ts";
import { actorAt, type GameActor } from "../../platform/documents.ts";
import { signed, t } from "../../platform/i18n.ts";
import { houseRules } from "../../platform/settings.ts";
import { repertoire, requireCharacter } from "../../play/actors.ts";
import { latestSession, type Logged } from "../../play/gm/session-log.ts";
import { isAbsent } from "../../play/gm/session.ts";
import { ofType } from "../../rules/actors/items.ts";
import { statSum } from "../../rules/actors/state.ts";
import type { ActorRef } from "../../rules/actors/ref.ts";
import { armorSum } from "../../rules/harm/armor.ts";
import { improvementCost, mayImprove } from "../../rules/house.ts";
import { STATS } from "../../rules/stats.ts";
import { chipsView } from "../sheets/character/chips.ts";
import { amountText, sumText } from "../views/words.ts";
import { woundsView } from "./wounds.ts";

function followingView({ uuid, name }: ActorRef): object {
  const actor = actorAt(uuid);
  const { fortune, harm } = (actor && followingOf(actor)) ?? {};
  const { surplus = [], wants = [], boons = [], barter = 0 } = fortune ?? {};
  const details = [
    ...(barter ? [t("Gear.price", { amount: barter })] : []),
    ...surplus,
    ...boons,
    ...(wants.length ? [t("Screen.wants", { wants: wants.join(", ") })] : []),
    ...(harm?.value ? [t("Sol.harm", { amount: harm.value })] : []),
  ];
  return {
    uuid,
    name,
    tone: fortune ? { surplus: "full", mixed: "partial", want: "miss" }[fortune.state] : "",
    state: fortune && t(`Change.fortune-${fortune.state}`),
    details: details.join(" · "),
  };
}

function memberView(actor: GameActor, library: Library, session: Logged | undefined): object {
  const [character, known, rules] = [requireCharacter(actor), repertoire(actor, library), houseRules()];
  const { actorState } = known;
  const armor = armorSum(actorState);
  const kind = [...ofType(actorState.ownedItems, "race"), ...ofType(actorState.ownedItems, "theme")].map(
    ({ name }) => name,
  );
  const players = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  return {
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    kind: [...kind, ...players.map(({ name }) => name)].filter(Boolean).join(" · "),
    absent: isAbsent(actor, session),
    wounds: woundsView(actor),
    armor: { value: armor.value, hint: amountText(armor.parts) || t("Gear.noArmor") },
    xp: `${character.xp.value}/${improvementCost(character, rules)}`,
    due: mayImprove(character, rules),
    stats: STATS.map((stat) => {
      const { value, parts } = statSum(actorState, stat);
      const lit = character.stats[stat].highlighted && rules.wounds !== "hp";
      return { short: t(`Addend.${stat}`), value: signed(value), lit, hint: parts.length > 1 && sumText(parts) };
    }),
    ...chipsView({ character, known, library }),
    facts: character.facts,
    followings: known.commands.map(({ party }) => followingView(party)),
  };
}

/** A row is what its character knows of each column's. */
function hxGrid(party: GameActor[]): object[] {
  return party.map((actor) => ({
    name: actor.name,
    cells: party.map((other) => {
      const value = requireCharacter(actor).hx[other.id ?? ""]?.value ?? 0;
      return other === actor ? {} : { text: signed(value), warmth: Math.max(0, value) };
    }),
  }));
}

export function partyView(party: GameActor[], ticked: Set<string>, library: Library): object {
  const session = latestSession();
  return {
    members: party.map((actor) => ({ ...memberView(actor, library, session), ticked: ticked.has(actor.uuid) })),
    hx: party.length > 1 && hxGrid(party),
    strangers: party.length > 1 && party.some((actor) => !Object.keys(requireCharacter(actor).hx).length),
  };
}
