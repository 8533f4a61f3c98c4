/** Any name of zod's, but for the type of a schema and that of a JSON Schema. */
const INTERNAL =
  /\bz(_\d+)?\.(?!ZodMiniType\b|core\.JSONSchema\.)|\bZod(?!MiniType(_\d+)?\b)|\$Zod|\b_zod\b/;

/** The lines of an API report that a reader would have to know zod's insides to follow. */
export function zodInternalsIn(report: string): string[] {
  return report
    .split("\n")
    .filter((line) => INTERNAL.test(line))
    .map((line) => line.trim());
}
