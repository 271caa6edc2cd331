import { docOf, followingOf } from "../../data/read.ts";
import { actorAt, type GameActor } from "../../platform/documents.ts";
import { signed, t } from "../../platform/i18n.ts";
import { houseRules } from "../../platform/settings.ts";
import { world } from "../../play/world.ts";
import { statSum } from "../../rules/actors/state.ts";
import { improvementCost, mayImprove } from "../../rules/advancement/improvements.ts";
import { ofType } from "../../rules/content/items.ts";
import type { Library } from "../../rules/content/library.ts";
import { repertoireOf, requireCharacter } from "../../rules/engine/actors.ts";
import { latestSession, type LoggedSession } from "../../rules/engine/gm/session-log.ts";
import { isAbsent } from "../../rules/engine/gm/session.ts";
import { armorSum } from "../../rules/harm/armor.ts";
import type { ActorRef } from "../../rules/ref.ts";
import { STATS } from "../../rules/stats.ts";
import { woundRules } from "../../rules/wounds/wounds.ts";
import { chipsView } from "../sheets/character/chips.ts";
import { amountText, sumText } from "../views/words.ts";
import { woundsView } from "../views/wounds.ts";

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

function memberView(actor: GameActor, library: Library, session: LoggedSession | undefined): object {
  const [character, known, rules] = [
    requireCharacter(docOf(actor)),
    repertoireOf(world, docOf(actor), library),
    houseRules(),
  ];
  const { state } = known;
  const armor = armorSum(state);
  const kind = [...ofType(state.items, "race"), ...ofType(state.items, "theme")].map(({ name }) => name);
  const players = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  return {
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    kind: [...kind, ...players.map(({ name }) => name)].filter(Boolean).join(" · "),
    absent: isAbsent(session, actor),
    wounds: woundsView(docOf(actor)),
    armor: { value: armor.value, hint: amountText(armor.parts) || t("Gear.noArmor") },
    xp: `${character.xp.value}/${improvementCost(character, rules)}`,
    due: mayImprove(character, rules),
    stats: STATS.map((stat) => {
      const { value, parts } = statSum(state, stat);
      const lit = character.stats[stat].highlighted && woundRules(rules).highlights;
      return { short: t(`Addend.${stat}`), value: signed(value), lit, hint: parts.length > 1 && sumText(parts) };
    }),
    ...chipsView({ character, known, library }),
    facts: character.facts,
    followings: known.followings.map(({ ref }) => followingView(ref)),
  };
}

/** A row is what its character knows of each column's. */
function hxGrid(party: GameActor[]): object[] {
  return party.map((actor) => ({
    name: actor.name,
    cells: party.map((other) => {
      const value = requireCharacter(docOf(actor)).hx[other.id ?? ""]?.value ?? 0;
      return other === actor ? {} : { text: signed(value), warmth: Math.max(0, value) };
    }),
  }));
}

export function partyView(party: GameActor[], ticked: Set<string>, library: Library): object {
  const session = latestSession(world);
  return {
    members: party.map((actor) => ({ ...memberView(actor, library, session), ticked: ticked.has(actor.uuid) })),
    hx: party.length > 1 && hxGrid(party),
    strangers: party.length > 1 && party.some((actor) => !Object.keys(requireCharacter(docOf(actor)).hx).length),
  };
}
