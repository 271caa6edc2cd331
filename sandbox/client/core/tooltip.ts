import { allowOptions, refuseOptions, strictInstances } from "../../data/strict.ts";
import { cleanHTML } from "./clean-html.ts";
import { closest, h } from "./dom.ts";
import { game } from "./state.ts";

interface Options {
  text?: string;
  html?: string | HTMLElement;
  cssClass?: string;
}

const TRIGGERS = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const DELAY = 500;

export class TooltipManager {
  readonly tooltip = h("aside#tooltip", { role: "tooltip" });
  element: HTMLElement | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  activateEventListeners(): void {
    document.body.append(this.tooltip);
    document.addEventListener("pointerover", (event) => {
      if (event.target instanceof Node && this.element?.contains(event.target)) return;
      this.deactivate();
      const target = closest(event, TRIGGERS);
      if (target) this.#timer = setTimeout(() => target.isConnected && this.activate(target), DELAY);
    });
    document.addEventListener("pointerdown", () => this.deactivate());
  }

  activate(element: HTMLElement, options: Options = {}): void {
    allowOptions("game.tooltip.activate", options, ["text", "html", "cssClass"]);
    this.deactivate();
    refuseOptions("an element with a tooltip", element.dataset, ["tooltipDirection", "locked"]);
    const { tooltip, tooltipText, tooltipHtml } = element.dataset;
    const html = options.html ?? (options.text ? undefined : tooltipHtml);
    const text = options.text ?? tooltipText ?? (tooltip ? undefined : element.ariaLabel);
    if (html instanceof HTMLElement) this.tooltip.replaceChildren(html);
    else if (html) this.tooltip.innerHTML = cleanHTML(html);
    else if (text) this.tooltip.textContent = text;
    else if (tooltip) this.tooltip.innerHTML = cleanHTML(game.i18n.localize(tooltip));
    else return;
    this.element = element;
    const extra = options.cssClass ?? element.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass ?? "";
    this.tooltip.className = `active themed theme-dark ${extra}`;
    const anchor = element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.tooltip;
    const fitsBelow = anchor.bottom + height + 10 < innerHeight;
    this.tooltip.style.top = `${Math.max(4, fitsBelow ? anchor.bottom + 6 : anchor.top - height - 6)}px`;
    this.tooltip.style.left = `${Math.max(4, Math.min(anchor.left + (anchor.width - width) / 2, innerWidth - width - 4))}px`;
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.className = "";
  }
}
strictInstances(TooltipManager);
