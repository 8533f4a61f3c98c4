import type { EventOf } from "../events.js";
import { NPCS, type Figure } from "../state.js";
import type { SkirmishTurn } from "../types.js";
import { boardOf, type Board } from "../view.js";
import { diceOf } from "./arms.js";
import { touching } from "./contact.js";
import { beats, throwDice } from "./dice.js";
import { figureOf, findPlaced, type Placed } from "./figures.js";
import { hasRoom, roomForGold } from "./load.js";
import { dropAll } from "./piles.js";
import { goToWar } from "./truces.js";

/** SK-33: what becomes of a beaten crew member in a campaign. */
export function casualtyOf(face: number): "dead" | "wounded" | "evacuated" {
  return face <= 2 ? "dead" : face <= 4 ? "wounded" : "evacuated";
}

/** SK-35: the wounded can be finished off only from the next turn. */
export function canBeHarmed({ turn }: Pick<Board, "turn">, { status, woundedOn }: Figure): boolean {
  return status !== "wounded" || woundedOn !== turn;
}

/** SK-29: a group rolls the sum of its members' defence dice. */
export function defenceOf({ scenario }: Board, members: readonly Figure[]): number {
  return members.reduce((dice, member) => dice + diceOf(scenario.market, member, "defence"), 0);
}

/** SK-36: the victors in contact take what they have room for, and the rest is dropped. */
function despoil(turn: SkirmishTurn, id: string, victors: readonly string[]): void {
  for (const to of victors) {
    const [fallen, victor] = [figureOf(turn.state, id) as Placed, findPlaced(turn.state, to)];
    if (victor?.status !== "standing" || victor.side === NPCS || victor.side === fallen.side)
      continue;
    if (!touching(boardOf(turn), victor, fallen)) continue;
    const objects: string[] = [];
    const load = (): Figure => ({ ...victor, objects: [...victor.objects, ...objects] });
    for (const object of fallen.objects) if (hasRoom(load())) objects.push(object);
    const gold = Math.min(fallen.gold, roomForGold(load()));
    if (objects.length > 0 || gold > 0)
      turn.emit({ type: "goods-moved", from: id, to, objects, gold, how: "looted" });
  }
  dropAll(turn, id);
}

/** SK-32, SK-33, SK-35. */
function beat(turn: SkirmishTurn, id: string, { attackers, side }: Fight): void {
  const figure = figureOf(turn.state, id);
  const { casualties, evacuated } = turn.state.settings;
  let fate: ReturnType<typeof casualtyOf> = "dead";
  if (figure.side !== NPCS && figure.status === "standing" && casualties === "campaign") {
    const face = turn.roll(1, "casualty").total;
    turn.emit({ type: "casualty-rolled", figure: id, face });
    fate = casualtyOf(face);
  }
  if (fate === "wounded") return turn.emit({ type: "wounded", figure: id });
  despoil(turn, id, attackers);
  if (fate === "dead") turn.emit({ type: "died", figure: id, by: side });
  else turn.emit({ type: "evacuated", figure: id, out: evacuated === "out" });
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
  readonly attack: { readonly dice: number } | { readonly share: number };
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

  const roll = "dice" in attack ? throwDice(turn, attack.dice, "attack") : undefined;
  const total = "share" in attack ? attack.share : (roll?.total ?? 0);
  const defence = throwDice(turn, dice, "defence");
  const beaten = beats(total, defence.total);
  const sides = { attackers: [...attackers], defenders };
  turn.emit({
    type: "fought",
    cause,
    ...sides,
    ...(roll && { roll }),
    attack: total,
    defence,
    beaten,
  });

  const attacker = attackers.at(-1);
  if (beaten) for (const id of exposed) beat(turn, id, terms);
  else if (theirs === NPCS && side !== NPCS && attacker !== undefined) {
    for (const figure of defenders)
      turn.emit({ type: "provoked", figure, attacker, ...(shooter && { shooter }) });
  }
  return beaten;
}
