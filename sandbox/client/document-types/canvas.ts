import { allowOptions, strict, strictInstances } from "../../data/strict.ts";
import { request } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { game, worldChanged } from "../core/state.ts";
import type { Actor } from "./actor.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

interface ReleaseOptions {
  releaseOthers?: boolean;
}

const GRID_SIZE = 100;

export const controlledTokens = new Set<Token>();

/** A token's canvas object. It can be targeted and controlled, but is never drawn. */
export class Token {
  /** Ignores requests to redraw. */
  readonly renderFlags = { set: (_flags: object): void => {} };
  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get w(): number {
    return this.document.width * GRID_SIZE;
  }

  get h(): number {
    return this.document.height * GRID_SIZE;
  }

  /** Nothing here calls it. A test may, with a Graphics of PIXI's. Foundry's own fills `value` of `max`. */
  _drawBar(_number: number, _bar: object, _data: object): boolean {
    return true;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  get controlled(): boolean {
    return controlledTokens.has(this);
  }

  _onHoverIn(): void {
    Hooks.callAll("hoverToken", this, true);
  }

  _onHoverOut(): void {
    Hooks.callAll("hoverToken", this, false);
  }

  /** With no map to move or draw on, a pan or a ping flashes the token in this user's tray. */
  _point(id: "pan" | "ping"): void {
    const shown = document.querySelector(`#token-tray [data-token-id="${this.id}"]`);
    shown?.scrollIntoView({ block: "nearest" });
    shown?.animate({ scale: [1.15, 1] }, { id, duration: 600 });
  }

  setTarget(targeted = true, options: ReleaseOptions = {}): void {
    allowOptions("Token#setTarget", options, ["releaseOthers"]);
    const { releaseOthers = true } = options;
    if (releaseOthers) for (const other of game.user.targets) if (other !== this) game.user._setTargeted(other, false);
    game.user._setTargeted(this, targeted);
    void request({ kind: "targets", ids: [...game.user.targets].map(({ id }) => id) });
    worldChanged();
  }

  control(options: ReleaseOptions = {}): boolean {
    allowOptions("Token#control", options, ["releaseOthers"]);
    const { releaseOthers = true } = options;
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of controlledTokens) other.release();
    controlledTokens.add(this);
    Hooks.callAll("controlToken", this, true);
    worldChanged();
    return true;
  }

  release(options?: object): void {
    allowOptions("Token#release", options);
    if (controlledTokens.delete(this)) Hooks.callAll("controlToken", this, false);
    worldChanged();
  }
}
strictInstances(Token, ["documentName"]);

const tokens = strict("canvas.tokens", {
  get placeables(): Token[] {
    return game.scenes.viewed?.tokens.map((token) => token.object) ?? [];
  },
  get controlled(): Token[] {
    return [...controlledTokens];
  },
  get: (id: string): Token | undefined => game.scenes.viewed?.tokens.get(id)?.object,
});

/** The `canvas` global, with only the active scene and its tokens. */
export const canvas = strict("canvas", {
  tokens,
  dimensions: strict("canvas.dimensions", { uiScale: 1 }),
  get scene(): Scene | null {
    return game.scenes?.viewed ?? null;
  },
  get ready(): boolean {
    return Boolean(game.ready && game.scenes.viewed);
  },
});
