import { distribution } from "@pirate/dice";
import { equal, ok, throws } from "node:assert";
import { compare, report } from "../harness.js";
import { loadPeer } from "../peers/load.js";

const yipe = await loadPeer("@yipe/dice");
const { builderPMFCache, d6 } = await loadPeer("@yipe/dice/builder");

// The peer remembers answers, and each of its two entries has caches of its own.
const BuilderPMF = d6.toPMF().constructor;
function forget() {
  yipe.clearParserCache();
  yipe.pmfCache.clear();
  builderPMFCache.clear();
  BuilderPMF.clearCache();
}

const cases = {
  "100d6": () => yipe.parse("100d6"),
  "20d6kh10": () => d6.keepHighest(20, 10).toPMF(),
};

function agree({ pirate, "@yipe/dice": floats }) {
  equal(floats.support().length, pirate.length);
  for (const { total, probability } of pirate) {
    ok(Math.abs(floats.pAt(total) - probability.toNumber()) < 1e-12, `They differ at ${total}.`);
  }
}

for (const [notation, peer] of Object.entries(cases)) {
  const contenders = {
    // Reading `outcomes` puts every chance in lowest terms.
    pirate: () => distribution(notation).outcomes,
    "@yipe/dice": () => (forget(), peer()),
  };
  const { speedup } = await compare(`Every chance of ${notation}`, contenders, { agree });
  report("Our share of the time", speedup("@yipe/dice", "pirate"), { atMost: 0.5 });
}

// Each of these has a short cut in the source, whose comment gives its gain.
const SHORT_CUTS = ["30d6+30d8", "20d90", "100d6ro1", "100d6>=4", "5d6!kh3"];
for (const notation of ["100d6kh50", "10d6!", "1000d6", ...SHORT_CUTS]) {
  await compare(`Every chance of ${notation}`, { pirate: () => distribution(notation).outcomes });
}

await compare("The chances of 3d6 as numbers", {
  pirate: () => distribution("3d6").outcomes.map(({ probability }) => probability.toNumber()),
});
await compare("Every atLeast of 100d6", {
  pirate() {
    const odds = distribution("100d6");
    return Array.from({ length: 501 }, (_, at) => odds.atLeast(100 + at));
  },
});
await compare("Refusing 1d1000000", {
  pirate: () => throws(() => distribution("1d1000000"), { code: "limit" }),
});
