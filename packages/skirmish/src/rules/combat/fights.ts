import type { EventOf } from "../../events.js";
import { boardOf, type Board } from "../../model/board.js";
import { beats, type Pool } from "../../model/dice.js";
import type { Figure } from "../../model/figures.js";
import { NPCS } from "../../model/ids.js";
import { figureOf, findPlaced, findPlayer } from "../../model/lookups.js";
import type { Settings } from "../../options.js";
import { despoil } from "../goods/loot.js";
import { poolOf } from "../shared/arms.js";
import { throwDice, type SkirmishTurn } from "../shared/turn.js";
import { goToWar } from "../turns/parleys.js";

/** SK-33: what becomes of a beaten crew member in a campaign. */
export function casualtyOf(
  face: number,
  { deadUpTo, woundedUpTo }: Settings,
): "dead" | "wounded" | "evacuated" {
  return face <= deadUpTo ? "dead" : face <= woundedUpTo ? "wounded" : "evacuated";
}

/** SK-35: the wounded can be finished off only once their own player has had a turn. */
export function canBeHarmed(board: Pick<Board, "players">, figure: Figure): boolean {
  const { status, side, woundedOn = 0 } = figure;
  return status !== "wounded" || (findPlayer(board, side)?.lastTurn ?? 0) > woundedOn;
}

/** SK-29: a group rolls all its members' defence dice. */
export function defenceOf({ scenario }: Board, members: readonly Figure[]): Pool {
  return members.flatMap((member) => poolOf(scenario.market, member, "defence"));
}

/** SK-32, SK-33, SK-35: whether a beaten figure rolls for its fate. Any other dies. */
export function rollsCasualty(
  { settings }: Pick<Board, "settings">,
  { side, status }: Figure,
): boolean {
  return side !== NPCS && status === "standing" && settings.casualties === "campaign";
}

function beat(turn: SkirmishTurn, id: string, side: string, victors: string[]): void {
  let fate: ReturnType<typeof casualtyOf> = "dead";
  if (rollsCasualty(turn.state, figureOf(turn.state, id))) {
    const face = turn.roll(1, "casualty").total;
    turn.emit({ type: "casualty-rolled", figure: id, face });
    fate = casualtyOf(face, turn.state.settings);
  }
  if (fate === "wounded") return turn.emit({ type: "wounded", figure: id });
  despoil(turn, id, victors);
  if (fate === "dead") turn.emit({ type: "died", figure: id, by: side });
  else turn.emit({ type: "evacuated", figure: id, out: turn.state.settings.evacuated === "out" });
}

/** One total against one group. */
export interface Fight {
  readonly cause: EventOf<"fought">["cause"];
  readonly side: string;
  readonly attackers: readonly string[];
  /** The last of the attackers to have shot. */
  readonly shooter?: string | undefined;
  readonly group: readonly string[];
  /** Dice to roll, or a share of a total that has been. */
  readonly attack: Pool | number;
}

/** SK-31. Gives whether the group was beaten; nothing, if no one was left in it to harm. */
export function fight(turn: SkirmishTurn, terms: Fight): boolean | undefined {
  const { cause, side, attackers, shooter, attack } = terms;
  const members = terms.group.flatMap((id) => findPlaced(turn.state, id) ?? []);
  const exposed = members.filter((member) => canBeHarmed(turn.state, member)).map(({ id }) => id);
  const theirs = members[0]?.side;
  if (theirs === undefined || exposed.length === 0) return undefined;
  const defenders = members.map(({ id }) => id);
  const dice = defenceOf(boardOf(turn), members);
  for (const { id } of members.filter(({ awake }) => !awake))
    turn.emit({ type: "woke", figure: id });
  goToWar(turn, side, theirs);

  const roll = typeof attack === "number" ? undefined : throwDice(turn, attack, "attack");
  const total = roll?.total ?? (attack as number);
  const defence = throwDice(turn, dice, "defence");
  const beaten = beats(total, defence.total);
  const sides = { attackers: [...attackers], defenders, ...(roll && { roll }) };
  turn.emit({ type: "fought", cause, ...sides, attack: total, defence, beaten });

  const attacker = attackers.at(-1);
  const victors = [...attackers];
  if (beaten) for (const id of exposed) beat(turn, id, side, victors);
  else if (theirs === NPCS && side !== NPCS && attacker !== undefined) {
    for (const figure of defenders)
      turn.emit({ type: "provoked", figure, attacker, ...(shooter && { shooter }) });
  }
  return beaten;
}
