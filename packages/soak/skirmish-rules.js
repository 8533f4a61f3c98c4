// House rules for the skirmish, drawn at random. It runs on any engine: no Node API belongs here.
import { randomInteger, randomItem } from "@pirate/core";

const oneIn = (dice, odds) => randomInteger(dice, 1, odds) === 1;

const VALUES = {
  unit: [2, 1],
  setup: ["hidden", "open", "blind"],
  identities: ["shuffle", "die"],
  placement: ["turns", "automatic"],
  shootAfterMoving: [true, false],
  casualties: ["campaign", "deathmatch"],
  evacuated: ["back", "out"],
  spareWeapons: ["sold", "kept"],
  foundWeapons: ["adoptable", "lootable"],
  mostDice: [1, 3, 6, 20],
  leastMembers: [1, 2, 5, 8],
  coveClearance: [0, 5, 50],
  lightLoad: [0, 1, 20],
  pushDice: [2, 10],
  lobClears: [0, 1, 40],
  carry: [1, 2, 6, 20],
  goldPerPlace: [1, 10, 1000],
  fleesFrom: [1, 2, 20],
  engagedBy: [1, 20],
  replacementDice: [1, 100],
};

/** Numbers that stay in this order, and their range. */
const ORDERED = [
  [["climbFrom", "ladenClimbFrom"], 1, 6],
  [["descendsUpTo", "staysUpTo"], 1, 6],
  [["blastOuter", "blastInner", "blastCentre"], 1, 5],
  [["innerRing", "outerRing"], 0, 6],
  [["deadUpTo", "woundedUpTo"], 0, 6],
];

/** About half of the choices, and a few numbers or many. */
export function skirmishOptions(dice) {
  const odds = randomItem(dice, [2, 6, 20]);
  const single = Object.entries(VALUES)
    .filter(([name, [first]]) => oneIn(dice, name !== "unit" && Number.isInteger(first) ? odds : 2))
    .map(([name, values]) => [name, randomItem(dice, values)]);
  const ordered = ORDERED.filter(() => oneIn(dice, odds)).flatMap(([names, least, most]) => {
    const values = names.map(() => randomInteger(dice, least, most)).sort((a, b) => a - b);
    return names.map((name, index) => [name, values[index]]);
  });
  return Object.fromEntries([...single, ...ordered]);
}

/** Whether a ready-made crew may take a seat under some options. */
export function suits({ members }, { mostDice = 4, leastMembers = 4, carry = 4 }) {
  return (
    members.length >= leastMembers &&
    members.every(
      ({ move, defence, melee, range, shot, gear }) =>
        Math.max(move, defence, melee, range, shot) <= mostDice && gear.length <= carry,
    )
  );
}

const TAGS = ["crew", "npc", "healer", "odd", "even"];
const ATTACKS = {
  move: [],
  melee: ["melee", "trap"],
  range: ["shot", "lob"],
  shot: ["shot", "lob"],
};
const TERRAINS = ["sea", "marsh", "forest", "height", "obstacle", "half-obstacle"];

function traitFrom(dice) {
  const key = randomItem(dice, [
    "move",
    "defence",
    "defence",
    "melee",
    "range",
    "shot",
    "enemy-defence",
  ]);
  const some = (name, list) =>
    list.length > 0 &&
    oneIn(dice, 3) && { [name]: [randomItem(dice, list), randomItem(dice, list)] };
  const when = {
    ...some("attack", ATTACKS[key] ?? ["melee", "shot", "lob", "trap"]),
    ...some("terrain", TERRAINS),
    ...some("against", key === "move" || key === "range" ? [] : TAGS),
  };
  return { dice: key, by: randomItem(dice, [-2, -1, -0.5, 0.5, 1, 1.5]), when };
}

/** A scenario or a campaign in which about one entry in `odds` has traits. */
export function withTraits(content, dice, odds = 3) {
  if (content.scenarios)
    return { ...content, scenarios: content.scenarios.map((one) => withTraits(one, dice, odds)) };
  const endow = (entry) =>
    oneIn(dice, odds) ? { ...entry, traits: [traitFrom(dice), traitFrom(dice)] } : entry;
  const tag = (entry) => ({ ...endow(entry), tags: [randomItem(dice, ["odd", "even"])] });
  const { market, npcs, table, scenery = [] } = content;
  return {
    ...content,
    market: { ...market, objects: market.objects.map(tag) },
    npcs: { ...npcs, npcs: npcs.npcs.map(tag) },
    table: { ...table, terrain: table.terrain.map(endow) },
    scenery: scenery.map(endow),
  };
}
