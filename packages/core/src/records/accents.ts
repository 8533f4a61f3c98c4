import { PirateError } from "../errors.js";
import { tooDeep } from "../json.js";
import { stringsIn } from "./likeness.js";
import { MAX_DEPTH, type ReplayOptions } from "./origin.js";
import { readHeader } from "./read.js";

function composed(value: unknown): unknown {
  if (tooDeep(value, MAX_DEPTH) || stringsIn(value).every((one) => one === one.normalize()))
    return value;
  return JSON.parse(JSON.stringify(value).normalize());
}

function sharedBy(text: string, { sharedContent }: ReplayOptions): unknown {
  try {
    const { content, contentHash } = readHeader(text);
    return content === undefined ? sharedContent?.(contentHash) : undefined;
  } catch (error) {
    if (error instanceof PirateError) return undefined;
    throw error;
  }
}

/**
 * A record and its content with their accents composed, if any were not. It is only for a second
 * try, since a seed or a name may have been decomposed from the start.
 */
export function recomposed<Options extends ReplayOptions>(
  text: string,
  options: Options,
): [string, Options] | undefined {
  const given = sharedBy(text, options);
  const [record, shared, content] = [text.normalize(), composed(given), composed(options.content)];
  if (record === text && shared === given && content === options.content) return undefined;
  return [
    record,
    { ...options, content, ...(shared !== given && { sharedContent: () => shared }) },
  ];
}
