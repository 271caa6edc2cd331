// Plain JavaScript with no dependencies, since it runs before any are installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(path) {
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(path, "utf8"));
  return /** @type {{ packages: ReturnType<typeof packagesIn> }} */ (lock).packages;
}

/**
 * Whether node_modules holds what the lockfile asks for. Optional packages may be those of other platforms.
 * @param {string} root
 * @returns {boolean}
 */
export function isInstalled(root) {
  const record = join(root, "node_modules", ".package-lock.json");
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, "package-lock.json"))).every(([path, wanted]) => {
    if (!path || (wanted.optional && !installed[path])) return true;
    return installed[path]?.version === wanted.version && existsSync(join(root, path, "package.json"));
  });
}

/**
 * Runs npm with its output shown, and says whether it succeeded.
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {boolean}
 */
export function npm(args, env = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  return (
    spawnSync(["npm", ...args].join(" "), { shell: true, stdio: "inherit", env: { ...process.env, ...env } }).status ===
    0
  );
}

/**
 * Installs the dependencies if they are missing or stale, then lets this process import TypeScript.
 * @returns {Promise<void>}
 */
export async function bootstrap() {
  if (!isInstalled(".")) {
    console.log("Installing dependencies.");
    if (!npm(["ci", "--include=dev", "--no-audit", "--no-fund"])) {
      console.error("The dependencies could not be installed. Mend what npm reports above, then try again.");
      process.exit(1);
    }
  }
  const { register } = await import("tsx/esm/api");
  register();
}
