/** How often each action is drawn. Those from `pick` on press a control on a card. */
export const ACTIONS = {
  roll: 20,
  helpByApi: 4,
  harm: 6,
  heal: 7,
  hx: 4,
  undo: 4,
  give: 4,
  bar: 5,
  macro: 3,
  pick: 12,
  help: 5,
  spend: 6,
  accept: 9,
  wound: 6,
  revise: 3,
  apply: 7,
  undoClick: 3,
  decline: 1,
};

export type Action = keyof typeof ACTIONS;

export interface Result {
  /** False if this user had nothing of the kind to press. */
  taken: boolean;
  /** The card that a call gave back, or why it was rejected. */
  card?: string;
  refusal?: string;
}

/** Runs in a page. `draws` are numbers from 0 to 1, which make its choices and then its dice. */
export async function take({ action, draws }: { action: Action; draws: number[] }): Promise<Result> {
  let drawn = 0;
  const draw = () => draws[drawn++ % draws.length];
  const oneOf = (list) => list[Math.floor(draw() * list.length)];
  // Most attention goes to the newest few, which is what makes users collide.
  const lately = (list) => list.at(-1 - Math.floor(draw() ** 3 * list.length));
  const until = async (find) => {
    for (let i = 0; i < 200 && !find(); i++) await new Promise((done) => setTimeout(done, 10));
    return find();
  };
  CONFIG.Dice.randomUniform = draw;

  const { api } = game.system;
  const party = game.actors.filter(({ type }) => type === "character");
  const me = oneOf(party.filter(({ isOwner }) => isOwner));
  const other = oneOf(party.filter((actor) => actor !== me));
  const anyone = oneOf([...party, ...game.scenes.current.tokens.map(({ actor }) => actor)]);
  const card = lately(game.messages.filter(({ visible }) => visible));

  const press = async (...names) => {
    const selector = names.map((name) => `[data-action=${name}]:enabled, [data-change=${name}]:enabled`).join();
    const cards = game.messages.contents;
    let control;
    for (const message of cards
      .slice(0, cards.indexOf(card) + 1)
      .slice(-6)
      .toReversed()) {
      await look(message);
      control = oneOf([
        ...(document.querySelector(`[data-message-id="${message.id}"]`)?.querySelectorAll(selector) ?? []),
      ]);
      if (control) break;
    }
    if (!control) return false;
    if (control.matches("select, input[type=text], input[type=number]")) {
      control.value = control.options ? oneOf([...control.options]).value : oneOf([0, 1, 2]);
      return control.dispatchEvent(new Event("change", { bubbles: true }));
    }
    const twice = control.dataset.action && draw() < 0.25;
    for (const detail of twice ? [1, 2] : [1])
      control.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
    return true;
  };

  const give = async () => {
    const sheet = await me.sheet.render({ force: true });
    const item = oneOf(me.items.filter(({ name }) => name.startsWith("Bead")));
    sheet.element.querySelector("[data-action=tab][data-tab=gear]").click();
    const control = (name) => sheet.element.querySelector(`[data-item-id="${item.id}"] [data-action=${name}]`);
    if (item && !control("give")) control("expand")?.click();
    const button = item && (await until(() => control("give")));
    button?.click();
    const form = button && (await until(() => document.querySelector(".ds-prompt:has([name=barter], [name=items])")));
    await sheet.close({ animate: false });
    if (!form) return false;
    form.elements.target.value = other.uuid;
    if (form.elements.barter) form.elements.barter.value = oneOf([0, 1]);
    if (form.elements[item.id]) form.elements[item.id].value = oneOf([1, item.system.quantity]);
    form.requestSubmit();
    form.requestSubmit();
    return true;
  };

  const roll = async () => {
    const common = ["go-into-combat", "go-into-combat", "threaten-violence", "read-a-person", "seduce-or-coerce"];
    const more = ["read-a-charged-situation", "test-your-courage", "act-stealthily", "open-your-psyche", "str"];
    const move = oneOf([...common, ...more, ...me.itemTypes.move.map(({ system }) => system.slug)]);
    const mode = draw() < 0.1 ? oneOf(["gm", "blind"]) : "public";
    if (game.release.generation > 13) await game.settings.set("core", "messageMode", mode);
    else await game.settings.set("core", "rollMode", `${mode}roll`);
    return api.roll(me, move, { target: anyone === me ? other : anyone });
  };

  // A prompt that a control has opened is answered with its defaults, or given up if it has been refused.
  for (const form of document.querySelectorAll<HTMLFormElement>(".ds-prompt")) {
    if (form.querySelector(".ds-problem")) form.querySelector<HTMLElement>("[data-action=close]")?.click();
    else form.requestSubmit();
  }

  try {
    const result = await {
      roll,
      give,
      helpByApi: () => !!card && api[oneOf(["help", "interfere"])](me, card),
      harm: () => api.harm(anyone, { amount: oneOf([1, 2, 3]), source: me, tags: oneOf([[], [], ["ap"], ["s-harm"]]) }),
      heal: () => api.heal(anyone, { amount: oneOf([1, 2, 3]), source: me, stabilize: draw() < 0.2 }),
      hx: () => api.changeHx(me, other, oneOf([1, 1, 2, -1])),
      undo: () => !!card && api.undo(card),
      bar: () => (game.user.isGM ? anyone : me).modifyTokenAttribute("harm", oneOf([1, -1]), true).then(() => null),
      macro: () => me.update({ "system.barter": oneOf([4, 9]) }).then(() => null),
      decline: () => press("decline"),
      pick: () => press("tick", "pick", "unpick"),
      help: () => press("help", "interfere", "task"),
      spend: () => press("spend", "guard"),
      accept: () => press("accept"),
      wound: async () => (await press("debility")) || press("retract", "spare", "foeHarm", "adjustHarm", "cover"),
      revise: () => press("strike", "modify", "retract", "spare", "foeHarm", "adjustHarm", "cover"),
      apply: () => press("apply"),
      undoClick: () => press("undo"),
    }[action]();
    return { taken: result !== false, card: result?.id };
  } catch (error) {
    return { taken: true, refusal: error.message };
  }
}
