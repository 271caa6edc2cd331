import { list } from "../../../util/shape.ts";
import { incomingHarmShape } from "../../wounds/incoming.ts";
import { cardKind } from "./kind.ts";

/** Harm that comes from no roll. */
export const HARM_CARD = cardKind(
  { threats: list(incomingHarmShape) },
  {
    title: ({ threats: [first] }, t) => first?.cause || t("Harm.title"),
    shows: ({ threats }) => threats.flatMap(({ to, from }) => [to, from]),
    blows: ({ threats }) => threats,
    spotlight: ({ threats: [first] }) => first?.from,
  },
);
