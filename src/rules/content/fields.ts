import { charterFields } from "./charter.ts";
import { armorFields, gearFields, weaponFields } from "./gear.ts";
import { jobFields } from "./job.ts";
import { moveFields } from "./move.ts";
import { raceFields } from "./race.ts";
import { themeFields } from "./theme.ts";

export const ITEM_FIELDS = {
  move: moveFields,
  race: raceFields,
  theme: themeFields,
  weapon: weaponFields,
  armor: armorFields,
  gear: gearFields,
  job: jobFields,
  charter: charterFields,
};
