import { describe, expect, it } from "vitest";
import { ledFollowing, suitedTo } from "../../../src/rules/actors/led.ts";
import { moveFields } from "../../../src/rules/content/move.ts";
import { gmPicksIn } from "../../../src/rules/content/roles.ts";
import { ritual, ritualState } from "../../../src/rules/followings/rituals.ts";
import { compose } from "../../../src/rules/rolls/compose.ts";
import { parse } from "../../../src/util/shape.ts";
import { charter, following, read } from "./content.ts";

const moves = read("move", moveFields);
const find = (slug: string) => moves.find((move) => move.slug === slug);
const composed = (slug: string) => compose(find(slug)!, find);

describe("a ritual", () => {
  it("is begun by two moves, which offer the same nine conditions", () => {
    const rituals = moves.filter(({ slug }) => composed(slug).role === "ritual").map(({ slug }) => slug);
    expect(rituals.sort()).toEqual(["sanctuary-ritual", "tree-of-life"]);
    const terms = gmPicksIn(composed("tree-of-life").sections);
    expect([terms?.count, terms?.options.length]).toEqual([4, 9]);
    expect(terms).toEqual(gmPicksIn(composed("sanctuary-ritual").sections));
  });

  it.each([
    ["", "asked"],
    ["no", "working"],
    ["yes", "ready"],
    ["yes and-no", "working"],
    ["no or-yes", "ready"],
    ["no or-no", "working"],
    ["yes and-no or-yes", "ready"],
    ["no and-no or-yes", "working"],
    ["or-no and-yes", "working"],
  ])("with the conditions '%s' is %s", (words, state) => {
    const conditions = words
      .split(" ")
      .filter(Boolean)
      .map((word) => ({ or: word.startsWith("or-"), met: word.endsWith("yes") }));
    expect(ritualState(parse(ritual, { conditions }))).toBe(state);
  });

  it("is held in a sanctuary, and in a market only for want of one", () => {
    const [market, sanctuary] = ["market", "sanctuary"].map((slug) =>
      ledFollowing({ uuid: slug, name: slug, kind: "following" }, "holding", following(), [
        { ...charter(slug), type: "charter", id: slug, uuid: slug, img: "", sort: 0 },
      ]),
    );
    expect(suitedTo([market!, sanctuary!], composed("tree-of-life"))).toEqual([sanctuary]);
    expect(suitedTo([market!, sanctuary!], composed("wheeling-and-dealing"))).toEqual([market]);
    expect(suitedTo([market!], composed("tree-of-life"))).toEqual([market]);
  });
});
