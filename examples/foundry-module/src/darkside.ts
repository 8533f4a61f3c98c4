import { loadContent, loadShipped, shipped } from "@pirate/content";
import { message } from "@pirate/core";
import { ATTRIBUTES, darkside, difficultiesOf, GAME_MASTER } from "@pirate/darkside";
import type { Trial } from "@pirate/darkside";
import { ask, chosenFile, input, select, word } from "./dialog.js";
import { Table } from "./table.js";

/** The game master rolls for everyone, so one seat serves for all the players' characters. */
const PLAYERS = "players";

/** The Dark Side campaign. */
export const campaign = new Table(darkside, GAME_MASTER, () => ({
  content: loadShipped("catalogue", "darkside-starter"),
  players: [PLAYERS],
}));

/** Adds a character from a YAML or JSON file, or one of the samples. */
export async function addCharacter(): Promise<void> {
  const samples = shipped.filter(({ kind }) => kind === "character");
  const answer = await ask(
    "add-character",
    [
      select(
        "sample",
        samples.map(({ id }) => [id, id]),
      ),
      input("file", { type: "file", accept: ".yaml,.yml,.json" }),
      input("npc", { type: "checkbox" }),
    ],
    ["add"],
  );
  if (!answer) return;
  const { form } = answer;
  const own = chosenFile(form);
  const file = own
    ? loadContent("character", new Uint8Array(await own.arrayBuffer()), { file: own.name })
    : loadShipped("character", String(form.get("sample")));
  await campaign.play({ type: "import", file, player: form.has("npc") ? GAME_MASTER : PLAYERS });
}

/** Rolls a skill, an attribute or a power against a difficulty. */
export async function check(): Promise<void> {
  if (campaign.view().characters.length === 0) await addCharacter();
  const { characters, catalogue, settings } = campaign.view();
  if (characters.length === 0) return;

  const { text, say } = campaign.narrator;
  const trial = (what: Trial, name: string): [string, string] => [JSON.stringify(what), name];
  const trials = [
    ...ATTRIBUTES.map((attribute) => trial({ attribute }, say(message(`name.${attribute}`)))),
    ...Object.entries(catalogue.skills).map(([skill, { name }]) => trial({ skill }, text(name))),
    ...Object.entries(catalogue.powers).map(([power, { name }]) => trial({ power }, text(name))),
  ];
  const difficulties = Object.entries(difficultiesOf(settings)).map(
    ([name, total]) => [String(total), `${say(message(`difficulty.${name}`))} (${total})`] as const,
  );
  const answer = await ask(
    "check",
    [
      select(
        "character",
        characters.map(({ id, name }) => [id, text(name)]),
      ),
      select("trial", trials),
      input("specialty", { type: "text" }),
      select("difficulty", [["", word("unset")], ...difficulties]),
      input("modifier", { type: "number", value: 0 }),
      input("secret", { type: "checkbox" }),
    ],
    ["roll"],
  );
  if (!answer) return;
  const { form } = answer;
  await campaign.play({
    type: "roll",
    character: String(form.get("character")),
    ...(JSON.parse(String(form.get("trial"))) as Trial),
    specialty: String(form.get("specialty")).trim() || undefined,
    difficulty: Number(form.get("difficulty")) || undefined,
    modifier: Number(form.get("modifier")),
    secret: form.has("secret"),
  });
}
