import { createCache, type Cache } from "../cache.js";
import { contentHash, prepareContent } from "../content.js";
import { PirateError } from "../errors.js";
import { quote, tooDeep } from "../json.js";
import { originOf, type Origin } from "../origin.js";
import type { GameTypes, Ruleset } from "../ruleset.js";
import type { Header } from "./format.js";
import { damaged } from "./lines.js";

/** Where to find a record's content. */
export interface ReadOptions {
  /** Gives the content with this hash, for a record that does not hold its own. */
  readonly sharedContent?: (hash: string) => unknown;
}

/** Which content to play a record on. */
export interface ReplayOptions extends ReadOptions {
  /** Edited content, to use instead of the record's. */
  readonly content?: unknown;
}

const MOST_KEPT = 16;
/** Far above what any content may hold, and far below what overflows `JSON.stringify`. */
const MAX_DEPTH = 500;

/** Checking content costs far more than replaying a game, so it is done once for each hash. */
const recent = new WeakMap<object, Cache<unknown>>();

/** The hash that each shared content was seen to have. The `book` benchmark gains 3 times by it. */
const matched = new WeakMap<object, string>();

function recordedContent<T extends GameTypes>(
  ruleset: Ruleset<T>,
  { content, contentHash: hash }: Header,
  { sharedContent }: ReadOptions,
): T["content"] {
  const raw = content === undefined ? sharedContent?.(hash) : content;
  if (raw === undefined) {
    const message = `This record shares its content, ${hash}, which was not found.`;
    throw new PirateError("missing-content", message, { line: 1 });
  }
  const matching = (): unknown => {
    if (tooDeep(raw, MAX_DEPTH) || contentHash(raw) !== hash) {
      throw damaged(1, "The content has been edited. Rebase the record onto it instead.");
    }
    if (typeof raw === "object" && raw) matched.set(raw, hash);
    return raw;
  };
  if (matched.get(raw as object) !== hash) matching();
  let known = recent.get(ruleset);
  if (!known) recent.set(ruleset, (known = createCache(MOST_KEPT)));
  // It may have changed since it matched, so what is played is always checked afresh or kept.
  return known(hash, () => prepareContent(ruleset, matching()));
}

/** The game that a header describes, before its first command. */
export function recordedOrigin<T extends GameTypes>(
  rulesets: Ruleset<T> | readonly Ruleset<T>[],
  header: Header,
  options: ReplayOptions,
): Origin<T> {
  const known = [rulesets].flat();
  const ruleset = known.find(({ id }) => id === header.ruleset);
  if (!ruleset) {
    const ids = known.map(({ id }) => id).join(" or ");
    const message = `This is a record of ${quote(header.ruleset)}, not of ${ids}.`;
    throw new PirateError("wrong-ruleset", message, { line: 1 });
  }
  try {
    const content = options.content ?? recordedContent(ruleset, header, options);
    const rules = { ...header.options, dice: header.dice };
    const origin = originOf<GameTypes>(ruleset, { ...header.setup, content }, rules) as Origin<T>;
    const { rulesVersion, extends: bases } = header;
    return { ...origin, versions: { rulesVersion, ...(bases && { extends: bases }) } };
  } catch (error) {
    if (!(error instanceof PirateError) || error.line !== undefined) throw error;
    throw new PirateError(error.code, error.message, { line: 1, problems: error.problems });
  }
}
