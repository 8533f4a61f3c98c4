import type { Diagnostic } from "@pirate/content";
import { styled, type Line } from "./output.js";

export function errorLine(message: string): Line {
  return [styled("red", "error: "), message];
}

export function diagnosticLine({ file, line, column, severity, code, message }: Diagnostic): Line {
  return [
    styled("bold", `${file}:${line}:${column}: `),
    styled(severity === "error" ? "red" : "yellow", `${severity} ${code}: `),
    message,
  ];
}
