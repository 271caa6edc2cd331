import { defineSetting } from "../../platform/settings.ts";
import { list, record, text } from "../../util/shape.ts";

/** The Hx round that is under way, with its characters' ids. An empty id means that there is none. */
export const HX_ROUND = defineSetting("hxRound", record({ id: text(), cast: list(text()), newcomers: list(text()) }));
