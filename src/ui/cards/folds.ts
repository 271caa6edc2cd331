/*
 * A card has one fold. Its template marks with "ds-more" what shows only while the card is unfolded, and with "ds-less"
 * what stands in for that meanwhile. A long list may have a `<details data-fold>` of its own as well.
 */

/** What this user has opened or shut, by message and fold. It lasts through redraws, until the page is reloaded. */
const opened = new Map<string, boolean>();

const TOGGLE = ".ds-fold";

function setFolded(card: Element, folded: boolean): void {
  card.classList.toggle("ds-folded", folded);
  card.querySelector(TOGGLE)?.setAttribute("aria-expanded", `${!folded}`);
}

export const focusFold = (card: Element): void =>
  card.querySelector<HTMLElement>(TOGGLE)?.focus({ preventScroll: true });

/** Folds a card that has just been drawn as its user last left it. */
export function restoreFolds(id: string, content: HTMLElement): void {
  const card = content.querySelector(".ds-card");
  if (!card) return;
  if (!card.matches(".ds-brief, :has(.ds-more)")) card.querySelector(TOGGLE)?.remove();
  setFolded(card, !opened.get(id));

  const keyOf = ({ dataset }: HTMLElement): string => `${id} ${dataset.fold}`;
  for (const list of card.querySelectorAll<HTMLDetailsElement>("details[data-fold]"))
    list.open = opened.get(keyOf(list)) ?? list.open;
  // The event "toggle" would also come for a list that is merely drawn open.
  content.addEventListener("click", ({ target }) => {
    const list = (target as Element).closest("summary")?.closest<HTMLDetailsElement>("details[data-fold]");
    if (list) opened.set(keyOf(list), !list.open);
  });
}

/** Folds or unfolds the card around `button`, and every other copy of it on the page. */
export function toggleFold(id: string, button: HTMLElement): void {
  const card = button.closest(".ds-card");
  if (!card) return;
  const open = !opened.get(id);
  opened.set(id, open);
  for (const copy of [card, ...card.ownerDocument.querySelectorAll(`[data-message-id="${id}"] .ds-card`)])
    setFolded(copy, !open);
  // The button may be one that shows only while the card is folded.
  focusFold(card);
  if (open) card.scrollIntoView({ block: "nearest" });
}
