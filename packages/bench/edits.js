// Random edits to an adventure, as an author might make them.
import { randomInteger, randomItem } from "@pirate/core";

const PROSE = ["title", "description", "text", "name", "say"];
/** Neither prose nor rules: where a place is drawn, and the format's own number. */
const INERT = ["x", "y", "format", "meta"];
const STEP_LISTS = [
  ...["do", "then", "else", "pass", "fail", "lucky", "unlucky", "right", "wrong"],
  ...["won", "stopped", "onHit", "onWound"],
];
const SUMS = ["if", "roll", "on", "min", "max", "under", "atMost", "over", "atLeast", "harm"];
const NUMBER = /(?<![\w-])\d+(?!d?\w)|(?<=^-|[ (]-|\.\.)\d+(?!\w)/g;
const TURNED = { ">=": ">", ">": ">=", "<=": "<", "<": "<=", "==": "!=", "!=": "==" };

/** Each value in some content, with its path, and the list or mapping that holds it. */
function* sitesIn(holder, path = []) {
  for (const [key, value] of Object.entries(holder)) {
    if (INERT.includes(key)) continue;
    yield { holder, key, value, path: [...path, key] };
    if (typeof value === "object" && !PROSE.includes(key)) yield* sitesIn(value, [...path, key]);
  }
}

const nudged = (number, dice) =>
  randomItem(dice, [number + 1, number - 1, number * 2, Math.trunc(number / 2)]);

function withOtherNumber(text, dice) {
  const { index, 0: digits } = randomItem(dice, [...text.matchAll(NUMBER)]);
  return text.slice(0, index) + nudged(Number(digits), dice) + text.slice(index + digits.length);
}

/** Nothing stands for deleting it. */
function otherCondition(text, dice, isChoice) {
  const parts = text.split(/ (?:and|or) /);
  return randomItem(dice, [
    `not (${text})`,
    ...(isChoice ? [undefined] : []),
    ...(parts.length > 1 ? [randomItem(dice, parts)] : []),
    ...(/[<>=]/.test(text) ? [text.replace(/[<>=!]=|[<>]/, (sign) => TURNED[sign])] : []),
    ...(text.match(NUMBER) ? [withOtherNumber(text, dice)] : []),
  ]);
}

const isSum = ({ key, value, path }) =>
  typeof value === "string" &&
  (SUMS.includes(key) || ["add", "set", "with"].includes(path.at(-2))) &&
  (key === "if" || value.match(NUMBER) !== null);

/** Changes one number or condition in place, each as likely as another, and says what it did. */
export function editRule(adventure, dice) {
  const sites = [...sitesIn(adventure)].filter(
    (one) => typeof one.value === "number" || isSum(one),
  );
  const { holder, key, value, path } = randomItem(dice, sites);
  let now;
  if (key === "if") now = otherCondition(value, dice, "id" in holder);
  else now = typeof value === "number" ? nudged(value, dice) : withOtherNumber(value, dice);
  if (now === undefined) Reflect.deleteProperty(holder, key);
  else holder[key] = now;
  return `${path.join(".")}: ${value} -> ${now ?? "deleted"}`;
}

/** Rewords, adds, removes or moves one piece of prose in place, and says what it did. */
export function editProse(adventure, dice) {
  const sites = [...sitesIn(adventure)];
  const lists = sites.filter(({ key, value }) => STEP_LISTS.includes(key) && Array.isArray(value));
  const say = { say: "The wind backs a point." };
  const insert = (step) => {
    const { value, path } = randomItem(dice, lists);
    value.splice(randomInteger(dice, 0, Math.max(0, value.length - 1)), 0, step);
    return path.join(".");
  };
  const remove = () => {
    const { value, path } = randomItem(
      dice,
      lists.filter((list) => list.value.some((step) => "say" in step)),
    );
    const at = value.findIndex((step) => "say" in step);
    return [path.join("."), value.splice(at, 1)[0]];
  };
  return randomItem(dice, [
    () => `added a say to ${insert(say)}`,
    () => `added a say with a condition to ${insert({ if: "gold > 10", then: [say] })}`,
    () => `removed a say from ${remove()[0]}`,
    () => `moved a say to ${insert(remove()[1])}`,
    () => {
      const texts = sites.filter(({ key }) => PROSE.includes(key));
      const { holder, key, path } = randomItem(dice, texts);
      holder[key] = "Other words";
      return `reworded ${path.join(".")}`;
    },
  ])();
}
