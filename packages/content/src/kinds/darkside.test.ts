import { contextOf, createGame, dispatch, stepsOf } from "@pirate/core";
import { simulate } from "@pirate/core/bots";
import { conformance } from "@pirate/core/testing";
import { ATTRIBUTES, CHARACTER_TYPES, checkCharacter, darkside } from "@pirate/darkside";
import { loadCharacter, sheetOf, SIDES } from "@pirate/darkside";
import { smartBot } from "@pirate/darkside/bots";
import { generateCharacter } from "@pirate/darkside/generator";
import { describe, expect, test } from "vitest";
import { loadContent, loadShipped, readContent, readShipped, shipped } from "../index.js";
import { shippedSource } from "../index.js";

const starter = loadShipped("catalogue", "darkside-starter");
const VESSA = shippedSource("vessa").data;
const ofKind = (kind) => shipped.filter((one) => one.kind === kind).map(({ id }) => id);
const places = (text, files = {}) =>
  readContent(text, { file: "main.yaml", open: (name) => files[name] }).diagnostics.map(
    ({ file, line, code }) => `${file}:${line} ${code}`,
  );

describe("what ships", () => {
  test.each(["catalogue", "character", "encounter"].flatMap(ofKind))("%s is sound", (id) => {
    expect(readShipped(id)).toMatchObject({ ok: true, diagnostics: [] });
  });

  test.each(
    Object.entries({
      skills: 50,
      powers: 20,
      species: 8,
      models: 4,
      flaws: 20,
      weapons: 15,
      backgrounds: 8,
    }),
  )("the catalogue's %s number %d or more, in both languages", (section, least) => {
    const entries = Object.values(starter[section]);
    expect(entries.length).toBeGreaterThanOrEqual(least);
    const both = { en: expect.any(String), fr: expect.any(String) };
    for (const { name, description } of entries) expect([name, description]).toEqual([both, both]);
  });

  test("there are skills under each attribute, and a species with no flame", () => {
    expect(new Set(Object.values(starter.skills).map((skill) => skill.attribute))).toEqual(
      new Set(ATTRIBUTES),
    );
    expect(Object.values(starter.species).filter(({ flame }) => flame === false)).toHaveLength(1);
  });

  test("there is a character of each type and of each flame", () => {
    const files = ofKind("character").map((id) => loadShipped("character", id));
    expect(new Set(files.map(({ type }) => type))).toEqual(new Set(CHARACTER_TYPES));
    expect(new Set(files.flatMap(({ flame }) => flame?.side ?? []))).toEqual(new Set(SIDES));
  });

  test("every species and model can be made", () => {
    const wishes = [
      ...Object.keys(starter.species).map((species) => ({ species })),
      ...Object.keys(starter.models).map((model) => ({ model })),
    ];
    for (const [seed, wish] of wishes.entries()) {
      expect(
        checkCharacter(generateCharacter(starter, { seed, ...wish }), starter).problems,
      ).toEqual([]);
    }
  });

  test("Vessa has the figures worked out from the rules", () => {
    const { character, catalogue } = loadCharacter(loadShipped("character", "vessa"));
    expect(sheetOf(character, catalogue)).toMatchObject({
      xp: { spent: 41.5, gained: 45, unspent: 3.5 },
      forcePoints: { unspent: 14 },
      flameLevel: 1,
      hitPoints: 57,
      skills: {
        blaster: "5D+1",
        dodge: "4D+1",
        brawling: "3D+1",
        search: "4D",
        "first-aid": "1D+2",
        sneak: "1D",
        streetwise: "1D-2",
      },
    });
  });

  test("a character that was read joins a campaign without bringing its catalogue into the record", () => {
    const file = loadShipped("character", "vessa");
    const { game } = dispatch(
      createGame(darkside, { content: starter }),
      { type: "import", file, player: "player" },
      { actor: "gm" },
    );
    expect(game.state.characters[0].id).toBe("vessa");
    expect(stepsOf(game)[0].command.file).not.toHaveProperty("catalogue");
  });

  const secrets = {
    state({ characters }, viewer) {
      for (const one of characters) if (viewer !== "gm" && one.player === "gm") one.skills = {};
    },
  };

  describe.each(ofKind("encounter"))("%s", (id) => {
    const content = loadShipped("encounter", id);

    test.each(
      conformance(darkside, { content }, { bot: smartBot(), games: 1, probes: 2, secrets }),
    )("$name", ({ run }) => expect(run).not.toThrow());

    test.runIf(process.env.SOAK)("can go either way", () => {
      const { outcomes } = simulate(
        darkside,
        { content },
        { bot: smartBot(), seed: 1, games: 100 },
      );
      expect(Math.min(outcomes.win, outcomes.lose)).toBeGreaterThan(15);
    });
  });
});

describe("a character's faults", () => {
  test("overspending has its line and its sums", () => {
    const text = VESSA.replace("  first-aid: apprentice", "  first-aid: master 1");
    expect(readContent(text, { file: "v.yaml" }).diagnostics).toMatchObject([
      { line: 23, code: "not-enough-xp", message: expect.stringContaining("47.5 XP spent of 45") },
    ]);
  });

  test("all come at once", () => {
    const text = VESSA.replace("type: human", "type: droid\nmodel: sentinel")
      .replace("search:", "serch:")
      .replace("dodge: master 1", "dodge: master one")
      .replace("[heavy pistol]", "[heavy pistol, rifle]");
    expect(places(text)).toEqual([
      "main.yaml:19 wrong-value",
      "main.yaml:21 unknown-skill",
      "main.yaml:24 second-specialty",
      "main.yaml:28 droid-flame",
    ]);
  });
});

describe("files that name files", () => {
  const house = `kind: catalogue
format: 1
id: house
extends: darkside-starter
skills:
  juggling: { name: Juggling, attribute: dexterity }
`;
  const juggler = `${VESSA.replace("search:", "juggling:")}\ncatalogue: ../house.yaml\n`;
  const fight = `kind: encounter
format: 1
id: fight
catalogue: house.yaml
party:
  - character: party/juggler.yaml
opponents:
  - { character: dock-thug, count: 2 }
`;
  const files = { "house.yaml": house, "party/juggler.yaml": juggler };

  test("an encounter takes in its catalogue and its characters", () => {
    const content = loadContent("encounter", fight, { open: (name) => files[name] });
    const game = createGame(darkside, { content });
    expect(game.state.characters[0].skills.juggling).toBe(2);
    expect(contextOf(game).content.catalogue).toMatchObject({
      id: "house",
      skills: { blaster: {} },
    });
  });

  test("a problem is placed in the file that has it", () => {
    expect(places(fight, { ...files, "house.yaml": house.replace("dexterity", "flair") })).toEqual([
      "house.yaml:6 wrong-value",
    ]);
    expect(places(fight.replace("catalogue: house.yaml\n", ""), files)).toEqual([
      "main.yaml:5 other-catalogue",
    ]);
    expect(
      places(fight, { ...files, "party/juggler.yaml": juggler.replace("juggling:", "jugling:") }),
    ).toEqual(["party/juggler.yaml:20 unknown-skill"]);
    expect(places(fight.replace("dock-thug", "dock-thugg"), files)).toEqual([
      "main.yaml:8 unknown-content",
    ]);
    expect(
      places(fight, { ...files, "house.yaml": house.replace("darkside-starter", "house.yaml") }),
    ).toContain("house.yaml:4 circular-include");
  });

  const messages = (text, others = files) =>
    readContent(text, { open: (name) => others[name] }).diagnostics.map(({ message }) => message);

  test("an encounter that forgets its characters' catalogue is told which", () => {
    expect(messages(fight.replace("catalogue: house.yaml\n", ""))).toEqual([
      expect.stringMatching(/^"vessa" .* catalogue "house".* "darkside-starter"\. Give the enc/),
    ]);
  });

  test("an unknown entry says which catalogue lacks it, and how to name another", () => {
    expect(messages(VESSA.replace("search:", "juggling:"))).toEqual([
      expect.stringMatching(/"darkside-starter" has no skill "juggling".*add "catalogue: FILE"/),
    ]);
    expect(messages(`${VESSA}catalogue: house`)).toEqual([expect.stringContaining('"house.yaml"')]);
  });

  test("a catalogue that forgets to extend the starter is told to, for what the starter has", () => {
    const alone = house.replace("extends: darkside-starter\n", "");
    const said = messages(`${VESSA.replace("search:", "baking:")}catalogue: house.yaml`, {
      "house.yaml": alone,
    });
    const about = (id) => said.find((message) => message.includes(`has no skill "${id}"`));
    expect(about("blaster")).toContain('add "extends: darkside-starter"');
    expect(about("baking")).not.toContain("extends");
    const armed = `${alone}weapons: { gun: { name: Gun, kind: contact, skill: blaster, difficulty: 4 } }`;
    expect(messages(armed)).toEqual([expect.stringContaining("extends: darkside-starter")]);
    expect(places("kind: catalogue\nformat: 1\nid: bare")).toEqual(["main.yaml:1 no-skills"]);
  });

  test("a catalogue may be written in place, and extend another", () => {
    const own = house.replace(/^(?=.)/gm, "  ");
    expect(places(`${VESSA.replace("search:", "juggling:")}\ncatalogue:\n${own}`)).toEqual([]);
  });
});

test("the smart bot finds a use for a power in ash-temple", () => {
  const used = new Set();
  const onGame = ({ steps }) => steps.forEach(({ command }) => used.add(command.power));
  const content = loadShipped("encounter", "ash-temple");
  simulate(darkside, { content }, { bot: smartBot(), seed: 1, games: 20, onGame });
  expect(used).toContain("mend-other");
});
