import { blob, map, record, text } from "../../util/shape.ts";
import type { Following } from "./following.ts";

/** What a character stores of a following that is still to be made, by the id that it will have. */
export const foundingFields = {
  founding: map(record({ charter: text(), name: text(), choices: blob<Partial<Following>>() })),
};
