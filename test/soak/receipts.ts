import { HX_AFTER_RESET, HX_MAX, HX_MIN } from "../../src/rules/hx.ts";
import type { ReceiptEntry } from "../../src/rules/ledger/settle.ts";
import { entriesIn } from "../../src/rules/ledger/stored-receipt.ts";
import { isEqual, numberAt, valueAt } from "../../src/util/paths.ts";
import type { Write } from "./proxy.ts";

type Sums = Record<string, number>;

/** How many points of Hx a reset stands for. */
const HX_PER_RESET = HX_MAX - HX_AFTER_RESET + 1;

const add = (sums: Sums, name: string, amount: number) => (sums[name] = (sums[name] ?? 0) + amount);
export const receiptsOf = (document) => document.flags?.darksol?.ledger?.receipts ?? {};

/** An actor's numbers, in a form that adds up: Hx runs on through its resets, and their experience is left out. */
function valuesOf({ system }): Sums {
  const sums = Object.fromEntries(["harm.value", "xp.value", "barter", "flesh"].map((p) => [p, numberAt(system, p)]));
  for (const id of Object.keys(system.hold ?? {})) sums[`hold.${id}`] = numberAt(system, `hold.${id}.amount`);
  for (const [id, { value = 0, resets = 0 }] of Object.entries<Sums>(system.hx ?? {})) {
    sums[`hx.${id}`] = value + HX_PER_RESET * resets;
    sums["xp.value"] -= resets;
  }
  return sums;
}

function nameOf({ change }: ReceiptEntry): string {
  if (change.type === "hx") return `hx.${change.other}`;
  return change.type === "hold" || change.type === "item" ? `${change.type}.${change.id}` : change.path;
}

function receiptSums(receipts: object): Sums {
  const sums = {};
  for (const entry of Object.values(receipts).flatMap(entriesIn)) {
    if (entry.change.type !== "set" && entry.change.type !== "item") add(sums, nameOf(entry), entry.done);
  }
  return sums;
}

const plain = (key: string) => key.replace("-=", "");
const keysOf = (value) => (value && typeof value === "object" && !Array.isArray(value) ? Object.keys(value) : []);

/** The entries that a write sent or removed, as they were and as they are. */
function entriesWritten(changes, ...states): ReceiptEntry[] {
  return Object.entries<{ entries?: object }>(receiptsOf(changes)).flatMap(([card, receipt]) =>
    keysOf(receipt?.entries).flatMap((key) => states.flatMap((state) => state[card]?.entries?.[plain(key)] ?? [])),
  );
}

/** Checks, write by write, that each actor's values move by just what its receipts say. */
export class ReceiptChecker {
  readonly faults: string[] = [];
  /** Writes that replaced a value which another tab had changed within the round trip. */
  overwritten = 0;
  /** Writes in which Hx met the end of its scale, or stepped back through a reset whose experience was spent. */
  atLimits = 0;
  readonly #accounts = new Map();

  constructor(actors) {
    for (const source of actors) {
      this.#accounts.set(source._id, { source, start: valuesOf(source), receipts: {}, excused: {}, writes: [] });
    }
  }

  enter({ type, entries: [changes], roots, tab, number, seen }: Write) {
    if (type !== "Actor") return;
    const [account, source] = [this.#accounts.get(changes._id), roots.sources[0]];
    // Receipts that the actor has let go are kept here. Should one come back whole, it takes the old one's place.
    const kept = Object.entries<{ at?: number }>(receiptsOf(source)).filter(([, { at }]) => at);
    const receipts = { ...account.receipts, ...Object.fromEntries(kept) };
    const written = entriesWritten(changes, account.receipts, receipts, receiptsOf(source));
    const sent = keysOf(changes.system).flatMap((key) => {
      const inner = keysOf(changes.system[key]);
      return inner.length ? inner.map((below) => `${key}.${plain(below)}`) : key;
    });
    const touched = [...sent, ...written.map(nameOf)];
    if (touched.some((name) => name.startsWith("hx."))) touched.push("xp.value");
    const unseen = account.writes.filter((other) => other.number > seen && other.tab !== tab);
    const contested = touched.filter((name) => unseen.some((other) => other.touched.includes(name)));

    const limited = written
      .filter((entry) => entry.change.type === "hx")
      .filter(
        (entry) =>
          entry.done < 0 ||
          entry.spent ||
          numberAt(source.system, `${nameOf(entry)}.value`) === HX_MIN ||
          (numberAt(account.source.system, "xp.value") === 0 &&
            numberAt(source.system, `${nameOf(entry)}.resets`) <
              numberAt(account.source.system, `${nameOf(entry)}.resets`)),
      )
      .flatMap((entry) => [nameOf(entry), "xp.value"]);

    const drifts = Object.entries(this.#drift({ ...account, source, receipts })).filter(([, amount]) => amount);
    for (const [name, amount] of drifts) {
      add(account.excused, name, amount);
      if (contested.includes(name)) continue;
      if (limited.includes(name)) this.atLimits++;
      else
        this.faults.push(
          `Write ${number} by ${tab} left ${name} of ${String(source.name)} ${amount} off: ${JSON.stringify(changes)}`,
        );
    }
    const isReplaced = (name: string) =>
      drifts.some(([drifted]) => drifted === name) ||
      (sent.includes(name) &&
        unseen.some((other) => other.sent.includes(name)) &&
        !isEqual(valueAt(source.system, name), valueAt(account.source.system, name)));
    if (contested.some(isReplaced)) this.overwritten++;
    account.writes.push({ tab, number, touched, sent });
    Object.assign(account, { source, receipts });
  }

  /** The values of a saved actor that are not its start, plus its receipts, plus what has been counted above. */
  unexplained(source) {
    return Object.entries(this.#drift({ ...this.#accounts.get(source._id), source })).filter(([, amount]) => amount);
  }

  #drift({ source, start, receipts, excused }): Sums {
    const drift = valuesOf(source);
    for (const sums of [start, receiptSums(receipts), excused]) {
      for (const [name, amount] of Object.entries<number>(sums)) add(drift, name, -amount);
    }
    return drift;
  }
}
