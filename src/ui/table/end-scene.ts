import { loadLibrary, type Library } from "../../library/library.ts";
import { actorAt, type GameActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { repertoire, requireCharacter, theParty } from "../../play/actors.ts";
import { endScene } from "../../play/gm/scene.ts";
import { hasWord, wordsOn } from "../../rules/conditions.ts";
import { Refusal } from "../../util/refusal.ts";
import { lasting, type Passing } from "../../rules/gm/expiry.ts";
import { type Choice, prompt } from "../prompts/prompt.ts";
import { modifierScope, modifierSize, poolName } from "../views/words.ts";

type Line = Choice & { kind: keyof Passing; id: string; ticked: boolean };

function linesFor(actor: GameActor, library: Library): Line[] {
  const character = requireCharacter(actor);
  const brief = lasting(character, "scene");
  const line = (kind: keyof Passing, id: string, label: string, hint: string, ticked = true): Line => ({
    value: `${kind}:${id}`,
    kind,
    id,
    label,
    hint,
    ticked,
  });
  // A fact that the next session's opening asks about is meant to outlast the scene.
  const enduring = repertoire(actor, library)
    .moves.filter(({ move }) => move.occasion === "session-start")
    .flatMap(({ move }) => [...move.rolls, ...move.outcomes].flatMap(({ when }) => wordsOn("fact", when)));
  const moveName = (slug: string): string => library.findMove(slug)?.name ?? slug;
  return [
    ...brief.facts.map((fact) => line("facts", fact, fact, t("Scene.fact"), !hasWord(enduring, fact))),
    ...Object.entries(character.hold)
      .filter(([id]) => brief.hold.includes(id))
      .map(([id, pool]) =>
        line(
          "hold",
          id,
          poolName(pool),
          t(`Hold.${pool.holder === "gm" ? "gmChip" : "chip"}`, { amount: pool.amount }),
        ),
      ),
    ...Object.entries(character.modifiers)
      .filter(([id]) => brief.modifiers.includes(id))
      .map(([id, held]) => line("modifiers", id, modifierScope(held, moveName), modifierSize(held))),
  ];
}

export async function promptEndScene(): Promise<unknown> {
  const library = await loadLibrary();
  const cast = theParty()
    .map((actor) => ({ actor, name: actor.id ?? "", lines: linesFor(actor, library) }))
    .filter(({ lines }) => lines.length);
  if (!cast.length) throw new Refusal("sceneLeavesNothing");
  return prompt({
    title: t("Scene.end"),
    text: t("Scene.text"),
    confirm: t("Scene.confirm"),
    fields: () =>
      cast.map(({ actor, name, lines }) => ({
        type: "checks",
        name,
        label: actor.name,
        value: lines.filter(({ ticked }) => ticked).map(({ value }) => value),
        choices: lines,
      })),
    submit: (answers) =>
      endScene(
        cast
          .filter(({ actor }) => actorAt(actor.uuid))
          .map(({ actor, name, lines }) => {
            const ticked = (wanted: keyof Passing): string[] =>
              lines
                .filter(({ kind, value }) => kind === wanted && answers.list(name)?.includes(value))
                .map((l) => l.id);
            return { actor, passing: { hold: ticked("hold"), modifiers: ticked("modifiers"), facts: ticked("facts") } };
          }),
      ),
  });
}
