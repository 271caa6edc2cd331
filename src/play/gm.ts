import { Refusal } from "../rules/refusal.ts";

export function requireGm(): void {
  if (!game.user.isGM) throw new Refusal("gmOnly");
}
