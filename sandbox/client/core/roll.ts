import { type Data, getProperty } from "../../data/objects.ts";
import { allowOptions, refuseOptions, strictInstances } from "../../data/strict.ts";
import type { ChatMessage } from "../document-types/message.ts";
import { h } from "./dom.ts";
import { CONFIG, getDocumentClass } from "./state.ts";

interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

export class Die {
  readonly class = "Die";
  results: DieResult[] = [];
  options: Data = {};
  readonly number: number;
  readonly faces: number;
  readonly modifiers: string[];

  constructor(data: { number?: number; faces?: number; modifiers?: string[] } = {}) {
    allowOptions("new Die", data, ["number", "faces", "modifiers"]);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  get formula(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  _roll(): void {
    const face = (): number => Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
    this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
    for (const modifier of this.modifiers) {
      const worstFirst = this.results.toSorted((a, b) => (a.result - b.result) * (modifier.startsWith("kl") ? -1 : 1));
      const keep = Number(/\d+/.exec(modifier)?.[0] ?? 1);
      for (const die of worstFirst.slice(0, Math.max(0, this.number - keep)))
        Object.assign(die, { active: false, discarded: true });
    }
  }
}
strictInstances(Die);

type Term = Die | { class: "OperatorTerm"; operator: string } | { class: "NumericTerm"; number: number };

function parse(formula: string): Term[] {
  const operand = String.raw`(\d*d\d+(k[hl]?\d*)?|\d+(\.\d+)?)`;
  if (!new RegExp(String.raw`^[\s+-]*${operand}(\s*[+-][\s+-]*${operand})*\s*$`).test(formula)) {
    throw new Error(`The sandbox cannot roll "${formula}": it knows NdM, kh, kl, and adding or subtracting numbers.`);
  }
  return (formula.match(/[+-]|[^\s+-]+/g) ?? []).map((token): Term => {
    const [, number, faces, modifier] = /^(\d*)d(\d+)(.*)$/.exec(token) ?? [];
    if (faces)
      return new Die({ number: Number(number || 1), faces: Number(faces), modifiers: modifier ? [modifier] : [] });
    return /[+-]/.test(token)
      ? { class: "OperatorTerm", operator: token }
      : { class: "NumericTerm", number: Number(token) };
  });
}

export class Roll {
  terms: Term[];
  _evaluated = false;

  constructor(
    formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    refuseOptions("new Roll", options, ["flavor"]);
    this.terms = parse(
      formula.replace(/@([\w.]+)/g, (_, path: string) => String(Number(getProperty(data, path) ?? 0))),
    );
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this(formula, data, options);
  }

  static validate(formula: string): boolean {
    try {
      return new this(formula).terms.length > 0;
    } catch {
      return false;
    }
  }

  static fromData(data: Data): Roll {
    if (data.class !== "Roll") throw new Error(`Unable to recreate a ${String(data.class)} from its data.`);
    const roll = new Roll(String(data.formula), {}, data.options as Data);
    for (const [index, term] of roll.terms.entries()) Object.assign(term, (data.terms as Data[])[index]);
    roll._evaluated = Boolean(data.evaluated);
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get formula(): string {
    return this.terms
      .map((term) =>
        term.class === "Die" ? term.formula : term.class === "OperatorTerm" ? term.operator : term.number,
      )
      .join(" ");
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    let [total, sign] = [0, 1];
    for (const term of this.terms) {
      if (term.class === "OperatorTerm") sign *= term.operator === "-" ? -1 : 1;
      else [total, sign] = [total + sign * (term.class === "Die" ? term.total : term.number), 1];
    }
    return total;
  }

  /** The sandbox never asks for dice to be typed in, so `allowInteractive` changes nothing. */
  async evaluate(options?: Data): Promise<this> {
    allowOptions("Roll#evaluate", options, ["allowInteractive"]);
    if (this._evaluated) throw new Error("This Roll has already been evaluated.");
    for (const die of this.dice) die._roll();
    this._evaluated = true;
    return this;
  }

  roll(options?: Data): Promise<this> {
    return this.evaluate(options);
  }

  async render(options: { isPrivate?: boolean } = {}): Promise<string> {
    allowOptions("Roll#render", options, ["isPrivate"]);
    const { isPrivate } = options;
    if (!this._evaluated) await this.evaluate();
    const formula = h("div.dice-formula", {}, isPrivate ? "???" : this.formula);
    const total = h("h4.dice-total", {}, isPrivate ? "?" : String(this.total));
    return h("div.dice-roll", {}, h("div.dice-result", {}, formula, total)).outerHTML;
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<unknown> {
    allowOptions("Roll#toMessage", options, ["rollMode", "messageMode"]);
    if (!this._evaluated) await this.evaluate();
    const messages = getDocumentClass("ChatMessage") as typeof ChatMessage;
    const message = { content: String(this.total), sound: CONFIG.sounds.dice, ...data, rolls: [this] };
    return messages.create(messages._withMode(message, options), options);
  }

  toJSON(): Data {
    const { options, formula, terms, total } = this;
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated: this._evaluated };
  }
}
strictInstances(Roll);
