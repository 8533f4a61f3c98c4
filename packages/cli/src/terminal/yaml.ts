import { printable } from "@pirate/core/internal";
import { parseDocument, visit } from "yaml";
import { inertJson, inertText } from "./inert.js";

const acts = (text: string): boolean => inertText(printable(text)) !== text;

/** YAML of the same value, with quotes and escapes for text that a runner or a terminal would obey. */
export function inertYaml(yaml: string): string {
  if (!acts(yaml)) return yaml;
  const document = parseDocument(yaml);
  visit(document, {
    Scalar(_, scalar) {
      if (acts(String(scalar.value))) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return inertJson(document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }));
}
