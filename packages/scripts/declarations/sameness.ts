// Holds a package's built declarations against its source, so that rewriting them changes no type.
import ts from "typescript";
import { programOf } from "./emit.js";
import { declaredType, exportsOf, sidesOf } from "./exported.js";

/** The type that an export declares, or else what it gives and takes as a schema. */
function typesOf(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Type[] {
  const declared = declaredType(checker, symbol);
  return declared
    ? [declared]
    : Object.values(sidesOf(checker, checker.getTypeOfSymbol(symbol)) ?? {});
}

/** What is wrong with each `built` file, as the declarations of its `source`. */
export function differences(
  folder: string,
  pairs: readonly { source: string; built: string }[],
): string[] {
  const files = pairs.map(({ built }) => built);
  const program = programOf(folder, { skipLibCheck: false }, files);
  const checker = program.getTypeChecker();
  const isSame = (a: ts.Type, b: ts.Type | undefined): boolean =>
    b !== undefined && checker.isTypeAssignableTo(a, b) && checker.isTypeAssignableTo(b, a);

  // A name that does not resolve would be `any`, which is the same as anything.
  const errors = program
    .getSourceFiles()
    .filter(({ fileName }) =>
      ts.sys.resolvePath(fileName).startsWith(ts.sys.resolvePath(`${folder}/dist`)),
    )
    .flatMap((file) => program.getSemanticDiagnostics(file))
    .map((error) => ts.formatDiagnostic(error, ts.createCompilerHost({})).trim());

  const unlike = pairs.flatMap(({ source, built }) => {
    const published = new Map(exportsOf(program, built).map(({ name, symbol }) => [name, symbol]));
    return exportsOf(program, source).flatMap(({ name, symbol }) => {
      const twin = published.get(name);
      if (!twin) return `${built} lacks ${name}.`;
      const theirs = typesOf(checker, twin);
      const same = typesOf(checker, symbol).every((type, index) => isSame(type, theirs[index]));
      return same ? [] : `${name} in ${built} is not the type that it is in the source.`;
    });
  });
  return [...errors, ...unlike];
}
