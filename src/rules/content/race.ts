import { list, record, ref, text, type Values } from "../../util/shape.ts";
import { itemFields, type Named } from "./item.ts";

export const LOOKS = ["sex", "face", "eyes", "body"] as const;

export const raceFields = {
  ...itemFields,
  names: record({ masculine: list(text()), feminine: list(text()) }),
  /** Whole phrases, such as "stern face". */
  looks: record({ sex: list(text()), face: list(text()), eyes: list(text()), body: list(text()) }),
  granted: list(ref("move")),
};

export type Race = Named<Values<typeof raceFields>>;
