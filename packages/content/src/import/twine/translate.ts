// A simple expression on booleans and whole numbers, as an adventure's condition or amount.
import type { Expression } from "./expressions.js";

export interface Variable {
  readonly id: string;
  readonly type: "flag" | "counter";
}

export interface Scope {
  variable(name: string): Variable | undefined;
  /** The id of a passage's section. */
  section(name: string): string | undefined;
}

const LARGEST = 1_000_000;
const COMPARISONS = ["<", "<=", ">", ">=", "==", "!="];

/** `$gold`, or Chapbook's `bag.gold`. */
export function nameOf(node: Expression): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type !== "MemberExpression" || node.computed) return undefined;
  const owner = nameOf(node.object as Expression);
  return owner && `${owner}.${nameOf(node.property as Expression)}`;
}

export const literalOf = (node?: Expression): unknown =>
  node?.type === "Literal" ? node.value : undefined;

const grouped = (text: string): string =>
  text.includes(" ") || text.startsWith("-") ? `(${text})` : text;

/** Only a step may roll `dice`. */
export function amountOf(node: Expression, scope: Scope, dice = false): string | undefined {
  const inner = (part: unknown): string | undefined => amountOf(part as Expression, scope, dice);
  const value = literalOf(node);
  if (typeof value === "number")
    return Number.isInteger(value) && value <= LARGEST ? `${value}` : undefined;
  if (node.type === "UnaryExpression") {
    const amount = node.operator === "-" && inner(node.argument);
    return amount ? `-${grouped(amount)}` : undefined;
  }
  if (node.type === "BinaryExpression") {
    const [left, right, { operator }] = [inner(node.left), inner(node.right), node];
    if (!left || !right || !["+", "-", "*"].includes(operator)) return undefined;
    return `${operator === "*" ? grouped(left) : left} ${operator} ${grouped(right)}`;
  }
  if (node.type === "CallExpression") {
    const name = nameOf(node.callee as Expression)?.replace(/^Math\./, "");
    const parts = node.arguments.map(inner);
    if (!parts.length || parts.includes(undefined)) return undefined;
    if ((name === "min" || name === "max") && parts.length > 1)
      return `${name}(${parts.join(", ")})`;
    if (name === "clamp" && parts.length === 3)
      return `min(max(${parts[0]}, ${parts[1]}), ${parts[2]})`;
    const [least = NaN, most = NaN] = (parts.length === 1 ? ["0", ...parts] : parts).map(Number);
    const sides = most - least + 1;
    if (name !== "random" || !dice || !(sides > 1 && sides <= 1000)) return undefined;
    return least === 1
      ? `1d${sides}`
      : `1d${sides} ${least < 1 ? "-" : "+"} ${Math.abs(least - 1)}`;
  }
  const variable = scope.variable(nameOf(node) ?? "");
  return variable?.type === "counter" ? variable.id : undefined;
}

const negated = (test: string): string =>
  /^not \S+$/.test(test) ? test.slice(4) : `not ${grouped(test)}`;

export function testOf(node: Expression, scope: Scope): string | undefined {
  const inner = (part: unknown): string | undefined => testOf(part as Expression, scope);
  if (node.type === "UnaryExpression") {
    const test = node.operator === "!" && inner(node.argument);
    return test ? negated(test) : undefined;
  }
  if (node.type === "CallExpression") {
    const [name, ...more] = node.arguments.map((one) => literalOf(one as Expression));
    const asks = /^(?:visited|hasVisited)$/.test(nameOf(node.callee as Expression) ?? "");
    const id = asks && typeof name === "string" && !more.length && scope.section(name);
    return id ? `visited(${id})` : undefined;
  }
  if (node.type !== "BinaryExpression") {
    const variable = scope.variable(nameOf(node) ?? "");
    return variable && (variable.type === "flag" ? variable.id : `${variable.id} != 0`);
  }
  const [left, right] = [node.left, node.right] as [Expression, Expression];
  const operator = node.operator.slice(0, 2);
  if (operator === "&&" || operator === "||") {
    const parts = [inner(left), inner(right)];
    if (parts.includes(undefined)) return undefined;
    return (parts as string[])
      .map((part) => (operator === "&&" && part.includes(" or ") ? `(${part})` : part))
      .join(operator === "&&" ? " and " : " or ");
  }
  const truth = literalOf(right);
  if (typeof truth === "boolean" && (operator === "==" || operator === "!=")) {
    const test = amountOf(left, scope) ? undefined : inner(left);
    return test && (truth === (operator === "==") ? test : negated(test));
  }
  const sides = [amountOf(left, scope), amountOf(right, scope)];
  const isSound = COMPARISONS.includes(operator) && !sides.includes(undefined);
  return isSound && node.operator !== ">>" ? sides.join(` ${operator} `) : undefined;
}
