import { TO_FORMAT_2 } from "./format-2.ts";
import type { Migration } from "./migrate.ts";

/** In order, from the one that leads to format 2. A migration that has been released is never changed. */
export const MIGRATIONS: Migration[] = [TO_FORMAT_2];
