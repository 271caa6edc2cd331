import { relative, resolve, sep } from "node:path";
import { parseArgs } from "node:util";
import { command } from "./command.ts";
import { ROOT } from "./files.ts";
import { readLibrary } from "./packs/read.ts";
import { assertNone } from "./problems.ts";

await command(() => {
  const { positionals } = parseArgs({ allowPositionals: true });
  const prefixes = positionals.map((path) => relative(ROOT, resolve(ROOT, path)).replaceAll(sep, "/"));
  const { sources, problems } = readLibrary();

  const files = [...sources, ...problems].map(({ file }) => file);
  const stray = prefixes.find((prefix) => !files.some((file) => file.startsWith(prefix)));
  if (stray) throw new Error(`No source's path starts with "${stray}". Give a path such as packs/moves.`);

  const asked = ({ file }: { file: string }): boolean =>
    !prefixes.length || prefixes.some((prefix) => file.startsWith(prefix));
  assertNone(problems.filter(asked));
  console.log(`Sources checked: ${sources.filter(asked).length}. No problems.`);
});
