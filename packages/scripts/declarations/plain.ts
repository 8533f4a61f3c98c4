// Writes out a type as the compiler resolves it, with no trace of how it was worked out.
import ts from "typescript";

const { factory, TypeFlags } = ts;

/** The types that keep their names inside others, each with what writes a reference to it. */
export type Names = ReadonlyMap<ts.Type, () => ts.TypeNode>;

// The compiler has no public way to say whether a mapped type's property is read-only.
const { getCheckFlags, CheckFlags } = ts as unknown as {
  getCheckFlags(symbol: ts.Symbol): number;
  CheckFlags: { Readonly: number };
};

const readonlyIf = (wanted: boolean): ts.Modifier[] =>
  wanted ? [factory.createModifier(ts.SyntaxKind.ReadonlyKeyword)] : [];

const readonlyList = (node: ts.TypeNode, wanted: boolean): ts.TypeNode =>
  wanted ? factory.createTypeOperatorNode(ts.SyntaxKind.ReadonlyKeyword, node) : node;

/** The compiler's own order is that in which it met each name, which any edit may change. */
const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

function isReadonly(property: ts.Symbol): boolean {
  const { valueDeclaration: node } = property;
  const written = node ? ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Readonly : 0;
  return Boolean(written || getCheckFlags(property) & CheckFlags.Readonly);
}

/** Under `exactOptionalPropertyTypes`, a written `key?: T` refuses `undefined`. zod's never do. */
function refusesUndefined({ declarations: [node] = [] }: ts.Symbol): boolean {
  if (!node || !ts.isPropertySignature(node)) return false;
  return node.questionToken !== undefined && !/\bundefined$/.test(node.type?.getText() ?? "");
}

/** A property that is inferred from a schema still leads to its key there, and so to its comment. */
function withComment<Node extends ts.Node>(node: Node, { declarations }: ts.Symbol): Node {
  const comment = declarations?.[0]?.getChildren().findLast(ts.isJSDoc)?.getText();
  if (!comment) return node;
  const text = comment.slice("/*".length, -"*/".length).replaceAll(/\n\s+/g, "\n ");
  return ts.addSyntheticLeadingComment(node, ts.SyntaxKind.MultiLineCommentTrivia, text, true);
}

export class PlainTypes {
  private readonly checker: ts.TypeChecker;
  private readonly open = new Set<ts.Type>();

  constructor(
    private readonly program: ts.Program,
    private readonly names: Names,
  ) {
    this.checker = program.getTypeChecker();
  }

  /** The type's name if it has one, and otherwise its definition. */
  mention(type: ts.Type): ts.TypeNode {
    return this.names.get(type)?.() ?? this.define(type);
  }

  define(type: ts.Type): ts.TypeNode {
    if (this.open.has(type)) {
      const name = this.checker.typeToString(type);
      throw new Error(`${name} contains itself, so an entry point must export it by name.`);
    }
    this.open.add(type);
    const node = this.spell(type);
    this.open.delete(type);
    return node;
  }

  private spell(type: ts.Type): ts.TypeNode {
    const { checker } = this;
    if (type.isUnion() && !(type.flags & TypeFlags.Boolean)) return this.union(type.types, type);
    if (type.isIntersection()) {
      if (type.types.every((part) => this.isData(part) && !this.names.has(part))) {
        return this.object(type);
      }
      return factory.createIntersectionTypeNode(type.types.map((part) => this.mention(part)));
    }
    if (checker.isTupleType(type)) return this.tuple(type as ts.TupleTypeReference);
    if (checker.isArrayType(type)) {
      const list = factory.createArrayTypeNode(this.mention(type.getNumberIndexType() as ts.Type));
      return readonlyList(list, type.symbol.name === "ReadonlyArray");
    }
    if (this.isData(type)) return this.object(type);
    return checker.typeToTypeNode(type, undefined, ts.NodeBuilderFlags.NoTruncation) as ts.TypeNode;
  }

  /** Whether it is an object that its properties describe in full, unlike a function or a `Map`. */
  private isData(type: ts.Type): boolean {
    if (!(type.flags & TypeFlags.Object) || type.getCallSignatures().length > 0) return false;
    const isBuiltIn = (node: ts.Node): boolean =>
      ts.isInterfaceDeclaration(node) &&
      this.program.isSourceFileDefaultLibrary(node.getSourceFile());
    return !this.checker.isTupleType(type) && !type.getSymbol()?.declarations?.some(isBuiltIn);
  }

  /** The compiler flattens `Named | null`, so named unions are found again among the members. */
  private union(members: readonly ts.Type[], whole?: ts.Type): ts.TypeNode {
    const left = new Set(members);
    const candidates = [...this.names.keys(), this.checker.getBooleanType()]
      .filter((type): type is ts.UnionType => type.isUnion() && type !== whole)
      .sort((a, b) => b.types.length - a.types.length);
    const nodes: ts.TypeNode[] = [];
    for (const named of candidates) {
      if (!named.types.every((one) => left.has(one))) continue;
      for (const one of named.types) left.delete(one);
      nodes.push(this.names.get(named)?.() ?? factory.createTypeReferenceNode("boolean"));
    }
    const place = (type: ts.Type): string => {
      if (type.flags & (TypeFlags.Null | TypeFlags.Undefined))
        return `3 ${this.checker.typeToString(type)}`;
      return type.isLiteral()
        ? `1 ${String(type.value).padStart(type.isNumberLiteral() ? 20 : 0)}`
        : "2";
    };
    nodes.push(
      ...[...left].sort((a, b) => compare(place(a), place(b))).map((one) => this.mention(one)),
    );
    const [only, second] = nodes;
    return only && !second ? only : factory.createUnionTypeNode(nodes);
  }

  private tuple(type: ts.TupleTypeReference): ts.TypeNode {
    const { elementFlags, readonly } = type.target;
    const items = this.checker.getTypeArguments(type);
    const nodes = elementFlags.map((flags, index) => {
      const node = this.mention(items[index] as ts.Type);
      if (flags & ts.ElementFlags.Optional) return factory.createOptionalTypeNode(node);
      if (!(flags & ts.ElementFlags.Rest)) return node;
      return factory.createRestTypeNode(factory.createArrayTypeNode(node));
    });
    const tuple = ts.setEmitFlags(factory.createTupleTypeNode(nodes), ts.EmitFlags.SingleLine);
    return readonlyList(tuple, readonly);
  }

  private object(type: ts.Type): ts.TypeNode {
    const properties = type
      .getProperties()
      .toSorted((a, b) => compare(this.placeOf(a), this.placeOf(b)))
      .map((property) => this.property(property));
    const indexes = this.checker.getIndexInfosOfType(type).map((index) => {
      const key = this.mention(index.keyType);
      return factory.createIndexSignature(
        readonlyIf(index.isReadonly),
        [factory.createParameterDeclaration(undefined, undefined, "key", undefined, key)],
        this.mention(index.type),
      );
    });
    return factory.createTypeLiteralNode([...indexes, ...properties]);
  }

  /** Tags such as `type` come first and optional keys last, and otherwise they are as written. */
  private placeOf(property: ts.Symbol): string {
    const isTag = this.checker.getTypeOfSymbol(property).isStringLiteral();
    const rank = property.flags & ts.SymbolFlags.Optional ? 2 : Number(!isTag);
    const node = property.declarations?.[0];
    const at = node ? node.getSourceFile().fileName + String(node.pos).padStart(9) : "";
    return `${rank} ${at} ${property.name}`;
  }

  private property(property: ts.Symbol): ts.TypeElement {
    const { name, flags } = property;
    const type = this.checker.getTypeOfSymbol(property);
    const value =
      type.isUnion() && refusesUndefined(property)
        ? this.union(type.types.filter((one) => !(one.flags & TypeFlags.Undefined)))
        : this.mention(type);
    const node = factory.createPropertySignature(
      readonlyIf(isReadonly(property)),
      /^([a-z_$][\w$]*|0|[1-9]\d*)$/i.test(name) ? name : factory.createStringLiteral(name),
      flags & ts.SymbolFlags.Optional
        ? factory.createToken(ts.SyntaxKind.QuestionToken)
        : undefined,
      value,
    );
    return withComment(node, property);
  }
}
