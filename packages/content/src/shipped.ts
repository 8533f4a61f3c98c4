// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an ambient module cannot be imported
/// <reference path="./virtual.d.ts" />
import type { Text } from "@pirate/core";
import { freezeJson } from "@pirate/core/internal";
import files from "virtual:shipped";
import type { Kind } from "./kinds/contents.js";

/** A piece of content that comes with this package. */
export interface Shipped {
  readonly id: string;
  readonly kind: Kind;
  readonly title: Text;
  /** As it can be imported or resolved. */
  readonly file: string;
}

/** All the content that comes with this package. */
export const shipped: readonly Shipped[] = freezeJson(
  files.flatMap(({ id, kind, title, file }) =>
    id === undefined ? [] : [{ id, kind: kind as Kind, title, file }],
  ),
);

/** The text of shipped content, by its id or its file. */
export function shippedSource(name: string): { file: string; data: string } | undefined {
  const found = files.find(({ id, file }) => id === name || file === name);
  return found && { file: found.file, data: found.text };
}
