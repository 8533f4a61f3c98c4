import type { Context } from "@pirate/core";
import type { CommandOf } from "../commands.js";
import type { Fighter, FightStart } from "../events.js";
import type { Adventure, Crew, Duellist, FightTerms } from "../model/adventure.js";
import { fightOf, type Node } from "../model/flow.js";
import type { Story } from "../model/state.js";
import type { Df16 } from "../types.js";
import { staminaOf } from "./reading.js";

type Rules = Pick<Context<Df16>, "settings">;

function fighterOf({ settings }: Rules, id: string, scores: Duellist | Crew): Fighter {
  const skill = "strike" in scores ? scores.strike : scores.skill;
  return { id, skill, stamina: staminaOf(scores), damage: scores.damage ?? settings.wound };
}

function fightFrom(
  { settings }: Rules,
  terms: FightTerms & { flee?: string | boolean; luck?: boolean },
  who: Pick<FightStart, "kind" | "at" | "enemies" | "allies">,
): FightStart {
  return {
    kind: who.kind,
    at: who.at,
    enemies: who.enemies,
    allies: who.allies,
    together: terms.together ?? false,
    modifiers: {
      attack: terms.modifiers?.attack ?? 0,
      damage: terms.modifiers?.damage ?? 0,
      armour: terms.modifiers?.armour ?? 0,
    },
    luck: who.kind === "duel" && (terms.luck ?? settings.luckInDuels),
    fleeAfter: terms.flee ? (terms.fleeAfter ?? 0) : null,
    rounds: terms.rounds ?? null,
    firstHit: terms.firstHit ?? false,
  };
}

/** An adventure's fight. A fighter written in the step is known by its place there. */
export function musterStep(
  rules: Rules,
  adventure: Adventure,
  story: Story,
  node: Node<"duel" | "battle">,
): FightStart {
  const terms = fightOf(node);
  const side = (key: "enemies" | "allies"): Fighter[] =>
    (terms[key] ?? []).map((entry, index) => {
      if (typeof entry !== "string") return fighterOf(rules, `${node.at}:${key}:${index}`, entry);
      const fighter = fighterOf(rules, entry, adventure.enemies?.[entry] as Duellist | Crew);
      return { ...fighter, stamina: story.wounded[entry] ?? fighter.stamina, lasting: true };
    });
  const { kind, at } = node;
  return fightFrom(rules, terms, { kind, at, enemies: side("enemies"), allies: side("allies") });
}

/** The companion's fight. A fighter is known by its name, with a number if that is taken. */
export function musterCommand(rules: Rules, command: CommandOf<"duel" | "battle">): FightStart {
  const taken = new Set<string>();
  const side = (key: "enemies" | "allies", unnamed: string): Fighter[] =>
    (command[key] ?? []).map((entry, index) => {
      const name = entry.name ?? `${unnamed}-${index + 1}`;
      let id = name;
      for (let count = 2; taken.has(id); count++) id = `${name} ${count}`;
      taken.add(id);
      return fighterOf(rules, id, entry);
    });
  const [enemies, allies] = [side("enemies", "enemy"), side("allies", "ally")];
  const terms = { ...command, flee: command.flee ?? command.fleeAfter !== undefined };
  return fightFrom(rules, terms, { kind: command.type, at: null, enemies, allies });
}
