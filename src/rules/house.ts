/** The world's settings that change the rules. */
export interface HouseRules {
  expedition: boolean;
  wounds: "sol" | "hp";
  xpPerImprovement: number;
  /** Falling to Hx −3 resets it to 0 and marks experience. */
  hxResetsLow: boolean;
  sufferHarm: boolean;
  debilities: boolean;
}

export const BY_THE_BOOK: HouseRules = {
  expedition: false,
  wounds: "sol",
  xpPerImprovement: 5,
  hxResetsLow: false,
  sufferHarm: true,
  debilities: true,
};
