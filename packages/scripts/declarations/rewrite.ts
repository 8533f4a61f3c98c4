// Takes zod out of declarations: what is inferred from a schema becomes a plain type, and an
// exported schema a `ZodMiniType` of one. The private schemas are then unused, and bundling drops them.
import { dirname, relative } from "node:path";
import ts from "typescript";
import { declaredType, exportsOf, resolved, sidesOf } from "./exported.js";
import { PlainTypes } from "./plain.js";

const { factory } = ts;

export interface Entry {
  readonly source: string;
  /** What other packages import it as. The entries of the package being built have none. */
  readonly specifier?: string;
  readonly internal?: boolean;
}

/** Every `string | number` is the same type to the compiler, whatever one alias calls it. */
function isDistinct(type: ts.Type): boolean {
  if (type.isUnion()) return type.types.some((one) => one.isLiteral() || isDistinct(one));
  return (type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) !== 0;
}

function importOf(name: string, local: string, from: string): ts.Statement {
  const [outer, inner] = [factory.createIdentifier(name), factory.createIdentifier(local)];
  const names = factory.createNamedImports([factory.createImportSpecifier(false, outer, inner)]);
  const clause = factory.createImportClause(undefined, undefined, names);
  return factory.createImportDeclaration(undefined, clause, factory.createStringLiteral(from));
}

/** Where two entries name the same type, the earlier prevails. */
export function withoutZod(
  program: ts.Program,
  entries: readonly Entry[],
): ts.TransformerFactory<ts.SourceFile | ts.Bundle> {
  const checker = program.getTypeChecker();
  const exported = entries.flatMap((entry) =>
    exportsOf(program, entry.source).map((one) => ({ ...one, entry })),
  );

  /** Whether it is a schema, or an object of them, or a list of either. */
  function holdsSchema(type: ts.Type): boolean {
    if (type.isUnion()) return type.types.some(holdsSchema);
    if (checker.isArrayType(type)) return holdsSchema(type.getNumberIndexType() as ts.Type);
    const inner = type.getProperties().map((property) => checker.getTypeOfSymbol(property));
    return [type, ...inner].some((one) => sidesOf(checker, one));
  }

  function isInferred(node: ts.Node): boolean {
    if (ts.isTypeQueryNode(node)) return holdsSchema(checker.getTypeAtLocation(node));
    return ts.forEachChild(node, isInferred) ?? false;
  }

  /** `Extract<Command, …>` cannot stand for a part of `Command`, which would then define itself. */
  function needsInferred(node: ts.Node, seen = new Set<ts.Node>()): boolean {
    if (seen.has(node) || ts.isTypeLiteralNode(node) || ts.isInterfaceDeclaration(node))
      return false;
    seen.add(node);
    const named = ts.isTypeReferenceNode(node) && checker.getSymbolAtLocation(node.typeName);
    const alias = named && resolved(checker, named).declarations?.find(ts.isTypeAliasDeclaration);
    if (alias && (isInferred(alias) || needsInferred(alias, seen))) return true;
    return ts.forEachChild(node, (child) => needsInferred(child, seen)) ?? false;
  }

  function plainTypesWith(
    refer: (name: string, entry: Entry, at: ts.Node) => ts.TypeNode,
  ): PlainTypes {
    const names = new Map<ts.Type, () => ts.TypeNode>();
    for (const { name, symbol, entry } of exported.filter(({ entry }) => !entry.internal)) {
      const [type, node] = [declaredType(checker, symbol), symbol.declarations?.[0]];
      if (!type || !node || !isDistinct(type) || names.has(type)) continue;
      if (!isInferred(node) && needsInferred(node)) continue;
      names.set(type, () => refer(entry.specifier ? name : symbol.name, entry, node));
    }
    return new PlainTypes(program, names);
  }

  return (context) => (file) => {
    if (!ts.isSourceFile(file)) return file;
    const imports = new Map<string, { local: string; statement: ts.Statement }>();

    /** The local name cannot clash with the file's own, and bundling restores the real one. */
    function imported(name: string, from: string, parameters?: ts.TypeNode[]): ts.TypeNode {
      const key = `${name} ${from}`;
      const local = imports.get(key)?.local ?? `${name}$${imports.size}`;
      imports.set(key, { local, statement: importOf(name, local, from) });
      return factory.createTypeReferenceNode(local, parameters);
    }

    let made: PlainTypes | undefined;
    const plain = (): PlainTypes =>
      (made ??= plainTypesWith((name, { specifier }, declaration) => {
        const path = relative(dirname(file.fileName), declaration.getSourceFile().fileName);
        return imported(name, specifier ?? `./${path.replaceAll("\\", "/").replace(/ts$/, "js")}`);
      }));

    function schemaType(name: ts.Node): ts.TypeNode | undefined {
      const symbol = checker.getSymbolAtLocation(name);
      if (!exported.some((one) => one.symbol === symbol)) return undefined;
      const sides = sidesOf(checker, checker.getTypeAtLocation(name));
      if (!sides) return undefined;
      const { output, input } = sides;
      const same =
        checker.isTypeAssignableTo(input, output) && checker.isTypeAssignableTo(output, input);
      const types = input.flags & ts.TypeFlags.Unknown ? [output] : [output, same ? output : input];
      const parameters = types.map((type) => plain().mention(type));
      return imported("ZodMiniType", "zod/mini", parameters);
    }

    function visit(node: ts.Node): ts.Node {
      const source = ts.getParseTreeNode(node);
      if (source && ts.isTypeAliasDeclaration(node) && !node.typeParameters && isInferred(source)) {
        const type = plain().define(checker.getTypeAtLocation(source));
        return factory.updateTypeAliasDeclaration(node, node.modifiers, node.name, undefined, type);
      }
      if (source && ts.isVariableDeclaration(source) && ts.isVariableDeclaration(node)) {
        const type = schemaType(source.name);
        if (type)
          return factory.updateVariableDeclaration(node, node.name, undefined, type, undefined);
      }
      if (source && ts.isTypeReferenceNode(source) && isInference(source)) {
        return plain().mention(checker.getTypeFromTypeNode(source));
      }
      return ts.visitEachChild(node, visit, context);
    }

    const isInference = (node: ts.TypeReferenceNode): boolean =>
      /^z\.(infer|input|output)$/.test(node.typeName.getText()) && isInferred(node);

    const { statements } = ts.visitEachChild(file, visit, context);
    const added = [...imports.values()].map(({ statement }) => statement);
    return factory.updateSourceFile(file, [...added, ...statements]);
  };
}
