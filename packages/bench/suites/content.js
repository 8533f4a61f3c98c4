import { CONTENT_LIMITS, readContent, readShipped } from "@pirate/content";
import { importStory } from "@pirate/content/import";
import { equal, ok } from "node:assert";
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { compare, report } from "../harness.js";

const each = (count, write) => Array.from({ length: count }, (_, at) => write(at + 1)).join("");
const PROSE = "The swell is long and slow, and the lookout has seen nothing since dawn. ".repeat(3);

/** A book in which every section has prose, a condition and two choices, and one in five a duel. */
function book(size, prefix = "s") {
  const section = (n) => `  s${n}:
    text: ${PROSE}
    do:
      - ${n % 5 ? "add: { gold: 1d6 }" : "duel: { enemies: [{ name: Lookout, skill: 6, stamina: 4 }] }"}
    choices:
      - { id: on, text: Hold your course, goto: ${prefix}${n + 1} }
      - id: pay
        text: Hire a pilot
        if: gold >= ${n} and not visited(s${n + 1})
        do: [add: { gold: -${n} }]
        goto: ${prefix}${1 + ((n * 7) % size)}
`;
  const heading = "kind: adventure\nformat: 1\nid: book\ntitle: Book\nstart: s1\nsections:\n";
  return `${heading}${each(size - 1, section)}  s${size}: { end: win }\n`;
}

const story = (size) =>
  each(size - 1, (n) => `${n}\n${PROSE}\nRAT SKILL 4 STAMINA 3\nTurn to ${n + 1}.\n`) +
  `${size}\nYou win.`;

/** As text from a PDF: wrapped, with a number at the foot of every page of three sections. */
function pagedBook(size) {
  const rules = [
    (n) => `You take the brass key. Lose 1 STAMINA point. Turn to\n${n + 1}.`,
    (n) => `Test your Luck. If you are Lucky, turn to ${n + 1}. Otherwise, turn to ${size}.`,
    (n) => `If you have the brass key, turn to ${n + 1}. If not, turn to 1.\n\n${(n + 1) / 3}\n\f`,
  ];
  const section = (n) => `${n}\n${PROSE.replaceAll("has ", "has\n")}\n${rules[n % 3](n)}\n`;
  return `${each(size - 1, section)}${size}\nYou win.`;
}

const twee = (size) =>
  ":: Start\n<<set $coins to 0>>[[P1]]\n:: Sky\nRain.\n" +
  each(
    size - 1,
    (n) =>
      `:: P${n}\n<<include "Sky">>${PROSE}<<set $coins += 1>>\n<<if $coins gt 2>>[[Pay|P1]]<</if>> [[On|P${n + 1}]]\n`,
  ) +
  `:: P${size}\nYou win.`;

async function growth(title, write, read, { sound = true } = {}) {
  const [small, large] = [write(400), write(4000)];
  const { speedup } = await compare(
    title,
    { "400 sections": () => read(small).ok, "4,000 sections": () => read(large).ok },
    // Samples are long enough for both sizes to pay for their own garbage.
    {
      rounds: 5,
      sampleMs: 500,
      agree: (all) => Object.values(all).forEach((one) => equal(one, sound)),
    },
  );
  report("Times as long for 4,000", speedup("400 sections", "4,000 sections"), { atMost: 15 });
}

await growth("Reading and checking YAML", book, readContent);
await growth("The same as JSON", (size) => JSON.stringify(parse(book(size)), null, 2), readContent);
await growth("With every link broken", (size) => book(size, "t"), readContent, { sound: false });
await growth("Importing numbered text", story, importStory);
await growth("Importing a book with pages and rules", pagedBook, importStory);
await growth("Importing Twee with variables", twee, importStory);

const refused = (text, code) => () => equal(readContent(text).diagnostics[0].code, code);
await compare(
  "Refusals",
  {
    "over the size limit": refused(" ".repeat(CONTENT_LIMITS.size + 1), "too-large"),
    "a million brackets": refused("[".repeat(1e6), "too-many-values"),
    "a 2 MB list of numbers": refused(`[${"1,".repeat(1e6)}]`, "too-many-values"),
    "aliases that double 40 times": refused(
      `a0: &a0 x\n${each(40, (n) => `a${n}: &a${n} [*a${n - 1}, *a${n - 1}]\n`)}`,
      "too-many-aliases",
    ),
  },
  { rounds: 5 },
);

await compare("A character", { vessa: () => ok(readShipped("vessa").ok) }, { rounds: 5 });

const bin = fileURLToPath(new URL("../../cli/bin/pirate.js", import.meta.url));
const pirate = (...args) => equal(spawnSync(process.execPath, [bin, ...args]).status, 0);
await compare(
  "the-wager",
  {
    "reading and structural checks": () => ok(readShipped("the-wager").ok),
    "with the analysis, as on each save under --watch": () =>
      ok(readShipped("the-wager", { analyse: true }).ok),
    "pirate validate, in a new process": () => pirate("validate", "the-wager"),
  },
  { rounds: 5 },
);
