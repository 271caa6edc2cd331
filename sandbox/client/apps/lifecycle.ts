import type { Data } from "../../data/objects.ts";
import { strictInstances } from "../../data/strict.ts";
import type { RenderOptions } from "./options.ts";

/** The steps of an application's life that do nothing until a subclass fills them in. */
export class Lifecycle extends EventTarget {
  protected _canRender(_options: RenderOptions): false | void {}

  protected async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(
      `${this.constructor.name} must implement _renderHTML and _replaceHTML, or use HandlebarsApplicationMixin.`,
    );
  }

  protected _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }

  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _preClose(_options: Data): Promise<void> {}

  protected _tearDown(_options: Data): void {}

  protected _onClose(_options: Data): void {}

  protected _onPosition(_position: object): void {}

  protected _onClickAction(_event: MouseEvent, _target: HTMLElement): unknown {
    return undefined;
  }
}
strictInstances(Lifecycle, ["document"]);
