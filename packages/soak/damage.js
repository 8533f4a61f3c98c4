// Small edits to sound data and text. Most leave it sound enough to get past the first check.
import fc from "fast-check";

const NUMBERS = [0, -0, 1, -1, 2, 7, 0.5, -0.1, 1e-7, 2.25, 99, 100, 999, 1000, 65_536, 1e9, -1e9];
const EXTREMES = [2 ** 31, 2 ** 53 - 1, 2 ** 53, 1e21, 1e308, -1e308, NaN, Infinity];
const INHERITED = ["__proto__", "constructor", "toString", "valueOf", "hasOwnProperty", "length"];
const WORDS = [
  ...["", " ", "no-such-id", "0", "-1", "é", "\u{1F3F4}", "\uD800", "a\nb", "\0", "<b>", "{name}"],
  ...["$&", "(rules)", "(spectator)", "(npcs)", "gm", "npc:", "pile:0", "hold:", "p1.99", "params"],
  ...["1/0", "0d0", "1d6!", "-2d6", "1.5", "99D+2", "0D", "master 99", "x".repeat(5000)],
];
const SHAPES = [null, undefined, true, false, [], {}, [[]], [null], { type: "start" }];
const ANYTHING = [...NUMBERS, ...EXTREMES, ...INHERITED, ...WORDS, ...SHAPES];

export const pick = (items, at) => items[at % items.length];
const isNest = (value) => typeof value === "object" && value !== null;

/** Sets an own key, as `JSON.parse` would: assigning `__proto__` would set no key at all. */
function put(parent, key, value) {
  if (Array.isArray(parent)) parent[key] = value;
  else
    Object.defineProperty(parent, key, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}

function slotsOf(parent, slots = []) {
  for (const [key, value] of Object.entries(parent)) {
    slots.push({ parent, key, value });
    if (isNest(value)) slotsOf(value, slots);
  }
  return slots;
}

/** A walk down from the top, which finds the few keys of a heading beside a thousand of a list. */
function descend(parent, at) {
  const keys = Object.keys(parent);
  const key = pick(keys, at);
  const value = parent[key];
  const rest = Math.floor(at / keys.length);
  const goesOn = isNest(value) && Object.keys(value).length > 0 && rest % 7 > 0;
  return goesOn ? descend(value, Math.floor(rest / 7)) : { parent, key, value };
}

function hostile(value, at) {
  if (typeof value === "number") return pick([...NUMBERS, ...NUMBERS, ...EXTREMES], at);
  if (typeof value === "string") return pick([...INHERITED, ...WORDS], at);
  return typeof value === "boolean" ? !value : pick([[], {}, null], at);
}

/** A value of the same type from elsewhere, and under the same key if there is one. */
function borrowed({ key, value }, at, others) {
  const alike = others.filter(
    (other) => typeof other.value === typeof value && other.value !== value,
  );
  const named = alike.filter((other) => other.key === key);
  return structuredClone(pick(named.length > 0 && at % 4 ? named : alike, at >> 2)?.value);
}

const EDITS = {
  hostile: ({ parent, key, value }, at) => put(parent, key, hostile(value, at)),
  anything: ({ parent, key }, at) => put(parent, key, structuredClone(pick(ANYTHING, at))),
  borrow: (slot, at, others) => put(slot.parent, slot.key, borrowed(slot, at, others)),
  nudge({ parent, key, value }, at) {
    if (typeof value !== "number") put(parent, key, hostile(value, at));
    else put(parent, key, value + pick([1, -1, 0.1, -0.1, 0.05, 5, -5, value, -value / 2], at));
  },
  remove({ parent, key }) {
    if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else Reflect.deleteProperty(parent, key);
  },
  repeat({ parent, key, value }, at) {
    const copy = structuredClone(value);
    if (Array.isArray(parent)) parent.splice(at % 2 ? Number(key) : parent.length, 0, copy);
    else put(parent, pick([...INHERITED, ...WORDS], at), copy);
  },
  /** Adds a key that something of the same sort has, such as an optional one. */
  graft({ parent, key }, at, others) {
    const kin = others.filter((other) => key in other.parent && !(other.key in parent));
    const donor = !Array.isArray(parent) && pick(kin, at);
    if (donor) put(parent, donor.key, structuredClone(donor.value));
  },
};

/** Any whole number, evenly: fast-check's own lean to the ends would pick the same few places. */
export const anyIndex = fc.noBias(fc.nat());

const some = (edit) =>
  fc.oneof(
    { weight: 3, arbitrary: fc.tuple(edit) },
    { weight: 1, arbitrary: fc.array(edit, { minLength: 2, maxLength: 4 }) },
  );

/** What to give `damageData`. */
export const dataEdits = some(
  fc.record(
    {
      edit: fc.constantFrom("hostile", "borrow", "borrow", "nudge", ...Object.keys(EDITS)),
      where: anyIndex,
      at: anyIndex,
    },
    { noNullPrototype: true },
  ),
);

/** An edited copy of some JSON. `donor` has more values for it to borrow. */
export function damageData(data, edits, donor = {}) {
  const root = { data: structuredClone(data) };
  for (const { edit, where, at } of edits) {
    const slots = slotsOf(root);
    if (slots.length === 0) break;
    const inner = slots.length > 1 && where % 32 ? slots.slice(1) : slots;
    const walks = inner.length > 100 && where % 2;
    const slot = walks ? descend(root.data, where >> 1) : pick(inner, where >> 5);
    EDITS[edit](slot, at, slotsOf(donor, slots));
  }
  return root.data;
}

const SCRAPS = [
  ...`\n\t\r :,.-+*/\\#&!|<>='"()[]{}?%@\0\u00A0\u2028\uFEFF\uD800é\u{1F3F4}`,
  ...[...NUMBERS, ...EXTREMES].map(String),
  ...INHERITED,
  "9".repeat(400),
];

/** What to give `damageText`. `scraps` are words of the language in hand. */
export function textEdits(scraps = []) {
  const scrap = fc.oneof(fc.constantFrom(...SCRAPS), fc.constantFrom("", ...scraps));
  const edit = fc.constantFrom(
    "insert",
    "insert",
    "word",
    "word",
    "cut",
    "copy",
    "line",
    "flood",
    "end",
  );
  return some(fc.record({ edit, where: anyIndex, at: anyIndex, scrap }, { noNullPrototype: true }));
}

function editText(text, { edit, where, at, scrap }) {
  const place = where % (text.length + 1);
  const splice = (from, cut, added) => text.slice(0, from) + added + text.slice(from + cut);
  switch (edit) {
    case "insert":
      return splice(place, 0, scrap);
    case "cut":
      return splice(place, 1 + (at % 8), scrap);
    case "copy":
      return splice(place, 0, text.slice(at % (text.length + 1)).slice(0, 1 + (where % 40)));
    case "flood":
      return splice(place, 0, scrap.slice(0, 8).repeat(pick([3, 60, 3000], at)));
    case "end":
      return text.slice(0, place);
    default: {
      const parts = [...text.matchAll(edit === "word" ? /\d+|[\p{L}_-]+/gu : /.*\n/g)];
      if (parts.length === 0) return scrap;
      const { index, 0: part } = pick(parts, where);
      return splice(index, part.length, at % 2 ? pick(parts, at >> 1)[0] : scrap);
    }
  }
}

export function damageText(text, edits) {
  return edits.reduce(editText, text);
}
