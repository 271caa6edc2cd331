import { maybe, text } from "../../../util/shape.ts";
import { actorRefShape } from "../../ref.ts";
import { partShape } from "../../sum.ts";
import { cardKind } from "./kind.ts";

/** A fixed list of changes, such as healing or Hx. Its title's term names a "Record" string. */
export const RECORD_CARD = cardKind(
  { title: partShape, text: text(), actor: maybe(actorRefShape) },
  {
    title({ title: { term, label, amount } }, t) {
      const key = `Record.${term}`;
      const title = t(key, { name: label, amount });
      // A macro can post any term, and a string that is missing comes back as its key.
      return title === `DARKSOL.${key}` ? t("Record.untitled") : title;
    },
    subject: ({ actor }) => actor,
    isRuling: ({ title, wants }) =>
      ["modifier", "time"].includes(title.term) || wants.some(({ say }) => say.term === "ritualConditions"),
  },
);
