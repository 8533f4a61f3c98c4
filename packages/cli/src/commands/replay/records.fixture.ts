import { SAMPLE, workspace } from "../../cli.fixture.js";

/** games/a.jsonl: a game whose fourth line starts the duel with the paymaster, which is won. */
export function recorded() {
  const space = workspace({ "sea.yaml": SAMPLE });
  space.pirate("play sea.yaml --seed 1 --captain 12,24,12,12,18 --record games/a.jsonl", {
    input: "set-sail\nraid\nf\n",
  });
  return space;
}

/** runs/: random games, of which some meet the paymaster. */
export function simulated(games) {
  const space = workspace({ "sea.yaml": SAMPLE });
  space.pirate(`simulate sea.yaml --games ${games} --bot random --seed 1 --record runs`);
  return space;
}

/** The same record, as if from a version of the rules so many later. */
export const versioned = (record, later) =>
  record.replace(/(?<="rulesVersion":)\d+/, (version) => Number(version) + later);

/** Alters the event that brings in the paymaster, and leaves the content alone. */
export const weakened = (record) =>
  record.replace('"skill":9,"stamina":8,"damage"', '"skill":1,"stamina":8,"damage"');
