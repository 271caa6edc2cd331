import { applyVisibility } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { defineSetting } from "../../platform/settings.ts";
import { icon, SYSTEM_ID } from "../../platform/system.ts";
import { flag } from "../../rules/shape.ts";
import { stableId } from "../../rules/slug.ts";
import { act } from "../act.ts";
import { render } from "../templates.ts";

const GREETED = defineSetting("greeted", flag());
const ID = stableId(SYSTEM_ID, "greeting");

/** A whisper, so that its buttons are still there after the first has been used. */
async function greet(): Promise<void> {
  if (!game.users.activeGM?.isSelf || GREETED.get()) return;
  const content = await render("table/greeting", { name: t("Greeting.title"), img: icon("sun") });
  const data = { _id: ID, content, speaker: { alias: game.system.title } };
  applyVisibility(data, "gm");
  if (!game.messages.has(ID)) await ChatMessage.implementation.create(data, { keepId: true });
  await GREETED.set(true);
}

export function registerGreeting(): void {
  GREETED.register();
  Hooks.once("ready", () => void act(greet));
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (message.id === ID) element.classList.add(SYSTEM_ID, "ds-message");
  });
}
