import { isMapping, type Path } from "@pirate/core";
import { CAMPS, checkCatalogue, checkCharacter, checkEncounter } from "@pirate/darkside";
import { catalogueSchema, characterSchema, encounterSchema } from "@pirate/darkside";
import type { CharacterFile, DarksideCatalogue, Encounter } from "@pirate/darkside";
import * as z from "zod/mini";
import { parseSource, type Source } from "../reading/document.js";
import { shippedSource } from "../shipped.js";
import type { ContentKind, Linker } from "./kind.js";
import { namedOr } from "./references.js";

const someCatalogue: z.ZodMiniType = z.optional(namedOr(z.lazy(() => catalogueFile)));
const catalogueFile = z.extend(catalogueSchema, { extends: someCatalogue });
const characterFile = z.extend(characterSchema, { catalogue: someCatalogue });

function side({ def }: z.ZodMiniArray<z.ZodMiniObject>): z.ZodMiniType {
  return z
    .array(z.extend(def.element, { character: namedOr(characterFile) }))
    .check(z.minLength(1));
}

const encounterFile = z.extend(encounterSchema, {
  catalogue: someCatalogue,
  party: side(encounterSchema.shape.party),
  opponents: side(encounterSchema.shape.opponents),
});

let starter: unknown;

/** A file that names no catalogue uses the one that ships. It is parsed once, not for each file. */
function withCatalogue(linked: unknown): unknown {
  if (!isMapping(linked) || "catalogue" in linked) return linked;
  starter ??= parseSource(shippedSource("darkside-starter") as Source).data;
  return { ...linked, catalogue: starter };
}

/** Replaces the name of a file, under the last key of `at`, with its data. */
function inline(holder: unknown, at: Path, kind: string, linker: Linker): void {
  const key = at.at(-1) as string;
  if (!isMapping(holder) || !(key in holder) || isMapping(holder[key])) return;
  holder[key] = linker.include(holder[key], at, [kind]);
}

/** A catalogue written in place may itself extend a file. */
function inlineCatalogue(holder: unknown, at: Path, linker: Linker): void {
  const written = isMapping(holder) ? holder[at.at(-1) as string] : undefined;
  if (isMapping(written)) inlineCatalogue(written, [...at, "extends"], linker);
  else inline(holder, at, "catalogue", linker);
}

/** A catalogue, merged over any that it `extends`. */
export const catalogue: ContentKind<DarksideCatalogue> = {
  schema: catalogueFile,
  link: (raw, linker) => inlineCatalogue(raw, ["extends"], linker),
  check: checkCatalogue,
};

/** A character, with its catalogue in full. */
export const character: ContentKind<CharacterFile & { readonly catalogue: DarksideCatalogue }> = {
  schema: characterFile,
  link: (raw, linker) => inlineCatalogue(raw, ["catalogue"], linker),
  check(linked) {
    const result = checkCharacter(withCatalogue(linked));
    if (!result.ok) return result;
    return { ...result, value: { ...result.value.file, catalogue: result.value.catalogue } };
  },
};

/** An encounter, with its catalogue and its characters in full. */
export const encounter: ContentKind<Encounter> = {
  schema: encounterFile,
  link(raw, linker) {
    inlineCatalogue(raw, ["catalogue"], linker);
    for (const camp of CAMPS) {
      const members: unknown[] = Array.isArray(raw[camp]) ? raw[camp] : [];
      members.forEach((member, at) => inline(member, [camp, at, "character"], "character", linker));
    }
  },
  check: (linked) => checkEncounter(withCatalogue(linked)),
};
