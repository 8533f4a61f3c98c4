import { playGame, randomBot } from "@pirate/core/bots";
import { df16 } from "@pirate/df16";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { contentOf, placesOf } from "../read.fixture.js";
import { imported, ways } from "./import.fixture.js";
import { importStory } from "./index.js";

describe("Twee", () => {
  const story = `:: StoryTitle
The Lighthouse

:: StoryData
{ "ifid": "D674C58C-DEFA-4F70-B7A2-27742230C0FC", "start": "On the rocks" }

:: Lamp room [bright top] {"position":"1,2" oops}
The lamp is lit. You have won.

:: On the rocks
A [[door->Stairs]] stands open.

* [[Lamp room<-Climb the wall]]
* [[Swim|constructor]]
* [[Stairs]]

:: Stairs
(set: $tired to true)
See [[the plans->https://example.org/plans]], or [[Cellar]].
(go-to: "Lamp room")

:: constructor
You drown.

:: Styles [stylesheet]
body { color: red }
`;

  test("every form of link becomes a choice", () => {
    const { id, title, start, sections, counts } = imported(story);
    expect([id, title, start]).toEqual(["the-lighthouse", "The Lighthouse", "on-the-rocks"]);
    expect(counts).toEqual([4, 4, 0]);
    expect(sections[start].text).toBe("A door stands open.");
    expect(ways(sections[start])).toEqual([
      ["door", "stairs"],
      ["Climb the wall", "lamp-room"],
      ["Swim", "constructor-2"],
      ["Stairs", "stairs"],
    ]);
    expect(sections.stairs.goto).toBe("lamp-room");
    expect([sections["lamp-room"].end, sections["constructor-2"].end]).toEqual(["win", "lose"]);
  });

  test("the rest is kept, and reported at its place", () => {
    const result = imported(story);
    expect(placesOf(result)).toEqual(["19:5 web-link", "19:50 broken-link", "25:1 not-a-passage"]);
    expect(result.sections.stairs.text).toBe(
      "See the plans (https://example.org/plans), or Cellar.",
    );
    expect(result.yaml).toContain("# body { color: red }");
    expect(result.yaml).toContain("# Tags: bright top");
    expect(result.yaml).toContain("# TODO, from line 19:");
  });

  test("a repeated passage is kept, and the console is left alone", () => {
    const spies = ["warn", "info", "log"].map((method) => vi.spyOn(console, method));
    const result = imported(`${story}\n:: Stairs\nThe other stairs.\n\n::\nNameless`);
    expect(result.sections["stairs-2"].text).toBe("The other stairs.");
    expect(placesOf(result)).toContain("28:1 repeated-section");
    expect(result.yaml).toContain("# Nameless");
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  });

  test("a way back returns to the passage that led there", () => {
    const { sections } = imported(
      ":: Start\n[[Map]] [[Out]]\n:: Map\nA map.\n{back link}\n:: Out\nFree.",
    );
    expect(sections.start.do).toEqual([{ note: "start" }]);
    expect(sections.map).toEqual({
      text: "A map.",
      choices: [{ id: "back", text: "Go back", do: [{ return: true }] }],
    });
  });

  test("a story with no ending is given one", () => {
    const result = imported(":: Start\nVous êtes dans le hall. [[Cour]]\n:: Cour\n[[Start]]");
    expect(placesOf(result)).toEqual(["1:1 no-win", "3:1 added-ending"]);
    expect(result.sections.cour.choices[1]).toMatchObject({
      text: "Finir l'histoire ici",
      do: [{ end: "lose" }],
    });
  });
});

test("Twine 2 HTML is read past its engine, with its entities", () => {
  const warn = vi.spyOn(console, "warn");
  const result = imported(`<html><script>find("<tw-storydata>", "<tw-passagedata>")</script>
<tw-storydata name="Salt &amp; Tar" startnode="2"><script id="twine-user-script">go()</script>
<tw-passagedata pid="1" name="Start">Not &lt;here&gt;.</tw-passagedata>
<tw-passagedata pid="2" name="Jo&#39;s inn">&quot;Well?&quot; &lt;&lt;set $a to 1&gt;&gt;
To leave, turn to [[1-&gt;Start]].</tw-passagedata>
</tw-storydata><tw-storydata name="Other"><tw-passagedata name="x"></tw-passagedata></tw-storydata>`);
  expect(result).toMatchObject({ title: "Salt & Tar", start: "jo-s-inn", counts: [2, 1, 0] });
  expect(result.sections["jo-s-inn"].text).toBe('"Well?"\nTo leave, turn to 1.');
  expect(ways(result.sections["jo-s-inn"])).toEqual([["To leave, turn to 1", "start"]]);
  expect(placesOf(result)).toEqual(
    expect.arrayContaining(["2:51 not-a-passage", "6:16 another-story"]),
  );
  expect(warn).not.toHaveBeenCalled();
});

test("Twine 2 HTML with a stray quote keeps its text, and leaves the console alone", () => {
  const warn = vi.spyOn(console, "warn");
  const { yaml } = importStory(`<tw-storydata name="Tar" startnode="1">
<tw-passagedata pid="1" n'ame="Quay'>The tide turns.</tw-passagedata></tw-storydata>`);
  expect(yaml).toContain("The tide turns.");
  expect(warn).not.toHaveBeenCalled();
});

describe("numbered text", () => {
  const english = `The Smugglers' Stair

Read on, if you dare.

1
The stair forks. Turn to 2 if you go up, or to 3 if you go
down. If you have a key, turn
to 5.

2
A guard draws steel.

HARBOUR GUARD   SKILL 8   STAMINA 10

If you win, turn to 5. You may escape by turning to 3.

3
Lose 2 STAMINA points. Test your Luck. If you are Lucky, turn to 5. If you are Unlucky, turn to 4.

4
Reduce your STAMINA to 1. Turn to 99. You die.

5
Congratulations!
`;

  test("references become choices, worded as the book words them", () => {
    const { title, description, sections, counts } = imported(english);
    expect([title, description, counts]).toEqual([
      "The Smugglers' Stair",
      "Read on, if you dare.",
      [5, 7, 1],
    ]);
    expect(sections[1].text).toBe("The stair forks.");
    expect(ways(sections[1])).toEqual([
      ["Turn to 2 if you go up", "2"],
      ["Or to 3 if you go down.", "3"],
      ["If you have a key, turn to 5.", "5"],
    ]);
  });

  test("a stat line becomes a fight, and a test of luck a step", () => {
    const { sections } = imported(english);
    expect(sections[2]).toEqual({
      text: "A guard draws steel.\n\nIf you win, turn to 5. You may escape by turning to 3.",
      do: [{ duel: { enemies: [{ name: "HARBOUR GUARD", skill: 8, stamina: 10 }], flee: "3" } }],
      choices: [{ id: "to-5", text: "If you win, turn to 5.", goto: "5" }],
    });
    expect(sections[3].do).toEqual([
      { add: { stamina: -2 } },
      { luck: { lucky: [{ goto: "5" }], unlucky: [{ goto: "4" }] } },
    ]);
  });

  test("guesses and rules left as text are reported", () => {
    expect(placesOf(imported(english))).toEqual([
      "6:48 guessed-link",
      "7:7 unconverted-rule",
      "20:1 guessed-ending",
      "21:1 unconverted-rule",
      "21:35 broken-link",
    ]);
  });

  test("French, as Windows saves it", () => {
    const french = `1. Une voile ! Pour l'aborder, rendez-vous au 2 ; sinon, allez au paragraphe 3.
2. Le combat s'engage.
GALÈRE DE KISH
COMBATIVITÉ\u00A0: 9   FORCE\u00A0: 8
Son capitaine HABILETÉ : 7 ENDURANCE : 6
Si vous êtes vainqueur, rendez-vous au 3.
3. Vous avez gagné.`;
    const result = imported(
      Buffer.from(french.replaceAll("\n", "\r\n"), "latin1"),
      "livres/galère.txt",
    );
    expect(result).toMatchObject({ id: "galère", counts: [3, 3, 2] });
    expect(ways(result.sections[1])).toEqual([
      ["Pour l'aborder, rendez-vous au 2", "2"],
      ["Sinon, allez au paragraphe 3.", "3"],
    ]);
    expect(result.sections[2].do).toEqual([
      { battle: { enemies: [{ name: "GALÈRE DE KISH", strike: 9, strength: 8 }] } },
      { duel: { enemies: [{ name: "Son capitaine", skill: 7, stamina: 6 }] } },
    ]);
    expect(placesOf(result)).toEqual([]);
  });

  test.each([
    [
      "   SKILL  STAMINA\nFirst RAT  4  3\nSecond RAT  5  2",
      [
        ["First RAT", 4, 3],
        ["Second RAT", 5, 2],
      ],
    ],
    ["**Rat** (Skill: 4, Stamina: 3)", [["Rat", 4, 3]]],
    ["You must fight the GIANT RAT (SKILL 4, STAMINA 3) to the death.", [["GIANT RAT", 4, 3]]],
    ["It bites.\nSKILL 4 STAMINA 3", [[undefined, 4, 3]]],
    ["GHOST SKILL 4 STAMINA 0", undefined],
  ])("the stat line %j", (line, enemies) => {
    const { sections } = imported(`1\n${line}\nTurn to 2.\n2\nThe end.`);
    expect(
      sections[1].do?.[0].duel.enemies.map(({ name, skill, stamina }) => [name, skill, stamina]),
    ).toEqual(enemies);
    expect(ways(sections[1])).toEqual([["Turn to 2.", "2"]]);
  });

  test.each(["## N", "§ N", "- N -", "**N**", "N.", "Section N", "00N"])(
    "the heading %s",
    (form) => {
      const { counts } = imported(
        `${form.replace("N", 1)}\nGo to 2.\n${form.replace("N", 2)}\nDone.`,
      );
      expect(counts).toEqual([2, 1, 0]);
    },
  );

  test("a page's number is noticed", () => {
    expect(placesOf(imported("1\nGo to 2.\n2\nOn and\n1\non."))).toContain("5:1 repeated-section");
  });
});

test.each(["", "Just some prose.", "<html><p>A page</p></html>"])("%j is no story", (text) => {
  expect(importStory(text)).toMatchObject({ ok: false, diagnostics: [{ code: "not-a-story" }] });
});

test("whatever the story, no word is lost, and the adventure is sound and can be played", () => {
  const phrases = [
    (to) => `[[${to}]]`,
    (to) => `Turn to ${to}.`,
    (to) => `(goto: "${to}")`,
    (to) => `If you are lucky, go to [[${to}]]. If you are unlucky, go to [[1]].`,
    (to) => `To escape, turn to [[${to}]].`,
    () => "<<back>>",
    () => "\nRAT SKILL 1 STAMINA 1\n",
    () => "You die.",
    (to) => `Test your Luck. If you are lucky, lose 1 STAMINA. Otherwise, turn to ${to}.`,
    (to) => `If you have the key, turn\nto ${to}. Otherwise you must fight.`,
    (to) => `Roll one die. On a roll of 1-3, turn to ${to}. On a roll of 4-6, turn to 1.`,
    (to) => `Note the number ${to}. You take the key.`,
    (to) => `If you win, turn to ${to}. If you lose, turn to 2.`,
    () => "Turn to the section you noted.",
    (to) => `<<if $a>>[[Open->${to}]]<<else>>Shut<</if>><<set $a to true>>`,
    (to) => `(link: "Look")[Dust. [[${to}]]]`,
    (to) => `<<include "${to}">>`,
    () => "a: b # \u001B[0m 'c' \"d\"\n\t- e",
  ];
  const phrase = fc.tuple(fc.constantFrom(...phrases), fc.integer({ min: 1, max: 5 }));
  const passages = fc.array(fc.array(phrase, { maxLength: 3 }), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(passages, fc.constantFrom(":: ", ""), (all, mark) => {
      const texts = all.map((parts, at) =>
        parts.map(([say, to], n) => `Word${at}x${n} ${say(to)}`).join(" "),
      );
      const { yaml, diagnostics } = importStory(
        texts.map((text, at) => `${mark}${at + 1}\n${text}\n`).join(""),
      );
      const content = contentOf(yaml);
      const leftOut = diagnostics.filter(({ code }) => code === "left-out");
      for (const word of texts.join(" ").match(/Word\w+/g) ?? [])
        expect(JSON.stringify([content, leftOut])).toContain(word);
      // A story's own conditions may lock every way out.
      const mayLock = JSON.stringify(content).includes('"if":');
      const maxCommands = mayLock ? 300 : undefined;
      const { outcome, fault } = playGame(
        df16,
        { content },
        { bot: randomBot(df16), seed: 1, maxCommands },
      );
      expect(fault).toBeUndefined();
      if (!mayLock) expect(outcome).toMatch(/^(win|lose)$/);
    }),
    { seed: 2, numRuns: process.env.SOAK ? 2000 : 30 },
  );
});
