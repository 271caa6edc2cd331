import { type Data, mapValues } from "../../data/objects.ts";
import { allowOptions, strictInstances } from "../../data/strict.ts";
import { escapeHTML } from "../../data/utils.ts";
import { cleanHTML } from "./clean-html.ts";
import { h, withHTML } from "./dom.ts";
import { game } from "./state.ts";

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  console?: boolean;
}

export class Notifications {
  readonly element = h("ol#notifications", { "aria-live": "polite" });

  /** The message is HTML, cleaned; only the values given in `format` are escaped. */
  notify(
    message: string | Error,
    type: "info" | "success" | "warning" | "error" = "info",
    options: Options = {},
  ): object {
    allowOptions("a notification", options, ["localize", "format", "permanent", "console"]);
    let text = message instanceof Error ? message.message : String(message);
    if (options.format) text = game.i18n.format(text, mapValues(options.format, escapeHTML));
    else if (options.localize) text = game.i18n.localize(text);
    const item: HTMLElement = h(
      `li.notification.${type}`,
      { onclick: () => item.remove() },
      withHTML("p", cleanHTML(text)),
    );
    this.element.append(item);
    if (!options.permanent) setTimeout(() => item.remove(), 5000);
    if (options.console !== false) console[type === "error" ? "error" : type === "warning" ? "warn" : "info"](text);
    return { type, message: text, remove: (): void => item.remove() };
  }

  info(message: string, options?: Options): object {
    return this.notify(message, "info", options);
  }

  success(message: string, options?: Options): object {
    return this.notify(message, "success", options);
  }

  warn(message: string | Error, options?: Options): object {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: Options): object {
    return this.notify(message, "error", options);
  }

  clear(): void {
    this.element.replaceChildren();
  }
}
strictInstances(Notifications);
