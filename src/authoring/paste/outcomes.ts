import type { Move } from "../../rules/content/move.ts";
import type { PastedClause, ResultScope } from "./clause.ts";
import { readConsequences } from "./consequences.ts";
import { OutcomeDrafts } from "./drafts.ts";
import { hasList, ListFinder, type ListLead, MoveLists } from "./lists.ts";
import type { ConsequencePhrase, ConsequenceSetting } from "./phrases/consequences.ts";
import type { Glossary } from "./phrases/glossary.ts";
import { isAboutSpending } from "./phrases/hold.ts";
import { bareCountIn, isOnlyCount, type PickPhrase, picksIn } from "./phrases/picks.ts";
import { asSentence } from "./phrases/text.ts";
import { readSpends } from "./spending.ts";

export interface OutcomeSetting {
  glossary: Glossary;
  trigger: PastedClause | undefined;
  /** The clauses outside any result that say what happens whenever the move is made. */
  everyTime: ReadonlySet<PastedClause>;
  /** The clauses that state the roll. A list of those is no list of options. */
  rolling: ReadonlySet<PastedClause>;
}

const EVERY_TIME: ResultScope = { results: [], when: [] };
/** What a bare number means when no count has come before it. */
const LIKELY_PICK = { by: ["roller" as const], sureWho: false, conditional: false, asks: false, noun: "" };
const SOMEONE_ELSE = /\b(?:some(?:one|body)|another|person|ally|patient|them|wounded|injured)\b/i;

/** Reads what each clause gives its results. */
class OutcomeReader {
  readonly drafts = new OutcomeDrafts();
  readonly lists = new MoveLists();
  readonly rules: ConsequenceSetting;
  givesHold = false;
  readonly #finder: ListFinder;
  /** The last count, which a bare number in the next result continues. */
  #last: { hold?: ConsequencePhrase; pick?: PickPhrase } = {};

  constructor(
    clauses: readonly PastedClause[],
    private readonly setting: OutcomeSetting,
  ) {
    const tendsAnother = SOMEONE_ELSE.test(setting.trigger?.text ?? "");
    this.rules = { glossary: setting.glossary, isTrigger: false, choosers: [], tendsAnother };
    this.#finder = new ListFinder(clauses, this.isOpen);
  }

  /** Whether a list holds options, and is not plainly for hold. */
  isOpen = ({ aside, plain, list }: ListLead): boolean =>
    !aside && !isAboutSpending(plain) && !list.options.some((option) => this.setting.rolling.has(option));

  #consequencesOf(clause: PastedClause): ConsequencePhrase[] {
    const { hold } = this.#last;
    const bare = clause.scope && bareCountIn(clause.plain);
    const read = readConsequences(clause, { ...this.rules, isTrigger: clause === this.setting.trigger });
    if (!bare || !hold) return read;
    clause.understand(bare);
    const consequence = { ...hold.consequence, amount: bare.count, forward: 0, when: [] };
    return [...read, { ...hold, ...bare, stacking: undefined, consequence }];
  }

  #picksOf(clause: PastedClause, taken: readonly ConsequencePhrase[]): PickPhrase[] {
    if (isAboutSpending(clause.plain)) return [];
    const bare = clause.scope && bareCountIn(clause.plain);
    if (bare && !this.#last.hold)
      return [{ ...(this.#last.pick ?? LIKELY_PICK), ...bare, optional: false, stacking: undefined, of: "list" }];
    const picks = picksIn(clause.plain, clause === this.setting.trigger).filter(
      (pick) => !taken.some(({ start, end }) => start < pick.end && pick.start < end),
    );
    const sure = picks.filter(({ of }) => of === "list");
    if (sure[0]?.from === "both") return [{ ...sure[0], end: clause.text.length }];
    return sure.length ? sure : picks.slice(-1);
  }

  /** A pick changes nothing by itself, so it is offered even when in doubt. Returns whether it was. */
  #addPick(clause: PastedClause, scope: ResultScope, pick: PickPhrase): boolean {
    const { leads, sure } = this.#finder.find(clause, pick);
    const [lead] = leads;
    if (!lead && pick.of === "list" && !pick.asks) clause.doubt("noList");
    // "If you are kin, ask one more" must not change the count for everyone.
    const changesCount = lead && this.lists.isUsed(lead) && pick.stacking !== undefined;
    if (!lead || (pick.conditional && changesCount)) return false;

    const size = leads.reduce((sum, { list }) => sum + list.options.length, 0);
    const count = Number.isFinite(pick.count) ? pick.count : size;
    pick.by.forEach((by, i) => {
      const ids = leads.map((one) => this.lists.use(one, by));
      const other = this.drafts.picksFrom(scope, ids[0] ?? "");
      const alongside =
        other &&
        other.by !== by &&
        (i > 0 || pick.stacking === "adds" || /\band\b/i.test(clause.text.slice(0, pick.start)));
      if (other && other.by !== by && !alongside && pick.stacking !== "replaces") clause.doubt("unsurePick");
      const lists = alongside ? [this.lists.use(lead, by, { copy: true })] : ids;
      const value = { lists, count, by, optional: pick.optional || pick.conditional, repeat: false, answer: false };
      this.drafts.addPicks(scope, { value, stacking: pick.stacking, clause });
    });

    clause.understand(pick);
    if (count > size || size < 2) clause.doubt("shortList");
    if (!pick.sureWho) clause.doubt("unsureWho");
    if (!sure || pick.conditional) clause.doubt("unsurePick");
    return true;
  }

  read(clause: PastedClause, scope: ResultScope): void {
    const consequences = this.#consequencesOf(clause);
    for (const { consequence: value, stacking } of consequences)
      this.drafts.addConsequence(scope, { value, stacking, clause });
    const picks = this.#picksOf(clause, consequences).filter((pick) => this.#addPick(clause, scope, pick));

    const hold = consequences.find(({ consequence }) => consequence.type === "hold");
    this.givesHold ||= hold !== undefined;
    if (hold) this.#last = { hold };
    else if (picks[0]) this.#last = { pick: picks[0] };

    if (clause.scopeGuessed && (consequences.length || picks.length)) clause.doubt("unsureResult");
    // "You deal 2-harm" outside a result more often describes a weapon than strikes a blow.
    const doubtful = consequences.some(({ consequence }) =>
      clause === this.setting.trigger
        ? consequence.type === "harm" && consequence.to !== "self"
        : consequence.type !== "hold",
    );
    if (!clause.scope && doubtful) clause.doubt("everyTime");
    const onlyCount = (hold ?? picks[0]) && isOnlyCount(clause.plain);
    if (clause.scope) this.drafts.addText(scope, onlyCount ? "" : asSentence(clause.text));
  }

  /** A pick outside any result is made every time, unless it only introduces a list that the results pick from. */
  readLoosePick(clause: PastedClause): void {
    for (const pick of this.#picksOf(clause, [])) {
      const [lead] = this.#finder.find(clause, pick).leads;
      if (!lead) continue;
      if (!this.lists.isUsed(lead)) {
        if (this.#addPick(clause, EVERY_TIME, pick)) clause.doubt("everyTime");
      } else if (lead === clause && pick.count === 1 && !/\d|one/i.test(clause.text)) clause.understand();
    }
  }
}

export function readOutcomes(
  clauses: readonly PastedClause[],
  setting: OutcomeSetting,
): Pick<Move, "outcomes" | "lists" | "spends"> {
  const reader = new OutcomeReader(clauses, setting);
  const loose: PastedClause[] = [];
  for (const clause of clauses.filter(({ aside }) => !aside)) {
    const scope = clause.scope ?? (setting.everyTime.has(clause) ? EVERY_TIME : undefined);
    if (scope) reader.read(clause, scope);
    else loose.push(clause);
  }
  const holding = reader.givesHold;
  if (!holding) for (const clause of loose.filter(hasList)) reader.readLoosePick(clause);
  const spends = holding ? readSpends(clauses, reader.lists, reader.isOpen) : [];
  const lists = reader.lists.build(reader.rules);

  for (const lead of clauses.filter(hasList)) {
    if (reader.lists.isUsed(lead)) lead.list.used = true;
    else if (!lead.aside && !lead.list.options.some((option) => setting.rolling.has(option)))
      lead.doubt("unusedList", lead.list.options[0]?.text);
  }
  return { outcomes: reader.drafts.outcomes(), lists, spends };
}
