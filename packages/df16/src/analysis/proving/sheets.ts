import type { Adventure } from "../../model/adventure.js";
import { activeItems, allNodes, type Node } from "../../model/flow.js";
import type { Df16Settings } from "../../model/settings.js";
import {
  isScore,
  MAX_AMOUNT,
  MAX_SCORE,
  MODIFIERS,
  OPENING_COUNTERS,
  SCORES,
} from "../../model/sheet.js";
import type { Modifier } from "../../model/sheet.js";
import type { Standing } from "../../model/state.js";
import type { Reading } from "../../planning/moves.js";
import { rolledScore, scoreDice } from "../../rules/captain.js";
import { lastDay } from "../../rules/ending.js";
import { restDays } from "../../rules/rest.js";
import { changedCounter, changedScore } from "../../rules/scores.js";
import { initialState } from "../../rules/setup.js";
import { carriers, readerOf, readsOf, woundsVariable } from "../../rules/variables.js";
import { Box, type Range } from "./box.js";
import { amountRange } from "./ranges.js";

export const exactly = (value: number): Range => [value, value];
export const sum = ([a, b]: Range, [c, d]: Range): Range => [a + c, b + d];

/** The sheet's rules, on many sheets at once. Every result holds all that could really happen. */
export class Sheets {
  /** The variables that something reads. The others are left out of boxes. */
  readonly tracked: ReadonlySet<string>;
  readonly adventure: Adventure;
  readonly settings: Df16Settings;
  /** The last day in time. */
  readonly lastDay: number;
  /** The box that holds every sheet there could be. */
  readonly widest: Box;
  /** Every captain who may set out. */
  readonly opening: Box;
  private readonly nodes: readonly Node[];
  /** Each answer takes a reading of the whole book, and every step may ask. */
  private readonly steady = new Map<string, boolean>();
  private readonly origin: Box;
  private readonly ids: Record<"at" | "noted", string[]>;

  constructor(reading: Reading) {
    const adventure = (this.adventure = reading.content);
    const nodes = (this.nodes = allNodes(adventure));
    this.settings = reading.settings;
    this.lastDay = lastDay(reading) ?? MAX_AMOUNT;
    this.tracked = new Set([
      ...SCORES.flatMap((score) => [score, `start.${score}`]),
      ...Object.keys(OPENING_COUNTERS),
      ...MODIFIERS.flatMap((name) => [
        `modifier:${name}`,
        ...carriers(adventure, name).map(([has]) => has),
      ]),
      ...activeItems(adventure).map((id) => `has:${id}`),
      ...Object.keys(adventure.enemies ?? {}).map((id) => woundsVariable(adventure, id)),
      ...Object.keys(adventure.map?.places ?? {}).map((place) => `at:${place}`),
      ...nodes.flatMap((node) =>
        node.kind === "note" ? `noted:${node.step.note}` : readsOf(node),
      ),
    ]);
    const kept = [...this.tracked, "some:at", "some:noted", "some:hurt"];
    this.origin = Box.origin(kept, reading.allowance);
    this.widest = this.origin.with(kept.map((variable) => [variable, this.limits(variable)]));
    const ids = (kind: string): string[] =>
      kept.flatMap((variable) => (variable.startsWith(kind) ? variable.slice(kind.length) : []));
    this.ids = { at: ids("at:"), noted: ids("noted:") };
    const scores = SCORES.flatMap((score) => {
      const [{ dice, base }, { captain }] = [scoreDice(score, reading.settings), adventure];
      const range: Range = captain
        ? exactly(captain[score])
        : [rolledScore(base, dice), rolledScore(base, 6 * dice)];
      return [score, `start.${score}`].map((name) => [name, range] as const);
    });
    this.opening = this.around(initialState(reading)).with([...scores, ["some:hurt", exactly(0)]]);
  }

  /** Whether the log runs toward a deadline and never back. */
  get timeRuns(): boolean {
    const { wager, counters } = this.adventure;
    return !!wager && counters?.days?.max === undefined && this.neverMoves("days", -1);
  }

  /** The box that holds one state alone. */
  around(standing: Standing): Box {
    const { voyage, noted } = standing.story;
    return this.origin.with([
      ...Array.from(
        this.tracked,
        (name) => [name, exactly(readerOf(this.adventure, name)(standing))] as const,
      ),
      ["some:at", exactly(Number(voyage.length > 0))],
      ["some:hurt", [0, 1]],
      ["some:noted", exactly(Number(noted !== null))],
    ]);
  }

  private limits(variable: string): Range {
    if (variable.startsWith("modifier:")) return [-Infinity, Infinity];
    if (variable.includes(":")) return [0, 1];
    if (variable === "days") return [0, this.lastDay];
    if (isScore(variable) || variable.includes(".")) return [0, MAX_SCORE];
    const { min = 0, max = MAX_AMOUNT } = this.adventure.counters?.[variable] ?? {};
    return [min, max];
  }

  set(box: Box, changes: readonly (readonly [string, Range])[]): Box {
    const hurt = changes.some(([variable]) => variable === "stamina");
    return box.with(hurt ? [...changes, ["some:hurt", [0, 1]]] : changes);
  }

  /** Whether a step may raise (1) or lower (-1) a score or a counter. */
  mayMove(node: Node, name: string, way: 1 | -1): boolean {
    if (node.kind !== "add") {
      return (
        (node.kind === "set" && name in node.step.set) ||
        (node.kind === "ask" && node.step.ask.into === name)
      );
    }
    return amountRange(node.step.add[name] ?? 0, this.widest).some((end) => end * way > 0);
  }

  /** Whether no step of the book does, so that a loop that moves it the other way must end. */
  neverMoves(name: string, way: 1 | -1): boolean {
    const never =
      this.steady.get(name + way) ?? !this.nodes.some((node) => this.mayMove(node, name, way));
    this.steady.set(name + way, never);
    return never;
  }

  /** Makes one of a kind true, as with the place where the ship is. */
  only(box: Box, kind: "at" | "noted", id: string): Box {
    const others = this.possible(box, kind).map(
      (other) => [`${kind}:${other}`, exactly(0)] as const,
    );
    // Without `some`, a join could not tell "this one or that" from "this one, that one or none".
    return box.with([...others, [`${kind}:${id}`, exactly(1)], [`some:${kind}`, exactly(1)]]);
  }

  possible(box: Box, kind: "at" | "noted"): string[] {
    box.allowance.spend(this.ids[kind].length);
    return this.ids[kind].filter((id) => box.get(`${kind}:${id}`)[1] === 1);
  }

  /** A score or counter after an addition, or after being set. */
  changed(
    box: Box,
    name: string,
    amount: Range,
    how: { set?: boolean; exceed?: boolean } = {},
  ): Range {
    const [now, start] = [box.get(name), box.get(`start.${name}`)];
    const at = (end: 0 | 1): number => {
      const by = how.set ? amount[end] - now[end] : amount[end];
      return isScore(name)
        ? changedScore(name, { current: now[end], starting: start[end] }, by, how.exceed)
        : changedCounter(now[end], by, this.adventure.counters?.[name]);
    };
    return [at(0), at(1)];
  }

  modifier(box: Box, name: Modifier): Range {
    box.allowance.spend(Object.keys(this.adventure.items ?? {}).length);
    return carriers(this.adventure, name).reduce(
      (total, [has, by]) => {
        const ends = box.get(has).map((held) => held * by);
        return sum(total, [Math.min(...ends), Math.max(...ends)]);
      },
      box.get(`modifier:${name}`),
    );
  }

  /** DF-4, DF-15: the part of a box in which the game goes on. */
  surviving(box: Box): Box[] {
    return box
      .narrowed("stamina", [1, Infinity])
      .flatMap((part) => part.narrowed("crewStrength", [1, Infinity]))
      .flatMap((part) => part.narrowed("days", [0, this.lastDay]));
  }

  /** DF-11: a box with whatever rest may do to it. */
  rested(box: Box): Box {
    const [stamina, days] = [box.get("stamina"), box.get("days")];
    // The ranges alone cannot show that a captain who has never been hurt has nothing to regain.
    if (box.get("some:hurt")[1] === 0) return box;
    const lack = box.get("start.stamina")[1] - stamina[0];
    const longest = Math.min(restDays(lack, this.settings), this.lastDay - days[0]);
    if (longest <= 0) return box;
    return box.with([
      ["stamina", [stamina[0], Math.max(stamina[1], box.get("start.stamina")[1])]],
      ["days", [days[0], Math.min(this.lastDay, days[1] + longest)]],
    ]);
  }
}
