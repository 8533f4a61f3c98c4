import { conformance } from "@pirate/core/testing";
import { describe, expect, test } from "vitest";
import { df16 } from "./index.js";

describe.each([{}, { luckInDuels: true, deadline: "inclusive" }])(
  "the companion with %j",
  (options) => {
    test.each(conformance(df16, {}, { options, games: 20 }))("$name", ({ run }) =>
      expect(run).not.toThrow(),
    );
  },
);

test("English and French use the same parameters for every key", () => {
  const parameters = (catalogue) =>
    Object.entries(catalogue).map(([key, text]) => [key, new Set(text.match(/(?<=\{)\w+/g))]);
  expect(parameters(df16.catalogues.fr)).toEqual(parameters(df16.catalogues.en));
});
