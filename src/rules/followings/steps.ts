import type { Charter, Feature, FeatureOf } from "../content/charter.ts";
import type { Following } from "./following.ts";
import { pickedOptions } from "./picks.ts";

/** The label is a charter's name, an option's label or the GM's note, and may be empty. */
export interface FeatureOrigin {
  source: "base" | "option" | "gm";
  label: string;
}

export interface FeatureStep<F extends Feature = Feature> extends FeatureOrigin {
  feature: F;
}

/** A following with no charter starts as a handful of armed people. */
const UNCHARTERED: Feature[] = [
  { type: "size", size: "small" },
  { type: "number", of: "harm", mode: "set", amount: 2 },
];

export const traitName = (name: string): string => name.trim().toLowerCase();

/** The want that was chosen, or else the first, so that the option always has its drawback. */
export function chosenWant(feature: FeatureOf<"eitherWant">, chosen = ""): string | undefined {
  return feature.wants.find((want) => traitName(want) === traitName(chosen)) ?? feature.wants[0];
}

function withChosenWant(feature: Feature, chosen?: string): Feature {
  if (feature.type !== "eitherWant") return feature;
  return { type: "traits", of: "wants", add: [chosenWant(feature, chosen) ?? ""], remove: [] };
}

/** Everything that shapes a following: defaults, then picked options in the charter's order, then adjustments. */
export function featureSteps(charter: Charter | null, following: Following): FeatureStep[] {
  const from = (source: FeatureOrigin["source"], label: string, features: Feature[], chosen?: string): FeatureStep[] =>
    features.map((feature) => ({ source, label, feature: withChosenWant(feature, chosen) }));
  const options = charter ? pickedOptions(charter, following.picks) : [];
  return [
    ...from("base", charter?.name ?? "", charter?.defaults ?? UNCHARTERED),
    ...options.flatMap(({ id, label, effects }) => from("option", label, effects, following.chosenWants[id])),
    ...Object.values(following.adjustments).flatMap(({ note, effect }) => from("gm", note, [effect])),
  ];
}

export function stepsOfType<T extends Feature["type"]>(steps: FeatureStep[], type: T): FeatureStep<FeatureOf<T>>[] {
  return steps.filter((step): step is FeatureStep<FeatureOf<T>> => step.feature.type === type);
}
