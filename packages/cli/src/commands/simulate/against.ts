// `simulate --against`: the other version of the content, and the report of what differs.
import { msg } from "@pirate/core/internal";
import type { Skirmish } from "@pirate/skirmish";
import { loadNamed } from "../../content.js";
import { usage } from "../../errors.js";
import type { Adapter } from "../../games/adapter.js";
import { loadPlayable, type GameFlags, type Playable } from "../../games/preparation.js";
import { crewNamed, readyCrew } from "../../games/skirmish/crews.js";
import { part } from "../../games/tally.js";
import type { Line } from "../../terminal/output.js";
import { decimal, percent, wordsFrom } from "../../terminal/words.js";
import type { Difference } from "./pairs.js";

const words = wordsFrom(
  {
    title: "Against {other}, on the same seeds",
    before: "before",
    after: "after",
    change: "change",
    interval: "({least} to {most})",
    real: "real",
    chance: "may be chance",
    same: "no change",
    unknown: "unknown",
    some: "{count} {count|difference is|differences are} real, with 95% confidence in all of them.",
    none: "No difference is shown to be real. More games would narrow the intervals.",
  },
  {
    title: "Face à {other}, avec les mêmes graines",
    before: "avant",
    after: "après",
    change: "écart",
    interval: "({least} à {most})",
    real: "réel",
    chance: "peut-être le hasard",
    same: "aucun écart",
    unknown: "inconnu",
    some: "{count} {count|écart est réel|écarts sont réels}, avec une confiance globale de 95 %.",
    none: "Aucun écart n'est établi. Plus de parties resserreraient les intervalles.",
  },
);

/** What is played in the content's place. */
export interface Version extends Playable {
  readonly crew: GameFlags["crew"];
}

/** The version that `--against` names: other content for the same rules, or another first crew. */
export function versionNamed(
  name: string,
  main: Playable,
  adapter: Adapter,
  { crew }: GameFlags,
): Version {
  if (adapter.plain) return { ...loadPlayable(name, adapter), crew };
  const scenario = adapter.flags.includes("crew") && (main.content as Skirmish["content"]);
  const ready = scenario && readyCrew(name, scenario);
  const { kind, content } = ready ? ({ kind: "crew", content: ready } as const) : loadNamed(name);
  if (adapter.kinds.includes(kind)) return { kind, content, crew };
  if (kind !== "crew" || !scenario)
    throw usage(msg`--against needs content of kind ${main.kind}, and ${name} is of kind ${kind}.`);
  const [first, ...others] = crew ?? [];
  if (typeof first !== "string")
    throw usage(msg`${name} is a crew. Name the one to compare it with by --crew.`);
  // The other seats choose among the ids that are free, so both versions must take the same one.
  const { id } = crewNamed(first, scenario);
  return { ...main, crew: [{ ...content, id }, ...others] };
}

export function linesAgainst(
  other: string,
  differences: readonly Difference[],
  language: string,
): Line[] {
  const say = words(language);
  const signed = (value: number): string => (value > 0 ? "+" : "") + decimal(value, language);
  const rows = differences.map(
    ({ name, kind, before, after, change, interval, real, differing }) => {
      const values = [before, after].map((value) => {
        if (value === null) return "";
        return kind === "mean" ? decimal(value, language) : percent(value / 100, language);
      });
      if (change === null || !interval) return [name, ...values, "", "", say("unknown")];
      const ends = say("interval", { least: signed(interval[0]), most: signed(interval[1]) });
      const verdict = say(real ? "real" : differing === 0 ? "same" : "chance");
      return [name, ...values, signed(change), ends, verdict];
    },
  );
  const count = differences.filter(({ real }) => real).length;
  const heading = ["", say("before"), say("after"), say("change"), "", ""];
  return [
    ...part(say("title", { other }), [heading, ...rows]),
    say(count > 0 ? "some" : "none", { count }),
  ];
}
