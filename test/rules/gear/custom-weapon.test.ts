import { describe, expect, it } from "vitest";
import { customWeapon, WEAPON_BASES, WEAPON_OPTIONS, WEAPON_PICKS } from "../../../src/rules/gear/custom-weapon.ts";

const bone = (base: string, ...options: string[]) => customWeapon({ base, options, material: "bone" });

describe("a custom weapon", () => {
  it("starts as a 1-harm hand weapon", () => {
    expect(bone("haft")).toEqual({ harm: 1, tags: ["hand"], material: "bone", price: 1, used: 0 });
  });

  it.each(["staff", "cord"])("sweeps an area when built on a %s", (base) => {
    expect(bone(base, "head", "spikes")).toMatchObject({ harm: 3, tags: ["hand", "area"], used: 2 });
  });

  it.each(["long-blade", "heavy-blade", "many-blades"])("spends both picks on %s", (option) => {
    expect(bone("grip", option)).toMatchObject({ harm: 3, tags: ["hand", "blade"], used: WEAPON_PICKS });
  });

  it("is infinite when hidden", () => {
    expect(bone("grip", "blade", "hidden")).toMatchObject({ harm: 2, tags: ["hand", "blade", "infinite"] });
  });

  it("costs more for each ornament, and is tagged valuable once", () => {
    expect(bone("grip", "inlaid").price).toBe(2);
    expect(bone("grip", "inlaid", "relic")).toMatchObject({ harm: 1, tags: ["hand", "valuable"], price: 3 });
  });

  it("pays for metal, but leaves metal's harm and toughness to the material", () => {
    expect(customWeapon({ base: "grip", options: ["long-blade"], material: "metal" })).toEqual({
      harm: 3,
      tags: ["hand", "blade", "valuable"],
      material: "metal",
      price: 5,
      used: 2,
    });
  });

  it("counts a repeated option once", () => {
    expect(bone("haft", "spikes", "spikes")).toEqual(bone("haft", "spikes"));
  });

  it("builds past the limit and reports the picks spent", () => {
    expect(bone("haft", "heavy-blade", "spikes")).toMatchObject({ harm: 4, used: 3 });
  });

  it("tops out at 3 harm within the limit", () => {
    const pairs = WEAPON_OPTIONS.flatMap((first) => WEAPON_OPTIONS.map((second) => [first.id, second.id]));
    const built = WEAPON_BASES.flatMap((base) => pairs.map((pair) => bone(base.id, ...pair)));
    const harms = built.filter((weapon) => weapon.used <= WEAPON_PICKS).map((weapon) => weapon.harm);
    expect(new Set(harms)).toEqual(new Set([1, 2, 3]));
  });

  it("names the part that it does not know", () => {
    expect(() => bone("barrel")).toThrow("base: expected one of grip, haft, staff, cord");
    expect(() => bone("haft", "head", "scope")).toThrow("options.1: expected one of head, spikes");
    expect(() => customWeapon({ base: "haft", options: [], material: "cheese" as never })).toThrow("material:");
  });
});
