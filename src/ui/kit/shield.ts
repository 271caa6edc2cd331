/** The usual time within which a second click makes a double click. */
const DOUBLE_CLICK_MS = 500;

/**
 * After a click in a row or on a card, covers that spot for a moment. The click may remove its row, fold a list or
 * post a card, and a second one would hit whatever slides into its place. Taps and slow double clicks do not
 * always count as doubles.
 */
function shieldAfterClick({ target, detail, clientX, clientY }: MouseEvent): void {
  const control = (target as Element).closest(".darksol [data-action]:not([data-stepper]), .darksol .ds-group label");
  // A key's click has no `detail`, and no place.
  if (!detail || !control?.closest("li, [data-key]")) return;
  const shield = Object.assign(document.createElement("div"), { className: "ds-shield" });
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  // The focus stays where the click put it.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_CLICK_MS);
}

/** It captures, since a card stops its clicks from bubbling. */
export const shieldDoubleClicks = (): void => document.addEventListener("click", shieldAfterClick, { capture: true });
