import { explain, t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { DarkSolAppMixin, type PartOptions } from "../kit/window.ts";

export interface Choice {
  value: string;
  label: string;
  hint?: string;
}

/** One control of a prompt. A hidden one is left out, but keeps its value. */
export type Field = { name: string; label: string; hint?: string; hidden?: boolean } & (
  | { type: "text" | "number" | "lines"; value?: string | number }
  | { type: "check"; value?: boolean }
  | { type: "select" | "radios"; value?: string; choices: (Choice | { label: string; group: Choice[] })[] }
  | { type: "checks"; value?: string[]; choices: Choice[] }
);

/** What the form holds, by field name. Until it has been drawn, it holds nothing. */
export class Answers {
  readonly #values = new Map<string, string[]>();

  read(form: HTMLElement): void {
    for (const field of form.querySelectorAll<HTMLElement>("[data-field]")) {
      const inputs = [...field.querySelectorAll<HTMLInputElement>("input, select, textarea")];
      const given = inputs.filter((input) => !input.matches("[type=checkbox], [type=radio]") || input.checked);
      this.#values.set(
        field.dataset.field ?? "",
        given.map(({ value }) => value),
      );
    }
  }

  list(name: string): string[] | undefined {
    return this.#values.get(name);
  }

  text(name: string): string | undefined {
    return this.list(name)?.[0]?.trim();
  }

  flag(name: string): boolean {
    return (this.list(name)?.length ?? 0) > 0;
  }

  /** Lets one field's change reset another to its default. */
  forget(name: string): void {
    this.#values.delete(name);
  }
}

export interface Question<T> {
  title: string;
  /** The label of the button. */
  confirm: string;
  text?: string;
  /** Called again after every change, so fields can depend on each other. Their values are the defaults. */
  fields?: (answers: Answers) => Field[];
  /** Markup under the fields, from one of our templates. */
  preview?: (answers: Answers) => Promise<string>;
  changed?: (name: string, answers: Answers) => void;
  /** If it throws, the prompt says why and stays open. */
  submit: (answers: Answers) => T | Promise<T>;
}

function viewOf(field: Field, answers: Answers): object {
  const given = answers.list(field.name);
  const base = { ...field, [field.type]: true };
  if (field.type === "check") return { ...base, checked: given ? given.length > 0 : field.value };
  if (!("choices" in field)) return { ...base, value: given?.[0] ?? field.value ?? "" };
  const chosen = given ?? [field.value ?? []].flat();
  const mark = (choice: Choice): object => ({ ...choice, chosen: chosen.includes(choice.value) });
  const choices = field.choices.flatMap((c) =>
    "group" in c ? (c.group.length ? { ...c, group: c.group.map(mark) } : []) : mark(c),
  );
  return { ...base, choices };
}

class Prompt<T> extends DarkSolAppMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = { tag: "form", classes: ["ds-prompt"], position: { width: 400, height: "auto" } };
  static override PARTS = {
    fields: { template: template("apps/prompt"), scrollable: [""] },
    footer: { template: template("apps/prompt-footer") },
  };

  readonly #answers = new Answers();
  #problem = "";
  #busy = false;

  constructor(
    private readonly question: Question<T>,
    private readonly settle: (result: T | null) => void,
  ) {
    super({ form: { handler: () => this.#submit() } });
  }

  override get title(): string {
    return this.question.title;
  }

  /** What is half typed matters more than news from elsewhere. */
  override refresh(): void {}

  protected override async _prepareContext(): Promise<object> {
    const { text, confirm, fields, preview } = this.question;
    const shown = fields?.(this.#answers).filter(({ hidden }) => !hidden) ?? [];
    const views = shown.map((field) => viewOf(field, this.#answers));
    return {
      id: this.id,
      text,
      confirm,
      problem: this.#problem,
      fields: views,
      preview: await preview?.(this.#answers),
    };
  }

  protected override async _onFirstRender(context: object, options: PartOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>(".window-content :is(input, select, textarea, [type=submit])")?.focus();
  }

  protected override _onChangeForm(_config: object, { target }: Event): void {
    this.#answers.read(this.element);
    this.question.changed?.((target as HTMLInputElement).name, this.#answers);
    this.#problem = "";
    // Enter raises a change and then submits, which it cannot do once its field has been redrawn.
    setTimeout(() => {
      if (!this.#busy && this.rendered) void this.render({ parts: ["fields"] });
    });
  }

  async #submit(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    this.#answers.read(this.element);
    try {
      this.settle(await this.question.submit(this.#answers));
      await this.close();
    } catch (error) {
      this.#problem = explain(error);
      this.#busy = false;
      await this.render({ parts: ["fields"] });
    }
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.settle(null);
  }
}

/** Resolves to what `submit` gives, or to null if the prompt is dismissed. */
export function prompt<T>(question: Question<T>): Promise<T | null> {
  return new Promise((settle, fail) => {
    new Prompt(question, settle).render({ force: true }).catch(fail);
  });
}

export async function confirm(title: string, text: string, label: string): Promise<boolean> {
  return (await prompt({ title, text, confirm: label, submit: () => true })) ?? false;
}

/** Asks only if there is more than one. */
export function chooseOne<T extends { name: string }>(title: string, label: string, options: T[]): Promise<T | null> {
  if (options.length < 2) return Promise.resolve(options[0] ?? null);
  const choices = options.map(({ name }, i) => ({ value: `${i}`, label: name }));
  return prompt({
    title,
    confirm: t("Prompt.choose"),
    fields: () => [{ type: "radios", name: "chosen", label, value: "0", choices }],
    submit: (answers) => options[Number(answers.text("chosen"))] ?? null,
  });
}

export const choicesOf = (values: readonly string[], label: (value: string) => string): Choice[] =>
  values.map((value) => ({ value, label: label(value) }));
