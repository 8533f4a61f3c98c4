import { casualtyOf, type Skirmish } from "@pirate/skirmish";
import { decimal, percent, wordsFrom } from "../../terminal/words.js";
import type { Adapter } from "../adapter.js";
import { part, roundsOf, under } from "../tally.js";

const words = wordsFrom(
  {
    seats: "Wins by seat",
    order: "Wins by order of play",
    crews: "Wins by crew",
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
  const played = (by: string, name: string | number, id: string): void => {
    count(`${by}-played ${name}`);
    count(`${by}-won ${name}`, Number(winners?.includes(id) ?? false));
  };
  for (const [order, { id, crew, dead }] of players.entries()) {
    played("seat", id, id);
    played("crew", crew ?? OWN_CREW, id);
    // Each scenario of a campaign has its own order.
    if (results.length === 1) played("order", order + 1, id);
    count("lost dead", dead);
  }
  if (keeper !== null) played("seat", keeper, keeper);
  for (const { ending, rounds } of results) {
    count(`ending ${ending}`);
    count(`rounds ${rounds}`);
  }
  for (const event of steps.flatMap(({ events }) => events)) {
    if (event.type === "wounded") count("lost wounded");
    if (event.type === "casualty-rolled" && casualtyOf(event.face) === "evacuated")
      count("lost evacuated");
    if (event.type === "died" && event.figure.includes("#")) count("lost npcs");
  }
};

export const report: Adapter<Skirmish>["report"] = ({ tally, games }, _, language) => {
  const winsBy = (by: string): Record<string, { games: number; wins: number }> =>
    Object.fromEntries(
      under(tally, `${by}-played`).map(([name, played]) => [
        name,
        { games: played, wins: tally[`${by}-won ${name}`] ?? 0 },
      ]),
    );
  const [bySeat, byOrder, byCrew] = [winsBy("seat"), winsBy("order"), winsBy("crew")];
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
      percent(one.wins / one.games, language),
    ]);
  const lines = [
    ...part(say("seats"), rates(bySeat)),
    ...part(say("order"), Object.keys(byOrder).length > 1 ? rates(byOrder) : []),
    ...part(say("crews"), rates(byCrew)),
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
  ];
  return {
    json: {
      bySeat,
      byOrder,
      byCrew,
      endings: Object.fromEntries(endings),
      rounds,
      casualties: Object.fromEntries(casualties),
    },
    lines,
  };
};
