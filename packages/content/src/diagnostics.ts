/** A problem with content, at its place in a file. */
export interface Diagnostic {
  /** As it was given to the reader, or as a path from there. */
  readonly file: string;
  /** From 1. */
  readonly line: number;
  /** From 1. */
  readonly column: number;
  /** An error bars the content from play, and a warning does not. */
  readonly severity: "error" | "warning";
  /** Stable: programs may switch on it. */
  readonly code: string;
  /** Says what is wrong and how to fix it. */
  readonly message: string;
  /** The record of a game that leads to the problem, where analysis found one. */
  readonly record?: string;
}

/** `file:line:column: severity code: message`, which editors and terminals make a link of. */
export function formatDiagnostic({
  file,
  line,
  column,
  severity,
  code,
  message,
}: Diagnostic): string {
  return `${file}:${line}:${column}: ${severity} ${code}: ${message}`;
}

/** An error of a file as a whole. */
export function fileError(file: string, code: string, message: string): Diagnostic {
  return { file, line: 1, column: 1, severity: "error", code, message };
}

/** In the order of the files, each once. */
export function inOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const files = [...new Set(diagnostics.map(({ file }) => file))];
  return [...new Map(diagnostics.map((one) => [formatDiagnostic(one), one])).values()].sort(
    (a, b) =>
      files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column,
  );
}
