import { createGame, createNarrator, message } from "@pirate/core";
import { CAMPS, darkside, WOUND_STATES, type Darkside } from "@pirate/darkside";
import { tollOf } from "@pirate/darkside/bots";
import { styled, table } from "../../terminal/output.js";
import { decimal, percent, wordsFrom } from "../../terminal/words.js";
import type { Adapter } from "../adapter.js";

const words = wordsFrom(
  {
    rounds: "Rounds: {mean} on average, from {least} to {most}.",
    deaths:
      "Someone in the party dies in {dead} of fights, and is at least mortally wounded in {dying}.",
    states: "How each one ends",
    party: "Party",
    opponents: "Opponents",
  },
  {
    rounds: "Rounds : {mean} en moyenne, de {least} à {most}.",
    deaths:
      "Le groupe compte un mort dans {dead} des combats, et au moins un blessé mortel dans {dying}.",
    states: "État final de chacun",
    party: "Groupe",
    opponents: "Adversaires",
  },
);

export const measure: NonNullable<Adapter<Darkside>["measure"]> = (game, count) => {
  const { rounds, characters } = tollOf(game);
  count(`rounds ${rounds}`);
  for (const { id, state } of characters) count(`state ${id} ${state}`);
  const states = characters.filter(({ camp }) => camp === "party").map(({ state }) => state);
  if (states.includes("dead")) count("dead");
  if (states.includes("dead") || states.includes("mortally-wounded")) count("dying");
};

export const report: NonNullable<Adapter<Darkside>["report"]> = (
  { tally, games },
  content,
  language,
) => {
  if (games === 0) return { json: {}, lines: [] };
  const lengths = Object.entries(tally).flatMap(([name, count]) =>
    name.startsWith("rounds ") ? [{ rounds: Number(name.slice("rounds ".length)), count }] : [],
  );
  const rounds = {
    mean: lengths.reduce((total, { rounds, count }) => total + rounds * count, 0) / games,
    least: Math.min(...lengths.map(({ rounds }) => rounds)),
    most: Math.max(...lengths.map(({ rounds }) => rounds)),
  };
  const narrator = createNarrator(darkside, language);
  const cast = tollOf({ state: createGame(darkside, { content }).state, steps: [] }).characters;
  const characters = cast.map(({ id, name, camp }) => {
    const counts = WOUND_STATES.map(
      (state) => [state, tally[`state ${id} ${state}`] ?? 0] as const,
    );
    return { id, name: narrator.text(name), camp, states: Object.fromEntries(counts) };
  });
  const party = { dead: tally.dead ?? 0, dying: tally.dying ?? 0 };

  const say = words(language);
  const share = (count: number): string => percent(count / games, language);
  const rows = CAMPS.flatMap((side) => [
    [say(side), ...WOUND_STATES.map((state) => narrator.say(message(`name.${state}`)))],
    ...characters
      .filter(({ camp }) => camp === side)
      .map(({ name, states }) => [`  ${name}`, ...Object.values(states).map(share)]),
  ]);
  const lines = [
    "",
    say("rounds", { ...rounds, mean: decimal(rounds.mean, language) }),
    say("deaths", { dead: share(party.dead), dying: share(party.dying) }),
    "",
    styled("bold", say("states")),
    ...table(rows, "  "),
  ];
  return { json: { rounds, party, characters }, lines };
};
