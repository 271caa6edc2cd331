import { type Child, withoutBlanks } from "../core/dom.ts";

/** The `_replaceHTML` of applications whose `_renderHTML` returns a list of children. Keeps a list's scroll position. */
export function replaceChildren(result: unknown, content: HTMLElement): void {
  const scrolled = content.querySelector(".directory-list")?.scrollTop ?? 0;
  content.replaceChildren(...withoutBlanks(result as Child[]));
  if (scrolled) content.querySelector(".directory-list")?.scrollTo(0, scrolled);
}
