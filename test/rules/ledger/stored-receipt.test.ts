import { expect, test } from "vitest";
import { applyChanges } from "../../../sandbox/data/changes.ts";
import { planBalance } from "../../../src/rules/ledger/change.ts";
import { pendingChanges, settle } from "../../../src/rules/ledger/settle.ts";
import {
  entriesIn,
  isClosed,
  ledgerIn,
  RECEIPTS_KEPT,
  toStoredReceipt,
} from "../../../src/rules/ledger/stored-receipt.ts";

const ash = { uuid: "Actor.ash", name: "Ash", kind: "pc" } as const;
const entryFor = (key: string) => settle({}, [], pendingChanges([planBalance(ash, key, "barter", 1)], [])).entries[0];
const [first, second, third] = ["first", "second", "third"].map(entryFor);

test("entries come back in the order in which they were made", () => {
  const earlier = toStoredReceipt(1, [third, first], undefined);
  const later = toStoredReceipt(1, [first, second], earlier);
  const shuffled = { at: 1, entries: Object.fromEntries(Object.entries(later.entries).toReversed()) };
  expect(entriesIn(shuffled)).toEqual([first, second]);
});

test("two clients that each add an entry to one receipt keep both", () => {
  const base = toStoredReceipt(1, [first], undefined);
  const [mine, theirs] = [second, third].map((entry) => toStoredReceipt(1, [first, entry], base));
  expect(entriesIn(applyChanges({ ...mine }, { ...theirs }) as never)).toEqual([first, second, third]);
});

test("a client that is behind cannot reopen a card whose receipt has been let go", () => {
  const receipts = Object.fromEntries(Array.from({ length: RECEIPTS_KEPT }, (_, i) => [`card${i}`, { at: 10 + i }]));
  expect(isClosed({ receipts, closed: 8 }, "letGo", 9)).toBe(true);
  expect(isClosed({ receipts, closed: 8 }, "waiting", 20)).toBe(false);
});

test("a receipt that was written to as it was let go stays gone", () => {
  const scrap = { entries: toStoredReceipt(1, [first], undefined).entries };
  expect(ledgerIn({ receipts: { scrap: scrap as never } }).receipts).toEqual({});
});
