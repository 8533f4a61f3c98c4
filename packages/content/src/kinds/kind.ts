import type { Checked, Path } from "@pirate/core";
import type { AnalyseOptions, Finding } from "@pirate/df16/analysis";
import type * as z from "zod/mini";

export type Fields = Readonly<Record<string, unknown>>;

/** What a file may ask for while it is being put together. */
export interface Linker {
  /**
   * The data of another file of this kind, named by a shipped id or a relative path, with
   * its own references followed. It is not checked yet. If it cannot be had, that is reported at
   * `at`, a path in the asking file, and nothing is given.
   */
  include(reference: unknown, at: Path, kind: string): Fields | undefined;
  /** Reports an error at a path in `data`, which may be the asking file's or an included one's. */
  report(data: Fields, at: Path, code: string, message: string): void;
}

/** One value of `kind:`. */
export interface ContentKind<Content> {
  /**
   * The shape of a file as it is written, before `link`. The reader learns from it where a number
   * or a text is wanted, and editors get it as a JSON Schema.
   */
  readonly schema: z.ZodMiniType;
  /**
   * Puts the files that this one names in their place. Keep the lists and mappings that were read,
   * rather than copying them: problems find their file and line through them.
   */
  link?(raw: Fields, linker: Linker): unknown;
  check(linked: unknown): Checked<Content>;
  /** Slower checks of sound content, which do not bar it from play. */
  analyse?(content: Content, options: AnalyseOptions): readonly Finding[];
}
