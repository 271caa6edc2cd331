import { describe, expect, test } from "vitest";
import { int, text } from "../../src/util/shape.ts";
import { modelOf, move, problemsOf, source } from "./project.ts";

const list = (id, ...options) => ({ id, options: options.map((option) => ({ id: option })) });
const picked = (id) => [{ on: "picked", is: [id] }];

describe("a move's fault is named by file and field", () => {
  test.each([
    [{ spendCap: -1 }, "spendCap: expected a whole number from 0"],
    [{ spendCap: 1.5 }, "spendCap: expected a whole number"],
    [{ effects: [{ type: "roll", amount: -1000 }] }, "effects.0.amount: is past the limit of 999"],
    [{ category: "epic" }, "category: expected one of theme"],
    [{ tags: "combat" }, 'tags: expected a list, not "combat"'],
    [{ effects: [{ type: "nonesuch" }] }, "effects.0.type: expected one of swap"],
    [{ triger: "When" }, "triger: unknown key"],
    [{ effects: [{ type: "roll", stat: "str" }] }, "effects.0.stat: unknown key"],
    [{ slug: "other" }, "slug: follows from the name"],
    [{ needs: ["gone"] }, 'needs.0: there is no move "gone"'],
    [{ gear: ["dig"] }, 'gear.0: there is no gear "dig"'],
    [{ owner: "gone" }, 'owner: there is no theme or race "gone"'],
    [{ limits: [{ when: [{ on: "move", is: ["dig", "gone"] }] }] }, 'limits.0.when.0.is.1: there is no move "gone"'],
    [{ outcomes: [{ picks: [{ lists: ["far"] }] }] }, 'outcomes.0.picks.0.lists.0: there is no list "far"'],
    [{ outcomes: [{ consequences: [{ type: "pick", lists: ["far"] }] }] }, "outcomes.0.consequences.0.lists.0: there"],
    [{ spends: ["far"] }, 'spends.0: there is no list "far"'],
    [{ effects: [{ type: "options", list: "far", into: "far" }] }, 'effects.0.list: there is no list "far"'],
    [{ effects: [{ type: "options", into: "gone" }] }, 'effects.0.into: there is no list "gone" in any move'],
    [{ effects: [{ type: "picks", list: "gone" }] }, 'effects.0.list: there is no list "gone" in any move'],
    [{ outcomes: [{ when: picked("away") }] }, 'outcomes.0.when.0.is.0: there is no option "away"'],
    [{ effects: [{ type: "harm", when: picked("gone") }] }, 'effects.0.when.0.is.0: there is no option "gone"'],
    [{ lists: [list("a"), list("a")] }, 'lists.1.id: the id "a" is also used by system.lists.0'],
    [{ lists: [list("a", "x"), list("b", "x")] }, 'lists.1.options.0.id: the id "x" is also used'],
    [{ lists: [list("a", "")] }, "lists.0.options.0.id: needs an id"],
    [{ playsAs: { move: "dig" } }, "playsAs.move: goes in a circle: dig > dig"],
    [{ effects: [{ type: "grant", move: "dig" }] }, "effects.0.move: goes in a circle: dig > dig"],
    [{ limits: [{ when: [{ on: "target", is: ["elf"] }] }] }, "limits.0.when.0.is.0: expected one of pc, npc"],
    [{ outcomes: [{ when: [{ on: "approach", is: ["sly"] }] }] }, 'outcomes.0.when.0.is.0: there is no approach "sly"'],
    [{ description: "@Link[move:gone]" }, 'description: there is no move "gone" to link to'],
    [{ description: "@Link[dig]" }, "description: write a link as"],
    [{ trigger: "@Link[move:dig]" }, "trigger: is plain text"],
  ])("%j", (system, message) => {
    const problems = problemsOf({
      "moves/dig.yml": move("Dig", system),
      "moves/other.yml": move("Other", { lists: [list("far", "away")] }),
    });
    expect(problems).toEqual([expect.stringContaining(`packs/moves/dig.yml: system.${message}`)]);
  });
});

describe("a file's fault is named", () => {
  const npc = (...items) => ({ ...source("npc", "Thug"), items });
  test.each([
    ["moves/dig.yml", { ...move("Dig"), icon: "no-such" }, 'icon: game-icons has no icon "no-such"'],
    ["moves/dig.yml", { name: "Dig", type: "move" }, "icon: needs the name of an icon"],
    ["moves/dig.yml", move("Dig Deep"), "name: the file must be named dig-deep.yml"],
    ["moves/dig.yml", move(""), "name: needs a name"],
    ["moves/dig.yml", source("npc", "Dig"), "type: expected one of move"],
    ["moves/dig.yml", { ...move("Dig"), img: "x" }, "img: unknown key"],
    ["moves/dig.yml", "name: Dig\nname: Dug", "Map keys must be unique at line 2"],
    ["moves/dig.yml", "", "expected keys with values"],
    ["moves/dig.yaml", move("Dig"), "a source's name must end in .yml"],
    ["spells/dig.yml", move("Dig"), "lies in no pack"],
    ["moves/a/b/c/d/dig.yml", move("Dig"), "a pack's folders nest at most 3 deep"],
    ["moves/a/_folder.yml", { color: "red" }, "color: expected a colour"],
    ["moves/_folder.yml", { name: "Top" }, "belongs in a folder"],
    ["foes/thug.yml", npc({ type: "weapon", slug: "gone" }), 'items.0.slug: there is no weapon "gone"'],
    ["foes/thug.yml", npc(source("weapon", "Club", { harm: -1 })), "items.0.system.harm: expected a whole number"],
    ["foes/thug.yml", npc(move("Bite", { needs: ["gone"] })), 'items.0.system.needs.0: there is no move "gone"'],
    ["tables/loot.yml", { name: "Loot", icon: "crossed-swords" }, "results: needs at least one result"],
    ["guide/rules.yml", { name: "Rules", pages: [{ name: "A" }, { name: "A" }] }, "pages.1.name: needs a name that"],
    [
      "themes/band.yml",
      source("charter", "Band", { groups: [{ id: "a", options: [{ id: "b", excludes: ["gone"] }] }] }),
      'system.groups.0.options.0.excludes: there is no option "gone"',
    ],
    [
      "themes/druid.yml",
      source("theme", "Druid", { improvements: ["retire", "advance"].map((type) => ({ type, id: "a" })) }),
      'system.improvements.1.id: the id "a" is also used',
    ],
  ])("%s %j", (path, content, message) => {
    expect(problemsOf({ [path]: content })).toEqual([expect.stringContaining(`packs/${path}: ${message}`)]);
  });
});

test("one run reports every fault", () => {
  const problems = problemsOf({
    "moves/dig.yml": move("Dig", { spendCap: -1, armed: "yes", needs: ["gone"] }),
    "moves/run.yml": move("Run", { speed: 1 }),
  });
  expect(problems).toHaveLength(4);
});

test("weapons and gear share their slugs, but a move may have the same", () => {
  const problems = problemsOf({
    "gear/arms/net.yml": source("weapon", "Net"),
    "gear/net.yml": source("gear", "Net"),
    "moves/net.yml": move("Net"),
  });
  expect(problems).toEqual([
    'packs/gear/arms/net.yml: name: the gear slug "net" is also used by packs/gear/net.yml',
    'packs/gear/net.yml: name: the gear slug "net" is also used by packs/gear/arms/net.yml',
  ]);
});

test("a circle of playsAs is reported on the moves in it", () => {
  const playing = (name, other) => move(name, { playsAs: { move: other } });
  const problems = problemsOf({
    "moves/a.yml": playing("A", "b"),
    "moves/b.yml": playing("B", "a"),
    "moves/c.yml": playing("C", "a"),
  });
  expect(problems).toEqual([
    "packs/moves/a.yml: system.playsAs.move: goes in a circle: a > b > a",
    "packs/moves/b.yml: system.playsAs.move: goes in a circle: b > a > b",
  ]);
});

test("references may be blank, inherited, or reach another move through an effect", () => {
  const problems = problemsOf({
    "moves/base.yml": move("Base", { lists: [list("edge", "hard")], needs: [""] }),
    "moves/heir.yml": move("Heir", {
      playsAs: { move: "base" },
      spends: ["edge"],
      outcomes: [{ when: picked("hard"), picks: [{ lists: ["edge"] }] }],
    }),
    "moves/guest.yml": move("Guest", {
      lists: [list("extra", "more")],
      effects: [
        { type: "options", list: "extra", into: "edge" },
        { type: "picks", list: "edge", when: picked("hard") },
      ],
    }),
  });
  expect(problems).toEqual([]);
});

test("a data model that is stricter than its shapes has the last word", () => {
  const { NumberField, StringField } = foundry.data.fields;
  const schema = () => ({ size: new NumberField({ max: 3 }), kind: new StringField({ choices: ["pot"] }) });
  const models = { Item: { gear: modelOf({ size: int(), kind: text("pot"), lid: text() }, schema) } };

  expect(problemsOf({ "gear/jar.yml": source("gear", "Jar", { size: 5 }) }, models)).toEqual([
    "packs/gear/jar.yml: system.size: Foundry would change 5 to 3",
    "packs/gear/jar.yml: system.lid: Foundry would drop this",
  ]);
  expect(problemsOf({ "gear/jar.yml": source("gear", "Jar", { kind: "pan" }) }, models)).toEqual([
    expect.stringMatching(/^packs\/gear\/jar.yml: system: .*kind/),
  ]);
});
