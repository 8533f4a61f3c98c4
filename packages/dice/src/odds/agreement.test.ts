import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DiceError, distribution, fraction, parse, roll } from "../index.js";

const MOST_ROLLS = 4000;

/**
 * Rolls every sequence of faces. A roll that makes more than `requests` requests is left out, and
 * nothing is returned if there are too many sequences.
 */
function enumerate(expression, requests, budget = MOST_ROLLS) {
  const chances = new Map();
  let missing = fraction(0);
  const path = [];
  for (let rolls = 0; rolls < budget; rolls++) {
    let [used, asked, ways] = [0, 0, 1n];
    const tooDeep = new Error("too deep");
    const next = (sides) => {
      ways *= BigInt(sides);
      return (path[used++] ??= { face: 1, sides }).face;
    };
    const dice = {
      roll({ count, sides }) {
        if (++asked > requests) throw tooDeep;
        return Array.from({ length: count }, () => next(sides));
      },
    };
    try {
      const { total } = roll(expression, { dice, values });
      chances.set(total, fraction(1n, ways).plus(chances.get(total) ?? 0));
    } catch (error) {
      if (error !== tooDeep) throw error;
      missing = missing.plus(fraction(1n, ways));
    }
    while (path.length && path.at(-1).face === path.at(-1).sides) path.pop();
    if (!path.length) return { chances, missing };
    path.at(-1).face++;
  }
  return undefined;
}

const values = { n: 2 };
const asText = (pairs) => Object.fromEntries(pairs.map(([total, p]) => [total, String(p)]));
const listed = (odds) => asText(odds.outcomes.map((o) => [o.total, o.probability]));
const of = fc.constantFrom;
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(""));
const some = (words, maxLength) => fc.array(of(...words), { maxLength }).map((w) => w.join(""));

const KEEPS = ["kh1", "kh2", "kl1", "kl2", "dl1", "dh1", "dl2", "kh5"];
const FINITE = {
  default: [...KEEPS, "ro1", "ro>=3", "!o3", "!o<3", "min2", "max2", ">=2", "=1", ">2f1", "sd"],
  roll20: [...KEEPS, "ro1", "ro<2", ">2", "<2f3", "cs>2", "cf1", "sa"],
  foundry: [
    ...KEEPS,
    ...["r1", "r>2", "xo", "xo<3", "min2", "max2", "cs>1", "cf<3", "df=1", "sf<3", "cs>2df"],
    ...["even", "odd", "ms>3", "ms<3"],
  ],
};
const ENDLESS = {
  default: ["!3", "!!3", "!p3", "!1", "!!<2", "!>=3"],
  roll20: ["!3", "!!3", "!p3", "!p1"],
  foundry: ["x", "x1", "x>2"],
};

function expressions(dialect) {
  const count = of("0", "1", "2", "3", "4", "(1d2)", dialect === "roll20" ? "@{n}" : "(@n)");
  const term = joined(count, of("d2", "d3", "d4", "dF", "d(1d2+1)"), some(FINITE[dialect], 3));
  const small = joined(of("1", "2"), of("d2", "d3"));
  const own = dialect === "default" ? [of("1.5d4", "0.5d6", "2.5d3")] : [];
  const atom = fc.oneof(term, small, of("2", "0.5", "-1"), ...own);
  const counts = dialect === "foundry" ? ["cs>2", "cf<2"] : [">2", "<2f3"];
  const onGroup = some([...KEEPS, ...counts], 2);
  return fc.oneof(
    { arbitrary: term, weight: 4 },
    joined(atom, of("+", "-", "*"), atom),
    joined(of("floor(", "ceil(", "round(", "abs(", "("), atom, of("/2", "/3", "%2"), of(")")),
    joined(of("min(", "max("), atom, of(","), atom, of(")")),
    joined(of("{"), atom, of(","), atom, of("", ",1d3", ",1d2,1d2"), of("}"), onGroup),
    joined(of("{"), small, of("+"), atom, of("", "+1"), of("}"), onGroup),
  );
}

/** The expression and its odds, unless either is refused by name. */
function supported(notation, options) {
  const parsed = parse(notation, options);
  try {
    if (!parsed.ok) throw parsed.error;
    return [parsed.expression, distribution(parsed.expression, { values, ...options })];
  } catch (error) {
    if (!(error instanceof DiceError && error.code === "unsupported")) throw error;
    return fc.pre(false);
  }
}

describe.each(["default", "roll20", "foundry"])("in the %s dialect", (dialect) => {
  test("the odds are those of rolling every sequence of faces", () => {
    const property = fc.property(expressions(dialect), (notation) => {
      const [expression, odds] = supported(notation, { dialect });
      const all = enumerate(expression, Infinity);
      fc.pre(all !== undefined);
      expect(listed(odds)).toEqual(asText([...all.chances]));
      expect(String(odds.leftOver)).toBe("0/1");
    });
    fc.assert(property, { seed: 16, numRuns: process.env.SOAK ? 4000 : 60 });
  });

  test("explosions agree to the depth, and the rest is left over", () => {
    // With no reroll, each round of explosions is one request.
    const others = FINITE[dialect].filter((word) => !/^(r|!o|xo)/.test(word));
    const notations = joined(
      of("1d3", "2d3", "3d3", "2d4"),
      some(others, 1),
      of(...ENDLESS[dialect]),
      some(others, 2),
    );
    const property = fc.property(notations, of(1, 2), (notation, depth) => {
      const [expression, odds] = supported(notation, { dialect, depth });
      const all = enumerate(expression, depth + 1);
      fc.pre(all !== undefined);
      expect(listed(odds)).toEqual(asText([...all.chances]));
      expect(String(odds.leftOver)).toBe(String(all.missing));
      expect(String(odds.atLeast(odds.min))).toBe("1/1");
    });
    fc.assert(property, { seed: 16, numRuns: process.env.SOAK ? 2000 : 40 });
  });
});

test.each(["1Dw", "1Dwd", "2Dw+1", "3Dwd+2", "4Dwd-3"])("DS-32: %s agrees", (notation) => {
  const all = enumerate(notation, 3, 10_000);
  const odds = distribution(notation, { depth: 2 });
  expect(listed(odds)).toEqual(asText([...all.chances]));
  expect(String(odds.leftOver)).toBe("1/216");
});

// Repeated rerolls never run out of sequences, so each chance is pinned between two bounds.
test.each([
  ["2d3rr1", "default"],
  ["1d5r1r4", "roll20"],
  ["1d4ro1!", "default"],
  ["2d4ro1!kh1", "default"],
  ["2d5rr1!!dl1", "default"],
  ["1d4r1!p", "roll20"],
  ["2d4ro1!pkl2", "default"],
  ["1d4rr1rr4", "foundry"],
  ["2d4xr1kh2", "foundry"],
  ["2d4r1xdl1", "foundry"],
  ["1d4x4x1", "foundry"],
  ["{1d4!+1d3ro1}kh2", "roll20"],
  ["{1d4!,1d3}kl1", "default"],
  ["(1d4!)d1-1d4!", "default"],
])("%s in %s lies within what enumeration leaves open", (notation, dialect) => {
  const { expression } = parse(notation, { dialect });
  const { chances, missing } = enumerate(expression, 7, 100_000);
  const odds = distribution(expression);
  expect(missing.toNumber()).toBeLessThan(0.02);
  for (const total of new Set([...chances.keys(), ...odds.outcomes.map((o) => o.total)])) {
    const gap = odds.probability(total).minus(chances.get(total) ?? 0);
    expect(gap.compare(0)).toBeGreaterThanOrEqual(0);
    expect(gap.compare(missing)).toBeLessThanOrEqual(0);
  }
});
