import type { Diagnostic } from "@pirate/content";

/** Success; invalid content or a replay that differs; a wrong call or a file that cannot be opened. */
export const EXIT = { ok: 0, failed: 1, usage: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** A user's mistake: it is shown as a message, never as a stack trace. */
export class UserError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly exit: ExitCode = EXIT.usage,
    readonly diagnostics: readonly Diagnostic[] = [],
  ) {
    super(message);
  }
}

export function usage(message: string): UserError {
  return new UserError("usage", message);
}

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "part of its path is not a folder",
  ELOOP: "its links lead round in a circle",
  ENAMETOOLONG: "its name is too long",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would be larger than this system allows",
  EROFS: "the disk is read-only",
};

export function cannot(verb: "open" | "write", file: string, why: string): UserError {
  return new UserError(`cannot-${verb}`, `Cannot ${verb} ${file}: ${why}.`);
}

/** Runs something on a file, and words whatever the system refuses. */
export function onFile<Result>(verb: "open" | "write", file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (error instanceof UserError || typeof code !== "string") throw error;
    throw cannot(verb, file, CAUSES[code] ?? message);
  }
}
