import { type FindString, withFieldLabels } from "../authoring/bundle/field-labels.ts";
import { hasString, t } from "../platform/i18n.ts";

export const findString: FindString = (key) => (hasString(key) ? t(key) : undefined);

/** Runs a reader of bundles, whose refusal then names its field as the editor does. */
export const withLabels = <T>(read: () => T): T => withFieldLabels(findString, read);
