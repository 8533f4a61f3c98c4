// What an entry point exports, as the compiler sees it.
import ts from "typescript";

export interface Exported {
  readonly name: string;
  readonly symbol: ts.Symbol;
}

/** What a name stands for, through any imports and exports. */
export function resolved(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** Nothing, if the file is no part of the program. */
export function exportsOf(program: ts.Program, file: string): Exported[] {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  return (module ? checker.getExportsOfModule(module) : []).map((one) => ({
    name: one.name,
    symbol: resolved(checker, one),
  }));
}

/** The type that an alias or an interface declares, unless it takes parameters. */
export function declaredType(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Type | undefined {
  const isPlain = (node: ts.Node): boolean =>
    (ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node)) && !node.typeParameters;
  return symbol.declarations?.some(isPlain) ? checker.getDeclaredTypeOfSymbol(symbol) : undefined;
}

/** What a zod schema gives and takes, if that is what this is the type of. */
export function sidesOf(
  checker: ts.TypeChecker,
  type: ts.Type,
): { output: ts.Type; input: ts.Type } | undefined {
  const get = (owner: ts.Type | undefined, key: string): ts.Type | undefined => {
    const property = owner?.getProperty(key);
    return property && checker.getTypeOfSymbol(property);
  };
  const internals = get(type, "_zod");
  const [output, input] = [get(internals, "output"), get(internals, "input")];
  return output && input && { output, input };
}
