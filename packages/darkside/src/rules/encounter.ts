import type { Character } from "../character/character.js";
import { healthOf } from "../character/health.js";
import { isNpc } from "../character/npcs.js";
import type { CommandOf } from "../commands.js";
import { CAMPS, type Camp } from "../content/encounter.js";
import type { DarksideOutcome } from "../events.js";
import { byId, type DarksideState, type Fight, type Fighter } from "../state.js";
import type { DarksideTurn } from "../types.js";
import { totalFor } from "./difficulty.js";
import { canAct } from "./harm.js";
import { attempt, whoIs } from "./rolling.js";

/** Where an `encounter` file that sets no limit is called a draw. */
const DEFAULT_ROUNDS = 50;

export function isFit(character: Character): boolean {
  return character.finished && canAct(healthOf(character).state);
}

/** The sides that `start` names. By default, those planned, or every player's character who is fit. */
export function sidesFor(
  command: CommandOf<"start">,
  { characters, planned }: Pick<DarksideState, "planned"> & { characters: readonly Character[] },
): Record<Camp, readonly string[]> {
  const fit = characters.filter(isFit).map(({ id }) => id);
  const { party, opponents = fit.filter((id) => planned?.opponents.includes(id)) } = command;
  const friends = (id: string): boolean => !isNpc(id) || !!planned?.party.includes(id);
  return { party: party ?? fit.filter((id) => friends(id) && !opponents.includes(id)), opponents };
}

/** DS-31: one Perception roll; ties go to players, then to whoever joined first. */
export function join(turn: DarksideTurn, id: string, camp: Camp): void {
  const made = attempt(turn, id, { attribute: "perception" }, { purpose: "initiative" });
  const ahead = (other: Fighter): boolean =>
    other.id !== id &&
    (other.initiative === made.total
      ? isNpc(id) || !isNpc(other.id)
      : other.initiative > made.total);
  const before = (turn.state.fight as Fight).fighters.filter(ahead);
  const who = whoIs(byId(turn.state.characters, id));
  turn.emit({ type: "joined", who, camp, at: before.length, attempt: made });
}

export function start(turn: DarksideTurn, command: CommandOf<"start">): void {
  const file = turn.content.kind === "encounter" ? turn.content : undefined;
  const difficulty = command.difficulty ?? file?.difficulty;
  const rounds = command.rounds ?? (file && (file.rounds ?? DEFAULT_ROUNDS));
  const sides = sidesFor(command, turn.state);
  turn.emit({
    type: "encounter-started",
    ...(difficulty && { difficulty: totalFor(difficulty) }),
    ...(rounds && { rounds }),
  });
  for (const camp of CAMPS) for (const id of sides[camp]) join(turn, id, camp);
}

export function end(turn: DarksideTurn, outcome: DarksideOutcome): void {
  const final = turn.state.planned !== null;
  const rounds = (turn.state.fight as Fight).round;
  turn.emit({ type: "encounter-ended", outcome, rounds, ...(final && { final }) });
}

/** DS-28, DS-31: ends the encounter if a side is down, or else moves on once a turn is over. */
export function proceed(turn: DarksideTurn): void {
  const { fight, characters } = turn.state;
  if (!fight || fight.attack) return;
  const standing = fight.fighters.filter(({ id, gone }) => !gone && isFit(byId(characters, id)));
  if (!standing.some(({ camp }) => camp === "party")) return end(turn, "lose");
  if (!standing.some(({ camp }) => camp === "opponents")) return end(turn, "win");

  const at = fight.fighters.findIndex(({ id }) => id === fight.turn);
  const current = fight.fighters[at];
  if (current && standing.includes(current) && !fight.turnEnded) {
    if (current.declared === 0 || current.done < current.declared) return;
  }
  const later = current && standing.find((fighter) => fight.fighters.indexOf(fighter) > at);
  if (!later && fight.round === fight.rounds) return end(turn, "draw");
  const who = whoIs(byId(characters, (later ?? (standing[0] as Fighter)).id));
  if (!later) turn.emit({ type: "round-started", round: fight.round + 1 });
  turn.emit({ type: "turn-started", who });
}
