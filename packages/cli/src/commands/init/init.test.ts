import { CONTENT_KINDS } from "@pirate/content";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { workspace } from "../../cli.fixture.js";

test("every kind's file validates with no warning, and fits the schema that it points at", () => {
  const { pirate, read } = workspace();
  for (const kind of CONTENT_KINDS) {
    expect(pirate(["init", kind, `new/My ${kind}.yaml`]).status).toBe(0);
    const text = read(`new/My ${kind}.yaml`);
    const [, schema] = /^# yaml-language-server: \$schema=(.+)/.exec(text);
    const fits = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(read(`new/${schema}`)));
    expect(fits(parse(text)) || fits.errors, kind).toBe(true);
  }
  expect(pirate("validate new --json").json).toMatchObject({
    files: CONTENT_KINDS.length,
    diagnostics: [],
  });
});

test("JSON points at its schema too, and takes its id from its name", () => {
  const { pirate, read } = workspace();
  pirate("init adventure Île_Noire.json");
  expect(JSON.parse(read("Île_Noire.json"))).toMatchObject({
    $schema: "./adventure.schema.json",
    id: "île-noire",
  });
  expect(pirate("validate --strict Île_Noire.json").status).toBe(0);
});

test("it overwrites nothing, and suggests a kind", () => {
  const { pirate, read } = workspace({ "a.yaml": "mine", "adventure.schema.json": "mine too" });
  expect(pirate("init adventure a.yaml").status).toBe(2);
  expect(pirate("init adventure b.yaml").status).toBe(0);
  expect([read("a.yaml"), read("adventure.schema.json")]).toEqual(["mine", "mine too"]);
  expect(pirate("init aventure c.yaml")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"adventure"?'),
  });
});
