import { t } from "../../platform/i18n.ts";
import { fortuneOf, workOf } from "../../rules/consequences/followings.ts";
import type { WorkedJob } from "../../rules/followings/jobs.ts";
import { consequencesOf, type RollResult } from "../../rules/rolls/result.ts";
import { type TagView, tagViews } from "../views/tags.ts";

const barterTag = (amount: number, glossary: string): TagView[] =>
  amount ? [{ name: t("Gear.price", { amount }), meaning: t(`${glossary}.barter`) }] : [];

/** The surplus and wants that a fortune roll puts in force. */
export function fortuneView(result: RollResult): object[] {
  const outcomes = consequencesOf(result, "fortune").flatMap(({ consequence }) => fortuneOf(consequence, result) ?? []);
  return outcomes
    .flatMap(({ fortune, paid, charged }) => [
      {
        label: t("Fortune.surplus"),
        tags: [...barterTag(paid + fortune.barter, "Surplus"), ...tagViews(fortune.surplus, "Surplus")],
      },
      { label: t("Fortune.wants"), tags: [...barterTag(charged, "Want"), ...tagViews(fortune.wants, "Want")] },
      { label: t("Fortune.boons"), tags: tagViews(fortune.boons, "Boon") },
    ])
    .filter(({ tags }) => tags.length);
}

/** How each job that was worked turned out. */
export function jobsView(result: RollResult): object[] {
  const name = ({ name: job, detail }: WorkedJob): string => (detail ? `${job} (${detail})` : job);
  return consequencesOf(result, "jobs").flatMap(({ consequence }) => {
    const { profits, catastrophes } = workOf(consequence, result);
    return [
      ...profits.map((job) => ({ name: name(job), tone: "full", label: t("Job.profit"), text: job.profit })),
      ...catastrophes.map((job) => ({
        name: name(job),
        tone: "miss",
        label: t("Job.catastrophe"),
        text: job.catastrophe,
      })),
    ];
  });
}
