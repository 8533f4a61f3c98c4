// A package's declarations, for ES modules and for CommonJS, with one file for each entry point.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join, relative } from "node:path";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import ts from "typescript";
import { withoutZod, type Entry } from "./rewrite.js";

/** The program of a package's `tsconfig.json`, in which its siblings are read as source. */
export function programOf(
  folder: string,
  more: ts.CompilerOptions,
  files: string[] = [],
): ts.Program {
  const config: unknown = ts.readConfigFile(join(folder, "tsconfig.json"), ts.sys.readFile).config;
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  return ts.createProgram([...fileNames, ...files], { ...options, ...more });
}

function emit(folder: string, entries: readonly Entry[], outDir: string): void {
  const rootDir = join(folder, "src");
  const only = { noEmit: false, declaration: true, emitDeclarationOnly: true };
  // `npm run typecheck` does the checking.
  const program = programOf(folder, { ...only, noCheck: true, rootDir, outDir });
  const transformers = { afterDeclarations: [withoutZod(program, entries)] };
  const diagnostics = program
    .getSourceFiles()
    .filter(({ fileName }) => !relative(rootDir, fileName).startsWith(".."))
    .flatMap((file) => program.emit(file, undefined, undefined, true, transformers).diagnostics);
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  }
}

/** Writes them in the package's `dist`, each at the path that its source has in `src`. */
export async function writeDeclarations(folder: string, entries: readonly Entry[]): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "pirate-types-"));
  try {
    emit(folder, entries, scratch);
    const input = entries
      .filter(({ specifier }) => !specifier)
      .map(({ source }) => relative(join(folder, "src"), source).replace(/\.ts$/, ""))
      .map((path) => [path.replaceAll("\\", "/"), join(scratch, `${path}.d.ts`)] as const);
    const bundle = await rollup({
      input: Object.fromEntries(input),
      external: (id) => !id.startsWith(".") && !isAbsolute(id),
      treeshake: { moduleSideEffects: false },
      plugins: [dts()],
      onwarn({ code, message }) {
        if (!/^(CIRCULAR_DEPENDENCY|UNUSED_EXTERNAL_IMPORT)$/.test(code ?? "")) {
          throw new Error(message);
        }
      },
    });
    for (const extension of ["d.ts", "d.cts"]) {
      await bundle.write({
        dir: join(folder, "dist"),
        entryFileNames: `[name].${extension}`,
        chunkFileNames: ({ name }) => `${name.replace(/\.d$/, "")}-[hash].${extension}`,
        hoistTransitiveImports: false,
        minifyInternalExports: false,
      });
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
