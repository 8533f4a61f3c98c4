// Type-checks the manual's code against the built declarations, as a reader's editor would.
// With pages as arguments, it checks only those.
import { join } from "node:path";
import ts from "typescript";
import { blocksOf, pages, root, TAGS } from "./manual.fixture.js";

/** Its code is a macro, over Foundry's own globals, which have no types here. */
const UNTYPED = "examples/foundry-module/README.md";

const named = process.argv.slice(2);
const chosen = named.length > 0 ? named : pages().filter((page) => page !== UNTYPED);

const COMMON: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.NodeNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
  types: ["node"],
  strict: true,
  skipLibCheck: true,
  noEmit: true,
};

/** JavaScript is as strict, except that it has no annotations. */
const LANGUAGES: Record<keyof typeof TAGS, ts.CompilerOptions> = {
  ts: COMMON,
  js: { ...COMMON, allowJs: true, checkJs: true, noImplicitAny: false },
};

function faultsIn(language: keyof typeof TAGS): string[] {
  const options = LANGUAGES[language];
  // A block stands one folder below its page, as the benchmarks' example does.
  const blocks = new Map(
    chosen
      .flatMap((page) => blocksOf(page, TAGS[language]))
      .map((block) => [join(root, block.page, `${block.line}.m${language}`), block]),
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => blocks.get(join(file))?.code ?? ts.sys.readFile(file);
  const program = ts.createProgram([...blocks.keys()], options, host);

  return [...blocks].flatMap(([file, { page, line }]) => {
    const source = program.getSourceFile(file);
    if (!source) return `${page}:${line}: The compiler did not read this block.`;
    return ts.getPreEmitDiagnostics(program, source).map(({ start = 0, messageText }) => {
      const at = line + 1 + source.getLineAndCharacterOfPosition(start).line;
      return `${page}:${at}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
    });
  });
}

const faults = [...faultsIn("ts"), ...faultsIn("js")];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
