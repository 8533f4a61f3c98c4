// GitHub's runner obeys a line that starts with `::`, after any white space, and `##[` anywhere.
import { printable } from "@pirate/core/internal";

const COMMAND = /^([^\S\n\r\u2028\u2029]*:)(?=:)|(##)(?=\[)/gm;

/** Text for people, with a space inside whatever the runner would obey. */
export function inertText(text: string): string {
  return text.replace(COMMAND, "$& ");
}

/** JSON of the same value, in which neither the runner nor a terminal finds anything to obey. */
export function inertJson(json: string): string {
  return json.replace(/(?<=##)\[|[^\n -~]/gu, (sign) =>
    sign === "[" || printable(sign) !== sign
      ? `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`
      : sign,
  );
}

/** A value as a JSON file, or as the answer to `--json`. */
export function jsonText(value: unknown): string {
  return inertJson(`${JSON.stringify(value, null, 2)}\n`);
}

/** SVG or XML of the same meaning. */
export function inertMarkup(markup: string): string {
  return markup.replace(
    COMMAND,
    (found) => `${found.slice(0, -1)}&#${found.at(-1) === ":" ? 58 : 35};`,
  );
}
