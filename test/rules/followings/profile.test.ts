import { describe, expect, test } from "vitest";
import { followingProfile } from "../../../src/rules/followings/profile.ts";
import { part, phrase } from "../../../src/rules/sum.ts";
import { following, profile } from "./content.ts";

const adjusted = (...effects: object[]) => ({
  adjustments: Object.fromEntries(effects.map((effect, i) => [`a${i}`, { note: "Spoils", effect }])),
});

describe("worked cases", () => {
  test("a crowded, raiding district", () => {
    const strengths = ["large-population", "raiding", "large-legion", "fine-armory"];
    const picks = [...strengths, "unwell-population", "decadent-population"];
    expect(profile("district", picks)).toMatchObject({
      surplus: { barter: { value: 2 }, named: [] },
      wants: { named: ["hunger", "disease", "reprisals", "savagery"] },
      harm: { value: 4, parts: [part("District", 3), part("Fine armory", 1)] },
      size: { value: "large", label: "Large legion" },
      tags: ["unruly"],
      armor: { value: 1 },
      templeArmor: { value: 1 },
      headcount: { members: "about 60", population: "200 to 300" },
      warnings: [],
    });
    expect(profile("district", picks, { defendingTemple: true }).armor).toEqual({
      value: 2,
      parts: [part("District", 1), phrase("temple", 1)],
    });
  });

  test("a small earth cult", () => {
    expect(profile("cult", ["earth", "dedicated", "trading", "few", "drug-fixated"])).toMatchObject({
      tithe: { value: 2 },
      surplus: { barter: { value: 1 }, named: ["stupor"] },
      wants: { named: ["hunger"] },
      harm: { value: 2 },
      // Its +2 armor is an effect of the move, and must not count twice.
      armor: { value: 0 },
      lends: { moves: ["earth-spirit"] },
      warnings: [],
    });
  });

  test("a big gang in debt", () => {
    expect(profile("gang", ["numerous", "well-armed", "in-debt"])).toMatchObject({
      fights: true,
      harm: { value: 3 },
      size: { value: "medium" },
      tags: ["savage"],
      armor: { value: 1 },
      vulnerabilities: ["obligation"],
      terms: null,
      warnings: [],
    });
  });

  test("a market in luxuries", () => {
    expect(profile("market", ["luxuries", "good-staff", "cornered-market"])).toMatchObject({
      fights: false,
      trade: { value: 2 },
      surplus: { barter: { value: 5 } },
      wants: { barter: { value: 2 }, named: ["thieves", "jealousy"] },
      warnings: [],
    });
  });
});

describe("options", () => {
  test("a temple's armor replaces the default", () => {
    expect(profile("district", ["mighty-temple"]).templeArmor.value).toBe(2);
    expect(profile("district", ["flimsy-temple"], { defendingTemple: true }).armor.value).toBe(1);
  });

  test("two replacements of one want both cost", () => {
    expect(profile("cult", ["dedicated", "you-are-theirs"]).wants.named).toEqual(["hunger", "judgment"]);
  });

  test("surplus stops at 0, and says so", () => {
    const { barter } = profile("district", ["decadent-population", "owes-tribute"]).surplus;
    expect(barter.value).toBe(0);
    expect(barter.parts.at(-1)).toEqual(phrase("limit", 1));
  });

  test("arms bring the chosen want, or the first with a warning", () => {
    const picks = ["arms", "good-staff", "well-stocked"];
    expect(profile("market", picks, { chosenWants: { arms: "seizures" } })).toMatchObject({
      wants: { named: ["seizures"] },
      warnings: [],
    });
    expect(profile("market", picks)).toMatchObject({
      wants: { named: ["persecution"] },
      warnings: [{ id: "want-unchosen", option: "arms", want: "persecution" }],
    });
  });

  test("adepts are there to be named", () => {
    expect(profile("sanctuary").roles).toEqual([]);
    expect(profile("sanctuary", ["adepts"]).roles).toEqual([{ id: "adept", label: "Adept", count: 3 }]);
  });
});

describe("the GM's adjustments", () => {
  test("make an enemy gang with no charter", () => {
    const stored = following(
      [],
      adjusted(
        { type: "size", size: "large" },
        { type: "number", of: "harm", mode: "set", amount: 4 },
        { type: "traits", of: "tags", add: [" Mounted ", "mounted", ""] },
      ),
    );
    expect(followingProfile(null, stored)).toMatchObject({
      fights: true,
      size: { value: "large", source: "gm" },
      harm: { value: 4, parts: [phrase("base", 2), part("Spoils", 2)] },
      armor: { value: 0 },
      tags: ["mounted"],
      warnings: [],
    });
  });

  test("count in full after the floor", () => {
    const gift = adjusted({ type: "number", of: "surplusBarter", amount: 1 });
    expect(profile("district", ["decadent-population", "owes-tribute"], gift).surplus.barter.value).toBe(1);
  });

  test("may take tithe below 0, but not armor", () => {
    const blows = adjusted({ type: "number", of: "tithe", amount: -2 }, { type: "number", of: "armor", amount: -2 });
    expect(profile("cult", [], blows)).toMatchObject({ tithe: { value: -1 }, armor: { value: 0 } });
  });

  test("remove what an option added", () => {
    const cure = adjusted({ type: "traits", of: "wants", add: ["thirst"], remove: ["Disease"] });
    expect(profile("district", ["large-population"], cure).wants.named).toEqual(["hunger", "thirst"]);
  });

  test("arm a market", () => {
    expect(profile("market", [], adjusted({ type: "size", size: "small" })).fights).toBe(true);
  });
});

describe("warnings", () => {
  test("count each group, and name a contradiction once", () => {
    const picks = ["large-legion", "small-legion", "poor-armory", "flimsy-temple"];
    expect(profile("district", picks).warnings).toMatchObject([
      { id: "too-few", group: "strengths", count: 4, picked: 1 },
      { id: "too-many", group: "weaknesses", count: 2, picked: 3 },
      { id: "contradiction", label: "Large legion", other: "Small legion" },
    ]);
  });

  test("allow for improvements", () => {
    const improvements = { first: "add", second: "remove", third: "remove" };
    expect(profile("gang", ["numerous", "well-armed", "nomadic"], { improvements }).warnings).toEqual([]);
  });

  test("ask for an answer until there is one", () => {
    const picks = ["elsewhere", "grove", "gate", "library"];
    expect(profile("sanctuary", picks).warnings).toMatchObject([{ id: "unanswered", option: "elsewhere" }]);
    expect(profile("sanctuary", picks, { answers: { elsewhere: "A dry cistern" } }).warnings).toEqual([]);
  });
});
