import { expect, test } from "vitest";
import { workspace } from "../../cli.fixture.js";

test("list gives every kind that ships, and all of it validates with no warnings", () => {
  const { pirate } = workspace();
  const { json } = pirate("list --json --lang fr");
  expect(json).toContainEqual(
    expect.objectContaining({
      id: "short-crossing",
      kind: "adventure",
      title: "Une courte traversée",
    }),
  );
  expect(json.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(["scenario", "character", "encounter"]),
  );
  expect(pirate("validate --strict --json")).toMatchObject({
    status: 0,
    json: { files: json.length, diagnostics: [] },
  });
});

test("list gives the entries of a market or a catalogue, with their figures", () => {
  const { pirate } = workspace();
  for (const kind of ["market", "catalogue"]) pirate(`init ${kind} ${kind}.yaml`);
  expect(pirate("list market.yaml").stdout).toMatch(/pistol +object +Pistol .*price: 14.*shot: 3/);
  expect(pirate("list catalogue.yaml --json").json).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ id: "blaster", kind: "skill" }),
      expect.objectContaining({
        id: "undertow",
        figures: expect.objectContaining({ uses: ["alter"] }),
      }),
    ]),
  );
  expect(pirate("list vessa").status).toBe(2);
});
