// The story formats' expressions. Each is first respelled as JavaScript, which jsep reads.
import jsep from "jsep";
import type { Node, Written } from "./nodes.js";

const STRING = /"(?:[^"\\]|\\[^]){0,5000}"|(?<![\p{L}\d)\]])'(?:[^'\\]|\\[^]){0,5000}'/gu;
/** Longer than any simple expression. It bounds the parser's depth too. */
const LONGEST = 300;

// prettier-ignore
const OPERATORS: Readonly<Record<string, string>> = {
  "is not": "!=", isnot: "!=", neq: "!=", is: "==", eq: "==", gte: ">=", gt: ">", lte: "<=", lt: "<",
  and: "&&", or: "||", not: "!", to: "=",
};
const WORD = new RegExp(
  `${STRING.source}|\\bis +(?=[<>])|\\(([a-z-]+):|(?<![\\w$.])(?:${Object.keys(OPERATORS).join("|")})\\b`,
  "gu",
);

/** Harlowe's and SugarCube's words and calls, in JavaScript. */
export const respelled = (source: string): string =>
  source
    .replace(/\(history: *\) +contains +("[^"]{1,200}"|'[^']{1,200}')/g, "(visited: $1)")
    .replace(WORD, (word, macro?: string) =>
      macro
        ? `${macro.replaceAll("-", "")}(`
        : /^is +$/.test(word)
          ? ""
          : (OPERATORS[word] ?? word),
    );

const unquoted = (string: string): string =>
  string.slice(1, -1).replace(/\\([^])/g, (_, sign: string) => (sign === "n" ? "\n" : sign));

export const stringsIn = (source: string): string[] => (source.match(STRING) ?? []).map(unquoted);

/** The text of an argument that is one string and no more. */
export function stringOf(source = ""): string | undefined {
  const [string] = source.match(STRING) ?? [];
  return string !== undefined && string === source.trim() ? unquoted(string) : undefined;
}

/** Splits at the marks that stand outside every string and bracket. */
export function split(source: string, mark: RegExp): string[] {
  const parts: string[] = [];
  let [from, open] = [0, 0];
  const tokens = new RegExp(`${STRING.source}|[()[\\]{}]|(${mark.source})`, "gu");
  for (const { 0: token, 1: isMark, index } of source.matchAll(tokens)) {
    if (!isMark) open += "([{".includes(token) ? 1 : ")]}".includes(token) ? -1 : 0;
    else if (open === 0) {
      parts.push(source.slice(from, index));
      from = index + token.length;
    }
  }
  return [...parts, source.slice(from)].map((one) => one.trim()).filter(Boolean);
}

/** `$a to 1, $b += 2`, as a node for each. */
export function assignmentsOf(source: string, where: Written): Node[] {
  return split(source, /[,;]/).map((one): Node => {
    const [, name, sign, step, value = ""] =
      /^([$_][\w.]+) *(?:([-+*]?)=(?!=)|(\+\+|--)$)([^]*)/.exec(respelled(one)) ?? [];
    if (!name) return { ...where, kind: "code", body: [] };
    const own = value.trim().replace(/^it\b/, () => name);
    const operator = step?.[0] ?? sign;
    return {
      ...where,
      kind: "set",
      name,
      value: operator ? `${name} ${operator} (${own || 1})` : own,
    };
  });
}

export type Expression = jsep.CoreExpression;

export function parsed(source: string): Expression | undefined {
  try {
    return source.length > LONGEST ? undefined : (jsep(source) as Expression);
  } catch {
    return undefined;
  }
}
