import { api } from "./api/api.ts";
import { MODELS } from "./data/models.ts";
import { DarkSolActor } from "./documents/actor.ts";
import { DarkSolItem } from "./documents/item.ts";
import { DarkSolMessage } from "./documents/message.ts";
import { DarkSolToken } from "./documents/token.ts";
import { SETTINGS } from "./platform/settings.ts";
import { connectEngine } from "./play/events.ts";
import { registerStatuses } from "./play/statuses.ts";
import { STATE_SETTINGS } from "./play/world.ts";
import { registerCampaign } from "./ui/campaign/register.ts";
import { registerCreation } from "./ui/creation/register.ts";
import { registerFollowings } from "./ui/followings/register.ts";
import { registerHomebrew } from "./ui/homebrew/register.ts";
import { act } from "./ui/kit/act.ts";
import { keepViewsLive } from "./ui/live.ts";
import { registerPaste } from "./ui/paste/register.ts";
import { registerInterface } from "./ui/register.ts";
import { registerSharing } from "./ui/sharing/register.ts";
import { registerTable } from "./ui/table/register.ts";

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor, { documentClass: DarkSolActor });
  Object.assign(CONFIG.Token, { documentClass: DarkSolToken });
  Object.assign(CONFIG.Item, { documentClass: DarkSolItem });
  Object.assign(CONFIG.ChatMessage, { documentClass: DarkSolMessage });
  Object.assign(CONFIG.Actor.dataModels, MODELS.Actor);
  Object.assign(CONFIG.Item.dataModels, MODELS.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, MODELS.ChatMessage);
  CONFIG.Actor.trackableAttributes = Object.fromEntries(
    Object.keys(MODELS.Actor)
      .filter((type) => type !== "threat")
      .map((type) => [type, { bar: ["harm"], value: type === "character" ? ["xp.value", "barter"] : [] }]),
  );

  for (const setting of Object.values({ ...SETTINGS, ...STATE_SETTINGS })) setting.register();
  registerStatuses();
  registerInterface();
  registerFollowings();
  registerCreation();
  registerTable();
  registerHomebrew();
  registerPaste();
  registerSharing();
  registerCampaign();
  Object.assign(game.system, { api });
});

Hooks.once("ready", () => {
  connectEngine(act);
  keepViewsLive();
});
