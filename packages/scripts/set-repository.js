// npm accepts provenance only from the repository that a package's manifest names. The release
// workflow runs this just before it publishes, so that a fork or a move needs no edit.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { packages } from "./packages.js";

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
if (!server || !name) {
  console.error("Packages are published by .github/workflows/release.yml, for their provenance.");
  process.exit(1);
}

for (const { id, folder, manifest } of packages) {
  const repository = { type: "git", url: `git+${server}/${name}.git`, directory: `packages/${id}` };
  const text = JSON.stringify({ ...manifest, repository }, null, 2);
  writeFileSync(join(folder, "package.json"), `${text}\n`);
}
