import { darkside } from "@pirate/darkside";
import { df16 } from "@pirate/df16";
import { skirmish } from "@pirate/skirmish";
import { readdirSync, readFileSync } from "node:fs";

/** The rule set that plays each kind of content. */
export const RULESETS = {
  adventure: df16,
  scenario: skirmish,
  campaign: skirmish,
  encounter: darkside,
};

export const rulesetOf = (header) =>
  Object.values(RULESETS).find(({ id }) => id === header.ruleset);

export const folder = new URL("records/", import.meta.url);
export const registerFile = new URL("register.json", import.meta.url);

export const read = (file) => readFileSync(new URL(file, folder), "utf8");
export const recordFiles = () => readdirSync(folder).filter((file) => file.endsWith(".jsonl"));
export const sharedContent = (hash) => JSON.parse(read(`content-${hash}.json`));

/** What each record held when it was added. */
export const register = () => JSON.parse(readFileSync(registerFile, "utf8"));

const typesIn = (schema) => [...schema._zod.propValues.type];

/** All that the records must show between them, in the words of `shownBy`. */
export function wanted(shipped) {
  return [
    ...shipped.filter(({ kind }) => kind in RULESETS).map(({ id }) => `content ${id}`),
    ...[df16, skirmish, darkside].flatMap(({ id, schemas }) => [
      ...typesIn(schemas.event).map((type) => `${id} event ${type}`),
      ...typesIn(schemas.command).map((type) => `${id} command ${type}`),
    ]),
    ...["seeded", "crypto", "scripted", "table"].map((source) => `dice ${source}`),
    "undo",
    "redo",
  ];
}

export function shownBy(text, content) {
  const [header, ...lines] = text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { ruleset, rulesVersion, dice, contentHash } = header;
  // A record of older rules need only load, so it no longer guards what it shows.
  if (rulesVersion !== rulesetOf(header).version) return new Set();
  const { id } =
    content ?? header.content ?? ("content" in header ? {} : sharedContent(contentHash));
  return new Set([
    `content ${id}`,
    `dice ${dice.source}`,
    ...lines.flatMap(({ command, events, undo }) =>
      command
        ? [
            `${ruleset} command ${command.type}`,
            ...events.map(({ type }) => `${ruleset} event ${type}`),
          ]
        : [undo ? "undo" : "redo"],
    ),
  ]);
}
