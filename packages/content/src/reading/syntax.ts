import { Composer, Lexer, Parser, type CST, type Document, type YAMLError } from "yaml";
import { CONTENT_LIMITS, TOO_DEEP } from "./limits.js";

/** Why a text is not YAML that can be read. */
export interface Fault {
  readonly offset: number;
  readonly code: string;
  readonly message: string;
}

const HINTS: Partial<Record<YAMLError["code"], string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'If this is a text with ": " in it, put it in quotes.',
  MULTILINE_IMPLICIT_KEY: 'Check the indentation, and put any text with ": " in it in quotes.',
  BAD_INDENT: "Line it up with the entries beside it, and close any bracket left open.",
  BAD_SCALAR_START: "Put a text that starts so in quotes.",
  MISSING_CHAR: "Look for a quote, a bracket or a comma that is missing.",
  UNEXPECTED_TOKEN: "If a text starts with a quote or a bracket, put all of it in quotes.",
};

function faultOf({ pos: [offset], code, message }: YAMLError): Fault {
  return code === "TAB_AS_INDENT"
    ? {
        offset,
        code: "tab-indent",
        message: "This line is indented with a tab, whose width is not clear: use spaces.",
      }
    : { offset, code: "syntax", message: `${message}. ${HINTS[code] ?? ""}`.trim() };
}

/** YAML's tree for a text. Parsing goes word by word, so that it can stop as a limit is passed. */
export function parseYaml(text: string): { contents?: unknown; faults: Fault[] } {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let errors = 0;
  for (const word of new Lexer().lex(text)) {
    for (const token of parser.next(word)) {
      tokens.push(token);
      if (token.type === "error") errors++;
    }
    if (errors > CONTENT_LIMITS.syntaxErrors) break;
    // The stack holds the document and a value too.
    if (parser.stack.length > CONTENT_LIMITS.depth + 2) {
      return { faults: [{ offset: parser.offset, code: "too-deep", message: TOO_DEEP }] };
    }
  }
  tokens.push(...parser.end());

  // The library's own search for repeated keys takes quadratic time.
  const composer = new Composer({ uniqueKeys: false, schema: "core" });
  const [first, ...others] = composer.compose(tokens, true, text.length);
  const { contents, errors: found } = first as Document.Parsed;
  const faults = found.slice(0, CONTENT_LIMITS.syntaxErrors).map(faultOf);
  // A last "---" with nothing after it does no harm.
  const second = others.find((other) => other.contents?.range[0] !== other.contents?.range[1]);
  if (second) {
    const message = 'A file holds one document: remove this "---".';
    faults.push({ offset: second.range[0], code: "syntax", message });
  }
  return { contents, faults };
}
