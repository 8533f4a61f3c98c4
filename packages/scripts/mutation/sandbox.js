import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Copies a package to a temporary folder, which goes when this process ends, and gives the copy. */
export function createSandbox(name, { slow = false }) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "pirate-mutation-")));
  process.on("exit", () => rmSync(top, { recursive: true, force: true }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(2));

  const own = ["src", "package.json", "tsconfig.json"].map((part) => `packages/${name}/${part}`);
  for (const path of [...own, "tsconfig.json", "tsconfig.base.json"])
    cpSync(join(ROOT, path), join(top, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(top, "node_modules"), "junction");

  const sandbox = join(top, "packages", name);
  const config = JSON.stringify(fileURLToPath(new URL("config.js", import.meta.url)));
  writeFileSync(
    join(sandbox, "vitest.config.js"),
    `import { configFor } from ${config};\nexport default configFor({ slow: ${slow} });\n`,
  );
  return sandbox;
}
