import { casualtyOf, type Skirmish, type SkirmishOptions } from "@pirate/skirmish";
import { decimal, percent, wordsFrom } from "../../terminal/words.js";
import type { Adapter } from "../adapter.js";
import { countGame, part, roundsOf, shareCells, under, winsBy } from "../tally.js";

const words = wordsFrom(
  {
    seats: "Wins by seat",
    order: "Wins by order of play",
    crews: "Wins by crew",
    coves: "Wins by cove",
    "dead-by-crew": "Dead in a game, by crew",
    endings: "How scenarios end",
    casualties: "Casualties in a game",
    length: "A scenario lasts {mean} rounds on average, from {least} to {most}.",
    of: "{wins} of {games}",
    objective: "the objective",
    "last-player": "last player",
    "round-limit": "round limit",
    "all-out": "no crew left",
    dead: "crew dead",
    wounded: "crew wounded",
    evacuated: "sent to the boat",
    npcs: "NPCs killed",
  },
  {
    seats: "Victoires par place",
    order: "Victoires selon l'ordre de jeu",
    crews: "Victoires par équipage",
    coves: "Victoires par crique",
    "dead-by-crew": "Morts par partie, selon l'équipage",
    endings: "Comment finissent les scénarios",
    casualties: "Pertes par partie",
    length: "Un scénario dure {mean} manches en moyenne, de {least} à {most}.",
    of: "{wins} sur {games}",
    objective: "l'objectif",
    "last-player": "dernier joueur",
    "round-limit": "limite de manches",
    "all-out": "plus d'équipage",
    dead: "pirates morts",
    wounded: "pirates blessés",
    evacuated: "renvoyés à la barque",
    npcs: "PNJ tués",
  },
);

/** A crew that was mustered member by member. No id can be written so. */
const OWN_CREW = "(own)";

export const measure: Adapter<Skirmish>["measure"] = ({ state, steps }, count) => {
  const { players, keeper, results, winners } = state;
  const won = (id: string): boolean => winners?.includes(id) ?? false;
  for (const [order, { id, crew, cove, dead }] of players.entries()) {
    countGame(count, "seat", id, won(id));
    countGame(count, "crew", crew ?? OWN_CREW, won(id));
    // Each scenario of a campaign has its own order and coves.
    if (results.length === 1) {
      countGame(count, "order", order + 1, won(id));
      if (cove !== null) countGame(count, "cove", cove, won(id));
    }
    count("lost dead", dead);
    count(`dead ${crew ?? OWN_CREW}`, dead);
  }
  if (keeper !== null) countGame(count, "seat", keeper, won(keeper));
  for (const { ending, rounds } of results) {
    count(`ending ${ending}`);
    count(`rounds ${rounds}`);
  }
  let settings: SkirmishOptions | undefined;
  for (const event of steps.flatMap(({ events }) => events)) {
    if (event.type === "scenario-opened") settings = event.settings;
    if (event.type === "wounded") count("lost wounded");
    if (event.type === "casualty-rolled" && casualtyOf(event.face, settings) === "evacuated")
      count("lost evacuated");
    if (event.type === "died" && event.figure.includes("#")) count("lost npcs");
  }
};

export const report: Adapter<Skirmish>["report"] = ({ tally, games, outcomes }, _, language) => {
  const [bySeat, byOrder] = [winsBy(tally, "seat"), winsBy(tally, "order")];
  const [byCrew, byCove] = [winsBy(tally, "crew"), winsBy(tally, "cove")];
  const deadByCrew = Object.entries(byCrew).map(
    ([crew, played]) => [crew, (tally[`dead ${crew}`] ?? 0) / played.games] as const,
  );
  // Without ties, the wins by seat are the outcomes over again.
  const tied = Object.keys(outcomes).some((outcome) => outcome.includes("+"));
  const endings = under(tally, "ending");
  const ended = endings.reduce((sum, [, count]) => sum + count, 0);
  const rounds = roundsOf(tally);
  const casualties = (["dead", "wounded", "evacuated", "npcs"] as const).map(
    (name) => [name, (tally[`lost ${name}`] ?? 0) / (games || 1)] as const,
  );

  const say = words(language);
  const rates = (wins: typeof bySeat): string[][] =>
    Object.entries(wins).map(([name, one]) => [
      name,
      say("of", one),
      ...shareCells(one.wins, one.games, language),
    ]);
  const lines = [
    ...part(say("crews"), rates(byCrew)),
    ...part(say("coves"), Object.keys(byCove).length > 1 ? rates(byCove) : []),
    ...part(say("order"), Object.keys(byOrder).length > 1 ? rates(byOrder) : []),
    ...part(say("seats"), tied ? rates(bySeat) : []),
    ...part(
      say("endings"),
      endings.map(([ending, count]) => [
        say(ending as "objective"),
        percent(count / ended, language),
      ]),
    ),
    ...(rounds ? ["", say("length", { ...rounds, mean: decimal(rounds.mean, language) })] : []),
    ...part(
      say("casualties"),
      casualties.map(([name, mean]) => [say(name), decimal(mean, language)]),
    ),
    ...part(
      say("dead-by-crew"),
      deadByCrew.map(([crew, mean]) => [crew, decimal(mean, language)]),
    ),
  ];
  return {
    json: {
      bySeat,
      byOrder,
      byCrew,
      byCove,
      endings: Object.fromEntries(endings),
      rounds,
      casualties: Object.fromEntries(casualties),
      deadByCrew: Object.fromEntries(deadByCrew),
    },
    lines,
  };
};
