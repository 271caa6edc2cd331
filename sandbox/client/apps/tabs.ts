import type { Data } from "../../data/objects.ts";
import type { TabsConfig } from "./options.ts";

export function describeTabs(
  { tabs, labelPrefix }: TabsConfig,
  group: string,
  current: string | null,
): Record<string, Data> {
  const described = tabs.map((tab): [string, Data] => {
    const active = tab.id === current;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    return [tab.id, { ...(labelPrefix ? { label: `${labelPrefix}.${tab.id}` } : {}), ...tab, group, active, cssClass }];
  });
  return Object.fromEntries(described);
}

export function showTab(root: HTMLElement, group: string, tab: string): void {
  const links = [...root.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)];
  if (!links.some((link) => link.dataset.tab === tab))
    throw new Error(`No link inside .tabs has the group "${group}" and the tab "${tab}".`);
  for (const element of [...links, ...root.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
    element.classList.toggle("active", element.dataset.tab === tab);
    if (element instanceof HTMLButtonElement) element.ariaPressed = String(element.dataset.tab === tab);
  }
}
