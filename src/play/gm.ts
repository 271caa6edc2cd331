import { Refusal } from "../util/refusal.ts";

export function requireGm(): void {
  if (!game.user.isGM) throw new Refusal("gmOnly");
}
