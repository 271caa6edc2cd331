/** The chat log is always light. This tells Foundry's styles, and modules', which theme a card really has. */
export function setTheme(message: Element): void {
  const light = document.body.classList.contains("theme-light");
  message.classList.add("themed");
  message.classList.toggle("theme-light", light);
  message.classList.toggle("theme-dark", !light);
}

/** Foundry does not redraw messages when the theme changes. */
export function followTheme(): void {
  new MutationObserver(() => {
    for (const message of document.querySelectorAll(".ds-message")) setTheme(message);
  }).observe(document.body, { attributeFilter: ["class"] });
}
