import { charterFields } from "../../../src/rules/content/charter.ts";
import { jobFields } from "../../../src/rules/content/job.ts";
import { followingFields } from "../../../src/rules/followings/following.ts";
import { followingProfile } from "../../../src/rules/followings/profile.ts";
import { parse, record, type Fields } from "../../../src/util/shape.ts";
import { readLibrary } from "../../../tools/packs/read.ts";

const { sources } = readLibrary();

export const read = <F extends Fields>(type: string, fields: F) =>
  sources
    .filter((source) => source.type === type)
    .map(({ name, slug, system }) => ({ ...parse(record(fields), system), name, slug }));

export const charters = read("charter", charterFields);
export const jobs = read("job", jobFields);

export const charter = (slug: string) => charters.find((found) => found.slug === slug)!;
export const job = (slug: string) => jobs.find((found) => found.slug === slug)!;

export const following = (picks: string[] = [], rest: object = {}) =>
  parse(record(followingFields), { picks: Object.fromEntries(picks.map((id) => [id, true])), ...rest });

export const profile = (slug: string, picks: string[] = [], rest: object = {}) =>
  followingProfile(charter(slug), following(picks, rest));
