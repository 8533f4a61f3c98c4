import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { silent } from "./silent.js";

const hash = (...parts) => createHash("sha256").update(JSON.stringify(parts)).digest("hex");

/** `mutate` gives the ranges of a file to mutate, or `true` for all of it. */
function instrument(sandbox, names, mutate) {
  const read = (name) => readFileSync(join(sandbox, name), "utf8");
  const files = names.map((name) => ({ name, content: read(name), mutate: mutate(name) }));
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  return new Instrumenter(silent).instrument(files, options);
}

function textAt(source, { start, end }) {
  const lines = source.split("\n").slice(start.line, end.line + 1);
  return lines.with(-1, lines.at(-1).slice(0, end.column)).join("\n").slice(start.column);
}

/** Every mutant of a package's rules. Its `key` holds no line number, so it outlasts most edits. */
export async function mutantsIn(sandbox) {
  const names = readdirSync(join(sandbox, "src/rules"), { recursive: true })
    .filter((name) => /(?<!\.test|\.fixture)\.ts$/.test(name))
    .map((name) => `src/rules/${name.replaceAll("\\", "/")}`)
    .sort();
  const { mutants } = await instrument(sandbox, names, () => true);
  const sources = new Map(names.map((name) => [name, readFileSync(join(sandbox, name), "utf8")]));
  const twins = new Map();
  return mutants.map(({ fileName: file, location, replacement }) => {
    const original = textAt(sources.get(file), location);
    const change = hash(file, original, replacement);
    twins.set(change, (twins.get(change) ?? 0) + 1);
    const key = hash(change, twins.get(change)).slice(0, 10);
    return { key, file, line: location.start.line + 1, location, original, replacement };
  });
}

/** A uniform sample, in the order of the source. A larger one of the same seed includes it. */
export function sampleOf(mutants, size, seed) {
  const lots = mutants.map(({ key }) => hash(seed, key));
  const drawn = new Set(lots.toSorted().slice(0, Number(size ?? Infinity)));
  return mutants.filter((_, at) => drawn.has(lots[at]));
}

/** Writes mutants into the sandbox, and gives each the `id` that switches it on. */
export async function plant(sandbox, chosen) {
  const names = [...new Set(chosen.map(({ file }) => file))];
  const { files, mutants } = await instrument(sandbox, names, (name) =>
    chosen.filter(({ file }) => file === name).map(({ location }) => location),
  );
  for (const { name, content } of files) writeFileSync(join(sandbox, name), content);
  const ids = new Map(
    mutants.map(({ id, fileName, location, replacement }) => [
      hash(fileName, location, replacement),
      id,
    ]),
  );
  return chosen.map((mutant) => {
    const id = ids.get(hash(mutant.file, mutant.location, mutant.replacement));
    if (id === undefined) throw new Error(`Stryker did not plant ${mutant.key}.`);
    return { ...mutant, id };
  });
}
