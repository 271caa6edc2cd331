import { t } from "../../platform/i18n.ts";
import { getSetting, setSetting } from "../../platform/settings.ts";
import { Refusal } from "../../util/refusal.ts";
import { prompt } from "../kit/prompt.ts";

/** The world's own tags, one to a line. */
export async function promptTags(): Promise<void> {
  const value = getSetting("tags")
    .map(({ name, text }) => `${name}: ${text}`)
    .join("\n");
  await prompt({
    title: t("Setting.tags.name"),
    text: t("Setting.tags.help"),
    confirm: t("Prompt.save"),
    fields: () => [{ type: "lines", name: "tags", label: t("Gear.tags"), value }],
    submit: (answers) => {
      const lines = answers
        .text("tags")
        .split("\n")
        .filter((line) => line.trim());
      const tags = lines.map((line) => {
        const [, name, text] = /^\s*([^:]*[^:\s])\s*:\s*(\S.*)$/.exec(line.trimEnd()) ?? [];
        if (!name || !text) throw new Refusal("badTagLine", { line });
        return { name, text };
      });
      return setSetting("tags", tags);
    },
  });
}
