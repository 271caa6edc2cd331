import { fortuneTerms } from "../content/charter.ts";
import { JOB_KINDS } from "../content/job.ts";
import { int, list, oneOf, record, text, type Value } from "../../util/shape.ts";

const column = record({ barter: int(), named: list(text()) });

/** What a card keeps of the following whose fortune it decides. */
export const fortuneCall = record({
  terms: fortuneTerms,
  surplus: column,
  wants: column,
  boons: list(text()),
  buyOffs: int(),
});
export type FortuneCall = Value<typeof fortuneCall>;

/** What a card keeps of a job that is being worked. */
export const jobCall = record({
  id: text(),
  name: text(),
  kind: oneOf(JOB_KINDS),
  barter: int(),
  profit: text(),
  catastrophe: text(),
  detail: text(),
});
export type JobCall = Value<typeof jobCall>;
