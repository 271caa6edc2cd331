/** Someone on a scene or in a fight, who may need a number to be told from others of their name. */
export interface Namesake {
  name: string;
  /** The name that all of its kind start with, which may itself end in a number. */
  kind: string;
  /** Players do not know that it is there. */
  hidden: boolean;
  /** It keeps its name, whatever others are called. */
  fixed: boolean;
}

type Numbered = Namesake & { stem: string; n: number };

/** "Ash Hound 2" is number 2 of "Ash Hound". Without a number, `n` is 0. */
function split(foe: Namesake): Numbered {
  const [, stem = foe.name, n = "0"] = (foe.name !== foe.kind && /^(.*\S) (\d{1,4})$/.exec(foe.name)) || [];
  return { ...foe, stem, n: Number(n) };
}

function numberGroup(group: Numbered[]): void {
  const inSight = group.filter(({ hidden }) => !hidden);
  const taken = new Set(group.filter(({ fixed }) => fixed).map(({ n }) => n));
  let highest = Math.max(...group.map(({ n }) => n));
  // Those in sight go first, so that players see no gaps.
  for (const [i, foe] of [...inSight, ...group.filter(({ hidden }) => hidden)].entries()) {
    if (foe.fixed) continue;
    const first = i === 0 && !group.some(({ n }) => n === 1);
    const n = foe.n && !taken.has(foe.n) ? foe.n : first ? 1 : highest + 1;
    highest = Math.max(highest, n);
    taken.add(n);
    // A number on the only one in sight would give the others away.
    if (foe.n || foe.hidden || inSight.length > 1) foe.name = `${foe.stem} ${n}`;
  }
}

/** The name that each should have, given oldest first. Numbers stay once they are given, and new ones count on. */
export function numberedNames(foes: Namesake[]): string[] {
  const all = foes.map(split);
  for (const stem of new Set(all.map((foe) => foe.stem))) {
    const group = all.filter((foe) => foe.stem === stem);
    if (group.length > 1) numberGroup(group);
  }
  return all.map(({ name }) => name);
}

/** Names for some more of a kind. */
export function nextNames(kind: string, count: number, present: Namesake[]): string[] {
  const group = present.map(split).filter(({ stem }) => stem === kind);
  const highest = Math.max(group.length, ...group.map(({ n }) => n));
  return Array.from({ length: count }, (_, i) => `${kind} ${highest + i + 1}`);
}
