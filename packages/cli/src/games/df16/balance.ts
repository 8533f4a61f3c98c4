import { createNarrator, message } from "@pirate/core";
import { df16, SCORES, type Df16 } from "@pirate/df16";
import { percent, wordsFrom } from "../../terminal/words.js";
import type { Adapter } from "../adapter.js";
import { countGame, part, under, winsBy } from "../tally.js";

const words = wordsFrom(
  {
    losses: "Where games are lost",
    rarest: "Sections seen least",
    unseen: "Never seen: {sections}",
    "by-score": "Wins by starting score",
    stamina: "stamina",
    crewStrength: "crew strength",
    time: "out of time",
    wager: "the wager",
    story: "the story",
  },
  {
    losses: "Où les parties se perdent",
    rarest: "Sections les moins vues",
    unseen: "Jamais vues : {sections}",
    "by-score": "Victoires selon le score de départ",
    stamina: "endurance",
    crewStrength: "force d'équipage",
    time: "hors délai",
    wager: "le pari",
    story: "le récit",
  },
);

const MOST_ROWS = 10;

export const measure: Adapter<Df16>["measure"] = ({ state, outcome }, count) => {
  const { story, sheet, ending } = state;
  for (const section of story.visited) count(`seen ${section}`);
  if (ending?.outcome === "lose") count(`lost ${story.section} ${ending.reason}`);
  for (const score of state.started ? SCORES : []) {
    countGame(count, score, sheet.starting[score], outcome === "win");
  }
};

export const report: Adapter<Df16>["report"] = ({ tally, games }, adventure, language) => {
  const losses = under(tally, "lost")
    .map(([name, count]) => {
      const [section = "", reason = ""] = name.split(" ");
      return { section, reason, count };
    })
    .sort((a, b) => b.count - a.count || (a.section + a.reason < b.section + b.reason ? -1 : 1));
  const seen = Object.keys(adventure?.sections ?? {}).map(
    (id) => [id, tally[`seen ${id}`] ?? 0] as const,
  );
  const byScore = SCORES.map((score) => [score, winsBy(tally, score)] as const);

  const say = words(language);
  const narrator = createNarrator(df16, language);
  const share = (count: number): string => percent(count / games, language);
  const unseen = seen.filter(([, count]) => count === 0).map(([id]) => id);
  const rare = seen.filter(([, count]) => count > 0 && count < games).sort((a, b) => a[1] - b[1]);
  const lines = [
    ...part(
      say("losses"),
      losses
        .slice(0, MOST_ROWS)
        .map(({ section, reason, count }) => [section, say(reason as "time"), share(count)]),
    ),
    ...part(
      say("rarest"),
      rare.slice(0, MOST_ROWS).map(([id, count]) => [id, share(count)]),
    ),
    ...(unseen.length ? ["", say("unseen", { sections: unseen })] : []),
    ...part(
      say("by-score"),
      byScore
        .filter(([, rows]) => Object.keys(rows).length > 1)
        .map(([score, rows]) => [
          narrator.say(message(`name.${score}`)),
          Object.entries(rows)
            .map(
              ([value, { games: played, wins }]) =>
                `${value}: ${percent(wins / played, language, 0)}`,
            )
            .join("  "),
        ]),
    ),
  ];
  return {
    json: { losses, sections: Object.fromEntries(seen), byScore: Object.fromEntries(byScore) },
    lines,
  };
};
