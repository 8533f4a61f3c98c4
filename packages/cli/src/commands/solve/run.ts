import type { Adventure } from "@pirate/df16";
import { solve } from "@pirate/df16/analysis";
import { loadNamed } from "../../content.js";
import { usage } from "../../errors.js";
import { newGame, setupFor, type GameFlags } from "../../games/preparation.js";
import { present, styled, type CommonFlags } from "../../terminal/output.js";
import { Progress } from "../../terminal/progress.js";
import { percent, wordsFrom } from "../../terminal/words.js";

const words = wordsFrom(
  {
    "stage.exact": "Exploring positions, up to the budget",
    "stage.estimate": "Too many positions: learning a strategy",
    exact: "Best play wins {win} of games.",
    positions: "This is exact, over {positions} positions.",
    estimate:
      "The best strategy found wins {win} of games ({least} to {most}, with 95% confidence).",
    "over-budget":
      "This is an estimate, from {games} games: there are too many positions. Best play does at least as well.",
  },
  {
    "stage.exact": "Exploration des positions, dans la limite du budget",
    "stage.estimate": "Trop de positions : apprentissage d'une stratégie",
    exact: "Le meilleur jeu gagne {win} des parties.",
    positions: "Ce résultat est exact, sur {positions} positions.",
    estimate:
      "La meilleure stratégie trouvée gagne {win} des parties (de {least} à {most}, au niveau de confiance de 95 %).",
    "over-budget":
      "C'est une estimation, sur {games} parties : les positions sont trop nombreuses. Le meilleur jeu fait au moins aussi bien.",
  },
);

interface Flags extends CommonFlags, GameFlags {
  readonly riddles: boolean;
  readonly budget?: number;
  readonly games?: number;
}

export function run(name: string, flags: Flags): void {
  const { kind, content } = loadNamed(name);
  if (kind !== "adventure")
    throw usage(`Only an adventure can be solved, and ${name} is of kind ${kind}.`);
  const { adapter, setup } = setupFor(kind, content, flags);
  // It rolls nothing, and says what is wrong with the set-up or the options.
  newGame(adapter, setup, { ...flags.option, seed: 0 });

  const { lang, riddles, budget, games, seed } = flags;
  const say = words(lang);
  const progress = new Progress();
  const solution = solve(setup.content as Adventure, {
    ...setup,
    options: flags.option,
    riddles,
    budget,
    games,
    seed,
    onProgress: (stage, share) => progress.show(say(`stage.${stage}`), share),
  });
  progress.clear();
  present(flags, solution, () => {
    if (solution.exact) {
      const win = percent(solution.win, lang, 4);
      return [
        styled("bold", say("exact", { win })),
        say("positions", { positions: solution.positions }),
      ];
    }
    const [win = "", least = "", most = ""] = [solution.win, ...solution.interval].map((share) =>
      percent(share, lang),
    );
    return [
      styled("bold", say("estimate", { win, least, most })),
      say("over-budget", { games: solution.games }),
    ];
  });
}
