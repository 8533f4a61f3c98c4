import { distribution, parse, roll } from "@pirate/dice";
import { ok } from "node:assert";
import { bundleSize } from "../bundle-size.js";
import { compare, geometricMean, report } from "../harness.js";
import { loadPeer } from "../peers/load.js";

const { DiceRoll } = await loadPeer("@dice-roller/rpg-dice-roller");
const { default: droll } = await loadPeer("droll");

const [OURS, UNCACHED, PEER] = ["pirate", "pirate, parsing each time", "rpg-dice-roller"];
const SAMPLE = 5000;

/** Rolls are random, so contenders agree when each one's mean is near the exact mean. */
function checkMeans(notation, contenders) {
  const { mean, variance } = distribution(notation);
  const margin = 5 * Math.sqrt(variance.toNumber() / SAMPLE);
  for (const [name, run] of Object.entries(contenders)) {
    let sum = 0;
    for (let rolled = 0; rolled < SAMPLE; rolled++) sum += run();
    ok(Math.abs(sum / SAMPLE - mean.toNumber()) < margin, `${name} is off on ${notation}.`);
  }
}

const results = [];
for (const notation of ["2d6+6", "4d6kh3", "10d6!", "100d6"]) {
  // Each starts from the string, keeps every die's face, and uses its default generator.
  const contenders = {
    [OURS]: () => roll(notation).total,
    [UNCACHED]: () => roll(parse(notation).expression).total,
    [PEER]: () => new DiceRoll(notation).total,
    ...(droll.validate(notation) && { droll: () => droll.roll(notation).total }),
  };
  const agree = () => checkMeans(notation, contenders);
  results.push(await compare(`Rolling ${notation}`, contenders, { agree, unit: "rolls" }));
}

console.log();
for (const name of [OURS, UNCACHED]) {
  const speedups = results.map(({ speedup }) => speedup(name, PEER));
  const [mean, each] = name === OURS ? [{ atLeast: 10 }, { atLeast: 5 }] : [];
  report(`${name}, times ${PEER}'s rate, geometric mean`, geometricMean(speedups), mean);
  report(`${name}, times ${PEER}'s rate, at worst`, Math.min(...speedups), each);
}
const size = (names) => bundleSize(`export ${names} from "@pirate/dice";`);
report("kB to import roll", await size("{ roll }"), { atMost: 10 });
report("kB to import everything", await size("*"));
