/** A sound story in each format that the importer reads, and the words that mean something in it. */
export const STORIES = {
  twee: {
    scraps: [":: ", "[[", "]]", "->", "<-", "[script]", '{"start":1}', "<<", ">>", "(go-to:", "\\"],
    texts: [
      `:: StoryTitle
The Salt Cellar

:: StoryData
{ "ifid": "D674C58C-DEFA-4F70-B7A2-27742230C0FC", "format": "Harlowe", "start": "Quay" }

:: Quay [harbour night] {"position":"10,20"}
A [[hatch->Cellar]] is ajar. (set: $lamp to true)
* [[Loft<-Climb the hoist]]
* [[Row away|Open sea]]

:: Cellar
COOPER  SKILL 7  STAMINA 8
<<if $lamp>>[[Loft]]<</if>> <<link "Leave" "Quay">><</link>> <<back>>

:: Loft
See [[the ledger->https://example.org/ledger]].
(link-goto: "Jump", "Open sea") (go-to: "Cellar")

:: Open sea
You have won.

:: Style [stylesheet]
p { margin: 0 }
`,
    ],
  },
  "twine-html": {
    scraps: [
      "<tw-passagedata ",
      "</tw-passagedata>",
      "<tw-storydata>",
      "&#x110000;",
      "&lt;",
      "[[",
      "]]",
      'name=""',
      "<!--",
    ],
    texts: [
      `<html><body><tw-storydata name="The Salt &amp; the Cellar" startnode="2" format="SugarCube" ifid="D674C58C-DEFA-4F70-B7A2-27742230C0FC">
<style role="stylesheet" id="twine-user-stylesheet" type="text/twine-css">p { margin: 0 }</style>
<tw-passagedata pid="1" name="Jo&#39;s loft" tags="high" position="1,2">&quot;Well?&quot; &lt;&lt;set $a to 1&gt;&gt;
[[Jump|Sea]] or [[Quay]]</tw-passagedata>
<tw-passagedata pid="2" name="Quay" tags="">A [[hoist-&gt;Jo&#39;s loft]] creaks.</tw-passagedata>
<tw-passagedata pid="3" name="Sea" tags="">You drown.</tw-passagedata>
</tw-storydata></body></html>
`,
    ],
  },
  "twine-json": {
    scraps: ["<<", ">>", "<<else>>", "<</if>>", "[[", "]]", "$n", "/*", " to ", "<<back>>", "-"],
    texts: [
      JSON.stringify({
        name: "The Salt Cellar",
        start: "Quay",
        format: "SugarCube",
        passages: [
          ["StoryInit", "<<set $n to 2, $lamp to false>>"],
          [
            "Quay",
            '<<include "Sky">><<if $lamp and $n gt 1>>[[Down|Sea]]<<else>>[[Loft][$n -= 1]]<</if>>',
          ],
          ["Sky", "/* Later: snow. */ Rain, and $n gulls."],
          ["Loft", '<<linkreplace "Look">>A lamp.<<set $lamp to true>><</linkreplace>> <<return>>'],
          ["Sea", '<<if $n is 0>><<goto "Quay">><</if>>You have won.'],
        ].map(([name, text]) => ({ name, tags: [], text })),
      }),
    ],
  },
  numbered: {
    scraps: [
      "\n7\n",
      "\n2. ",
      "turn to ",
      "rendez-vous au ",
      "SKILL ",
      "STAMINA 0",
      "FORCE : ",
      "Test your Luck.",
      "escape",
      "\f",
      "Otherwise ",
      "If you lose, turn to 2. ",
    ],
    texts: [
      `1
You take the lamp. Note the number 4. If you pay 3 Gold Pieces, turn to 2. Otherwise you must fight.
RAT SKILL 3 STAMINA 2
If you win, turn to 3. If you lose, turn to 2.
1
\f2
Roll one die. On a roll of 1-2, lose 1 SKILL. On a roll of 3-6, turn to 3. Turn to the section you noted.
3
If you have the lamp, turn to 4. If not, turn to 1.
2
\f4
You have won.
`,
      `The Salt Cellar

1
A hatch is ajar. Turn to 2 to go down, or to 3 if you
would rather climb.

2
COOPER   SKILL 7   STAMINA 8
HIS DOG   SKILL 5   STAMINA 4

If you win, turn to 5. You may escape by turning to 3.

3
Lose 2 STAMINA points. Test your Luck. If you are Lucky, turn to 5. If you are Unlucky, turn to 4.

4
The rope parts. You die.

5
Congratulations!
`,
      `1. Une voile ! Pour l'aborder, rendez-vous au 2 ; sinon, allez au paragraphe 3.
2. GALÈRE DU SEL
COMBATIVITÉ : 9   FORCE : 8
Son pilote HABILETÉ : 7 ENDURANCE : 6
Si vous êtes vainqueur, rendez-vous au 4.
3. Tentez votre Chance. Si vous êtes Chanceux, rendez-vous au 4. Si vous êtes Malchanceux, rendez-vous au 2.
4. Vous avez gagné.
`,
    ],
  },
};
