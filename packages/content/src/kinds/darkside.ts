import { isMapping, type Path } from "@pirate/core";
import { CAMPS, checkCatalogue, checkCharacter, checkEncounter } from "@pirate/darkside";
import { catalogueSchema, characterSchema, encounterSchema } from "@pirate/darkside";
import type { CharacterFile, DarksideCatalogue, Encounter } from "@pirate/darkside";
import * as z from "zod/mini";
import type { ContentKind, Linker } from "./kind.js";
import { inline, itemsOf, namedOr } from "./references.js";
import { checkWithStarter, lackOfSkills } from "./starter.js";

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
  check(linked) {
    const result = checkWithStarter(linked, checkCatalogue);
    return result.ok
      ? { ...result, problems: [...result.problems, ...lackOfSkills(result.value)] }
      : result;
  },
};

/** A character, with its catalogue in full. */
export const character: ContentKind<CharacterFile & { readonly catalogue: DarksideCatalogue }> = {
  schema: characterFile,
  link: (raw, linker) => inlineCatalogue(raw, ["catalogue"], linker),
  check(linked) {
    const result = checkWithStarter(linked, checkCharacter);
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
      for (const [at, member] of itemsOf(raw[camp]).entries()) {
        inline(member, [camp, at, "character"], "character", linker);
      }
    }
  },
  check: (linked) => checkWithStarter(linked, checkEncounter),
};
