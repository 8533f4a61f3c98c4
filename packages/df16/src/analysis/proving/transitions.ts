import type { Comparison } from "../../model/adventure.js";
import { parseAmount, parseCondition, parseRange, type Amount } from "../../model/expressions.js";
import { flowOf, interruptedFight, sectionOf, type Node } from "../../model/flow.js";
import { fixedTotals } from "../../planning/totals.js";
import { againstOf } from "../../rules/check.js";
import { rowFor } from "../../rules/story.js";
import { amountsOf } from "../../rules/variables.js";
import { passage } from "../../rules/voyage.js";
import { bootyOf, winsWager } from "../../rules/wager.js";
import type { Box, Range } from "./box.js";
import { coverEveryCase } from "./cover.js";
import { fightTransition } from "./fights.js";
import { emptyHanded, useBranches } from "./items.js";
import { entering, onward, type Branch, type Place, type Transition } from "./places.js";
import { amountRange, assuming, mayCompare, mayFail, rangeOf } from "./ranges.js";
import { exactly, sum, type Sheets } from "./sheets.js";

const SIGNS = {
  under: ["<", ">="],
  atMost: ["<=", ">"],
  over: [">", "<="],
  atLeast: [">=", "<"],
} as const;

const surely = (to: Place[]): Transition => ({ branches: [{ to, sure: true }] });

/** A step, on many states at once. It may allow too much, and never too little. */
export function transitionOf(sheets: Sheets, { node, box }: Place): Transition {
  const transition = run(sheets, node, box);
  const { choices = [] } = node.kind === "choices" ? sectionOf(sheets.adventure, node.section) : {};
  const conditions =
    node.kind === "if" ? [node.step.if] : choices.flatMap((choice) => choice.if ?? []);
  const fails =
    amountsOf(node).some(
      (amount) => typeof amount === "string" && rangeOf(parseAmount(amount), box).mayFail,
    ) || conditions.some((text) => mayFail(box, parseCondition(text)));
  if (fails) transition.fault ??= "bad-amount";
  return transition;
}

function changing(
  sheets: Sheets,
  node: Node,
  before: Box,
  changes: (readonly [string, Range])[],
  days: Range = exactly(0),
): Transition {
  const box = sheets.set(before, changes);
  const branch = onward(sheets, node.next, box);
  const surelyEnds = branch.to.length === 0 || (sheets.timeRuns && days[0] > 0);
  return { branches: [branch], mayEnd: branch.to[0]?.box !== box, surelyEnds };
}

function run(sheets: Sheets, node: Node, box: Box): Transition {
  const { adventure } = sheets;
  const { branches } = node;
  switch (node.kind) {
    case "add":
    case "set": {
      const how = { set: node.kind === "set", exceed: node.step.exceed };
      const changes = Object.entries(node.kind === "add" ? node.step.add : node.step.set).map(
        ([name, by]) =>
          typeof by === "boolean"
            ? ([`flag:${name}`, exactly(Number(by))] as const)
            : ([name, sheets.changed(box, name, amountRange(by, box), how)] as const),
      );
      const days = node.kind === "add" ? node.step.add.days : 0;
      return changing(sheets, node, box, changes, amountRange(days ?? 0, box));
    }
    case "modify": {
      const changes = Object.entries(node.step.modify).map(
        ([name, by]) =>
          [`modifier:${name}`, sum(box.get(`modifier:${name}`), exactly(by))] as const,
      );
      return changing(sheets, node, box, changes);
    }
    case "gain":
      return changing(sheets, node, box, [[`has:${node.step.gain}`, exactly(1)]]);
    case "lose":
      return changing(sheets, node, box, [[`has:${node.step.lose}`, exactly(0)]]);
    case "note":
      return changing(sheets, node, sheets.only(box, "noted", node.step.note), []);
    case "if": {
      const [yes = [], no = []] = [true, false].map((truth) =>
        assuming(box, parseCondition(node.step.if), truth),
      );
      const to = (next: Node | undefined, parts: Box[]): Place[] =>
        parts.map((part) => ({ node: next as Node, box: part }));
      return surely([...to(branches.then, yes), ...to(branches.else, no)]);
    }
    case "check": {
      const { comparison, target, score } = againstOf(node.step.check);
      const shift = score ? sheets.modifier(box, `${score}Rolls`) : exactly(0);
      const { roll } = node.step.check;
      const [dice, against] = [amountRange(roll, box), amountRange(target, box)];
      const test = { dice, certain: certainOf(roll, box), shift, comparison, target: against };
      return contest(sheets, box, test, [branches.pass, branches.fail]);
    }
    case "luck": {
      const [shift, target] = [sheets.modifier(box, "luckRolls"), box.get("luck")];
      const { luckTestDice, luckCost } = sheets.settings;
      const dice: Range = [luckTestDice, 6 * luckTestDice];
      const test: Test = { dice, certain: dice, shift, comparison: "atMost", target };
      const spent = box.with([["luck", sheets.changed(box, "luck", exactly(-luckCost))]]);
      return contest(sheets, spent, test, [branches.lucky, branches.unlucky]);
    }
    case "table":
      return table(sheets, node, box);
    case "duel":
    case "battle":
      return fightTransition(sheets, node, box);
    case "ask": {
      const { into, min, max } = node.step.ask;
      const [least, most] = [amountRange(min, box), amountRange(max, box)];
      const fault = least[1] > most[0] ? "no-number" : undefined;
      if (least[0] > most[1]) return { branches: [], fault };
      const given = sheets.changed(box, into, [least[0], most[1]], { set: true });
      return { ...changing(sheets, node, box, [[into, given]]), fault };
    }
    case "riddle":
      return { branches: Object.values(branches).map((next) => onward(sheets, next, box)) };
    case "sail": {
      box.allowance.spend(
        (sheets.possible(box, "at").length * (adventure.map?.routes?.length ?? 0)) / 8,
      );
      const lengths = sheets
        .possible(box, "at")
        .map((here) => passage(adventure.map, here, node.step.sail));
      const known = lengths.filter((days) => days !== undefined);
      const fault =
        known.length < lengths.length || box.get("some:at")[0] === 0 ? "no-route" : undefined;
      if (known.length === 0) return { branches: [], fault };
      const days: Range = [Math.min(...known), Math.max(...known)];
      const arrived = sheets.only(box, "at", node.step.sail);
      const logged = sheets.changed(box, "days", days);
      return { ...changing(sheets, node, arrived, [["days", logged]], days), fault };
    }
    case "return": {
      const to = sheets
        .possible(box, "noted")
        .map((id) => entering(sheets, sheets.only(box, "noted", id), id, node.section));
      return { ...surely(to), fault: box.get("some:noted")[0] === 0 ? "nothing-noted" : undefined };
    }
    case "goto":
      return surely([entering(sheets, box, node.step.goto, node.section)]);
    case "end": {
      const { rivalBooty = 0, slaveValue = 0 } = adventure.wager ?? {};
      const [gold, slaves] = [box.get("gold")[1], box.get("slaves")[1]];
      const richest = bootyOf({ gold, slaves }, slaveValue);
      const mayWin =
        node.step.end === "win" || (node.step.end === "wager" && winsWager(richest, rivalBooty));
      return { branches: [], mayWin, mayEnd: true, surelyEnds: true };
    }
    case "choices":
      return offering(sheets, node, box);
    case "resume":
      return { branches: [onward(sheets, node.next ?? interruptedFight(adventure, node), box)] };
    case "nowhere":
      return { branches: [] };
    // A fight's box already holds any wound to an enemy.
    case "harm":
    case "say":
    case "signal":
      return { branches: [onward(sheets, node.next, box)] };
  }
}

/** The least and the greatest total that an amount is known to give in any state, if it is. */
function certainOf(amount: Amount, box: Box): Range | undefined {
  const totals = fixedTotals(amount, box.allowance);
  return totals && [totals[0] as number, totals.at(-1) as number];
}

/** A roll against a target. */
type Test = Record<"dice" | "shift" | "target", Range> & {
  comparison: Comparison;
  certain?: Range;
};

function contest(sheets: Sheets, box: Box, test: Test, next: (Node | undefined)[]): Transition {
  const { dice, shift, comparison, target, certain } = test;
  const branches = SIGNS[comparison].flatMap((sign, side) => {
    if (!mayCompare(sum(dice, shift), sign, target)) return [];
    const best = certain && exactly(certain[sign.startsWith("<") ? 0 : 1]);
    const sure =
      !!best && !mayCompare(sum(best, shift), SIGNS[comparison][1 - side] as typeof sign, target);
    return [onward(sheets, next[side], box, sure)];
  });
  return { branches };
}

function table(sheets: Sheets, node: Node<"table">, box: Box): Transition {
  const { roll, rows } = node.step.table;
  const [least, most] = amountRange(roll, box);
  const certain = certainOf(roll, box);
  box.allowance.spend((rows.length * rows.length) / 2);
  const ends = rows.flatMap(({ on }) =>
    Object.values(parseRange(String(on)) ?? {}).flatMap((end) => [end - 1, end, end + 1]),
  );
  const picked = [least, most, ...ends]
    .filter((total) => total >= least && total <= most)
    .map((total) => rowFor(node.step, total));
  const sure = certain?.map((total) => rowFor(node.step, total)) ?? [];
  const branches = [...new Set(picked)].flatMap((row) =>
    row < 0 ? [] : onward(sheets, node.branches[row], box, sure.includes(row)),
  );
  // Dice with known odds have their gaps found exactly, by looking at each total that they can give.
  return { branches, fault: !certain && picked.includes(-1) ? "table-gap" : undefined };
}

function offering(sheets: Sheets, node: Node, arriving: Box): Transition {
  const { choices = [], rest = true } = sectionOf(sheets.adventure, node.section);
  const box = rest ? sheets.rested(arriving) : arriving;
  const lasting = choices.flatMap(({ once, if: text }) =>
    text && !once ? parseCondition(text) : [],
  );
  let stuck = [box];
  const branches = choices.flatMap(({ id, once, if: text }): Branch[] => {
    const taken = `taken:${node.section}.${id}`;
    const when = (part: Box, truth: boolean): Box[] =>
      text ? assuming(part, parseCondition(text), truth) : truth ? [part] : [];
    const closed = (part: Box): Box[] => [
      ...(once ? part.narrowed(taken, exactly(1)) : []),
      ...when(part, false),
    ];
    stuck = stuck.flatMap(closed);
    if (stuck.length > 32) stuck = [stuck.reduce((a, b) => a.joined(b))];
    const open = (once ? box.narrowed(taken, exactly(0)) : [box]).flatMap((part) =>
      when(part, true),
    );
    const next = flowOf(sheets.adventure, node.section).choices.get(id) as Node;
    const used = once ? open.map((part) => part.with([[taken, exactly(1)]])) : open;
    const to = used.map((part) => ({ node: next, box: part }));
    return to.length ? [{ to, sure: closed(arriving).length === 0, choice: id }] : [];
  });
  const mayStick = stuck.length > 0 && !coverEveryCase(lasting, box.allowance);
  const faults = mayStick && stuck.some((part) => emptyHanded(sheets, part).length > 0);
  return {
    branches: [...branches, ...useBranches(sheets, node, box, !mayStick)],
    fault: faults ? "no-choice" : undefined,
  };
}
