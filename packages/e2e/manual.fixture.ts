import MarkdownIt from "markdown-it";
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import ts from "typescript";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const GENERATED = /^(node_modules|dist|site|coverage|\.git|\.turbo)$/;

/** The tags of the blocks that are run and type-checked, by their language. */
export const TAGS = { js: /^([cm]?jsx?|javascript)$/i, ts: /^([cm]?tsx?|typescript)$/i };
const CODE = new RegExp(`${TAGS.js.source}|${TAGS.ts.source}`, "i");

/** Every file of the repository that is not generated. */
export function files(folder = "") {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = folder + entry.name;
    if (entry.isDirectory()) return GENERATED.test(entry.name) ? [] : files(`${path}/`);
    return [path];
  });
}

/** Every Markdown file of the repository. */
export const pages = () => files().filter((path) => /(?<!\.api)\.md$/i.test(path));

/** A page's fenced blocks in a language; by default, its JavaScript and TypeScript. */
export function blocksOf(page, language = CODE) {
  return new MarkdownIt()
    .parse(readFileSync(join(root, page), "utf8"), {})
    .filter(({ type, info }) => type === "fence" && language.test(info.trim().split(/\s/)[0]))
    .map(({ content, map }) => ({ page, line: map[0] + 1, code: content }));
}

const isLog = (node) => ts.isCallExpression(node) && node.expression.getText() === "console.log";

/** What a statement shows: its expression, what it logs, or what it declares. */
function shownBy(node) {
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.at(-1).initializer;
  if (!ts.isExpressionStatement(node)) return undefined;
  const { expression } = node;
  const logsOne = isLog(expression) && expression.arguments.length === 1;
  return logsOne ? expression.arguments[0] : expression;
}

/** Turns each `statement; // → value` into an assertion, and fails at the end if one never ran. */
function withChecks({ page, line, code }) {
  const source = ts.createSourceFile("example.ts", code, ts.ScriptTarget.Latest, true);
  const edits = [];
  const places = [];
  (function visit(node) {
    const shown = shownBy(node);
    const [, value] = /^\s*\/\/ → (.*)/.exec(code.slice(node.end)) ?? [];
    if (shown && value) {
      const place = `${page}:${line + 1 + source.getLineAndCharacterOfPosition(node.end).line}`;
      places.push(place);
      edits.push([shown.getStart(), "$check("], [shown.end, `, (${value}), "${place}")`]);
    }
    ts.forEachChild(node, visit);
  })(source);
  if (places.length !== code.split(/\/[/*].*→/).length - 1) {
    throw new Error(`${page}:${line}: show a value as \`statement; // → value\`.`);
  }

  const checked = edits
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, insert]) => text.slice(0, at) + insert + text.slice(at), code);
  return `
    import $assert from "node:assert/strict";
    const $unchecked = new Set(${JSON.stringify(places)});
    function $check(actual, shown, place) {
      $unchecked.delete(place);
      // The copy drops prototypes, which a literal cannot show.
      $assert.deepEqual({ [place]: structuredClone(actual) }, { [place]: shown });
      return actual;
    }
    ${checked}
    ;$assert.deepEqual({ neverReached: [...$unchecked] }, { neverReached: [] });`;
}

function compile(block, after = "") {
  const { outputText, diagnostics } = ts.transpileModule(withChecks(block) + after, {
    compilerOptions: { target: "esnext", module: "esnext", verbatimModuleSyntax: true },
    reportDiagnostics: true,
  });
  if (diagnostics.length > 0) {
    const message = ts.flattenDiagnosticMessageText(diagnostics[0].messageText, "\n");
    throw new Error(`${block.page}:${block.line}: ${message}`);
  }
  return outputText;
}

/**
 * Runs a block as an ES module of its own, against the built packages, and checks what it shows.
 * `after` is code that follows it, and `flags` are Node's.
 */
export async function runBlock(block, { cwd = root, after = "", flags = [] } = {}) {
  const code = compile(block, after);
  const args = [...flags, "--input-type=module"];
  const running = promisify(execFile)(process.execPath, args, { cwd, env: {}, timeout: 100_000 });
  running.child.stdin.end(code);
  await running;
}

/**
 * The same in this process, which loads the packages only once. `folder` is its working directory,
 * and must be under `node_modules`, where vitest leaves imports to Node.
 */
export async function importBlock(block, folder) {
  const [file, cwd] = [join(folder, "block.mjs"), process.cwd()];
  writeFileSync(file, compile(block));
  process.chdir(folder);
  try {
    await import(file);
  } finally {
    process.chdir(cwd);
  }
}
