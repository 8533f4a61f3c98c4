import { extname } from "node:path";
import type { Diagnostic } from "@pirate/content";
import { PirateError, type Problem } from "@pirate/core";
import { msg } from "@pirate/core/internal";
import { readNamed } from "../../content.js";
import { EXIT, usage, UserError } from "../../errors.js";
import { readPictures } from "../../files/pictures.js";
import { checkWritable, writeFile } from "../../files/writing.js";
import { loadAtTable } from "../../games/darkside/reading.js";
import { diagnosticLine } from "../../terminal/diagnostics.js";
import { present, stderr } from "../../terminal/output.js";
import { Progress } from "../../terminal/progress.js";
import { wordsFrom } from "../../terminal/words.js";
import { book } from "./book.js";
import type { Exporter, ExportFlags } from "./exporter.js";
import { isOurs, signed } from "./file.js";
import { html } from "./html.js";
import { kits } from "./kit.js";
import { sheet } from "./sheet.js";

const words = wordsFrom(
  { working: "Exporting {name}", done: "Exported {file}." },
  { working: "Export de {name}", done: "Export écrit : {file}." },
);

// An exporter is only ever handed content of its own kind.
const EXPORTERS: readonly Exporter[] = [html, book, ...kits, sheet];

function exporterFor(kind: string, file: string): Exporter {
  const fitting = EXPORTERS.filter((one) => one.kind === kind);
  if (fitting.length === 0) {
    const kinds = [...new Set(EXPORTERS.map((one) => one.kind))].join(", ");
    throw usage(msg`Content of kind ${kind} cannot be exported. These kinds can: ${kinds}.`);
  }
  const written = extname(file)
    .toLowerCase()
    .replace(/^\.htm$/, ".html");
  const exporter = fitting.find(({ extension }) => extension === written);
  if (exporter) return exporter;
  const endings = fitting.map(({ extension }) => extension).join(", ");
  throw usage(msg`For content of kind ${kind}, --out must end in one of these: ${endings}.`);
}

/** The content keeps no lines, so it is read again. */
function located(name: string, problems: readonly Problem[]): Diagnostic[] {
  if (problems.length === 0) return [];
  const codes = new Set(problems.map(({ code }) => code)).add("too-many-problems");
  return readNamed(name, { problems }).diagnostics.filter(({ code }) => codes.has(code));
}

export async function run(name: string, flags: ExportFlags): Promise<void> {
  const { kind, content } = loadAtTable(name, flags.option);
  const file = flags.out;
  const exporter = exporterFor(kind, file);
  if (flags.paper !== undefined && exporter.extension !== ".pdf")
    throw usage(msg`--paper is for a PDF, and ${file} is a page.`);
  // An export replaces an earlier one, since it is made again after every edit.
  const mayReplace = (): boolean => flags.force === true || isOurs(file, exporter.extension);
  checkWritable(file, mayReplace());

  const say = words(flags.lang);
  const bar = new Progress();
  const onProgress = (share: number): void => bar.show(say("working", { name }), share);
  const pictures = readPictures(name, kind, content);
  const made = await exporter
    .make({ name, content, pictures, flags, onProgress })
    .catch((error: unknown) => {
      if (error instanceof PirateError && error.code === "bad-options") throw usage(error.message);
      if (!(error instanceof PirateError && error.code === "bad-content")) throw error;
      const message = msg`${name} cannot be exported as it is.`;
      throw new UserError("cannot-export", message, EXIT.failed, located(name, error.problems));
    })
    .finally(() => bar.clear());
  writeFile(file, signed(made.bytes, exporter.extension), { force: mayReplace() });
  stderr.lines(located(name, made.warnings ?? []).map(diagnosticLine));
  present(flags, { file, ...made.json }, () => [say("done", { file }), ...(made.lines ?? [])]);
}
