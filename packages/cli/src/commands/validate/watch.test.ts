import { spawn } from "node:child_process";
import { renameSync, rmSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, workspace } from "../../cli.fixture.js";

const MAIN =
  "kind: adventure\nformat: 1\nid: a\ntitle: A\nstart: cove\ninclude: parts/north.yaml\n";
const chapter = (way) => `kind: chapter\nsections:\n  cove: { ${way} }\n`;

/** Gives a function that waits for some words in what has been printed since it last did. */
function watching({ cwd, env }, name) {
  const child = spawn(process.execPath, [BIN, "validate", "--watch", name], { cwd, env });
  onTestFinished(() => void child.kill());
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (printed += data));
  return async (words) => {
    await vi.waitFor(() => expect(printed).toMatch(new RegExp(`${words}[^]*Watching`)), 60_000);
    printed = "";
  };
}

test("a file is checked again when it or its chapter changes, comes or goes", async () => {
  const folder = workspace({ "main.yaml": MAIN });
  const prints = watching(folder, "main.yaml");
  await prints("missing-file");
  folder.write("parts/north.yaml", chapter("goto: cave"));
  await prints("unknown-section");
  folder.write("draft", chapter("end: win"));
  renameSync(folder.path("draft"), folder.path("parts/north.yaml"));
  await prints("0 errors");
  rmSync(folder.path("main.yaml"));
  await prints("Cannot open");
  folder.write("main.yaml", MAIN);
  await prints("0 errors");
});

test("a folder's new files are noticed", async () => {
  const folder = workspace({ "main.yaml": MAIN, "parts/north.yaml": chapter("end: win") });
  const prints = watching(folder, ".");
  await prints("2 files checked");
  folder.write("parts/south.yaml", "kind: chaptre");
  await prints("unknown-kind");
});

test("a call that cannot be watched is refused", () => {
  const { pirate } = workspace({ "main.yaml": MAIN });
  for (const rest of ["", " absent.yaml", " main.yaml --json"])
    expect(pirate(`validate --watch${rest}`).status).toBe(2);
});
