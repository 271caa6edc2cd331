import { isSystemItem } from "../data/read.ts";
import { ACTOR_FIELDS } from "../rules/actors/fields.ts";
import { byStat } from "../rules/stats.ts";
import { type EmbedConfig, embedContent, framedEmbed } from "../ui/embeds/embed.ts";
import { listenIn } from "../ui/inline/register.ts";
import type { EnrichOptions } from "../ui/kit/templates.ts";
import { type Data, numberAt } from "../util/paths.ts";
import { DarkSolActor } from "./actor.ts";
import { DarkSolItem } from "./item.ts";

/* What actors and items give to formulas and enriched text. A module's own types are embedded as it says. */

type Content = Promise<HTMLElement | HTMLCollection | null>;
type EmbedElement = foundry.applications.elements.HTMLDocumentEmbedElement;

export class EmbeddableActor<out SubType extends Actor.SubType = Actor.SubType> extends DarkSolActor<SubType> {
  /** A character's also has `@str` to `@int`. */
  override getRollData(): Data {
    const data: Data = { ...super.getRollData() };
    return this.type === "character" ? { ...data, ...byStat((stat) => numberAt(data, `stats.${stat}.value`)) } : data;
  }

  override toEmbed(config: EmbedConfig, options?: EnrichOptions): Promise<HTMLElement | null> {
    const frame = (given: EmbedConfig): Promise<HTMLElement | null> => super.toEmbed(given, options);
    return this.type in ACTOR_FIELDS ? framedEmbed(this, config, frame) : frame(config);
  }

  protected override _buildEmbedHTML(config: EmbedConfig, options?: EnrichOptions): Content {
    return this.type in ACTOR_FIELDS ? embedContent(this, options) : super._buildEmbedHTML(config, options);
  }

  override onEmbed(element: EmbedElement): void {
    super.onEmbed(element);
    listenIn(element);
  }
}

export class EmbeddableItem<out SubType extends Item.SubType = Item.SubType> extends DarkSolItem<SubType> {
  /** Its holder's, and then its own. */
  override getRollData(): Data {
    return { ...this.actor?.getRollData(), ...super.getRollData() };
  }

  override toEmbed(config: EmbedConfig, options?: EnrichOptions): Promise<HTMLElement | null> {
    const frame = (given: EmbedConfig): Promise<HTMLElement | null> => super.toEmbed(given, options);
    return isSystemItem(this) ? framedEmbed(this, config, frame) : frame(config);
  }

  protected override _buildEmbedHTML(config: EmbedConfig, options?: EnrichOptions): Content {
    return isSystemItem(this) ? embedContent(this, options) : super._buildEmbedHTML(config, options);
  }

  override onEmbed(element: EmbedElement): void {
    super.onEmbed(element);
    listenIn(element);
  }
}
