import { expect, test } from "vitest";
import * as z from "zod/mini";
import { checkShape } from "./shape.js";

test("a misspelt key is reported, in a record whose keys are listed", () => {
  const counts = z.record(z.enum(["red", "blue"]), z.int());
  expect(checkShape(counts, { red: 1, bleu: 2 }).problems).toMatchObject([
    { code: "unknown-key", path: ["bleu"], message: expect.stringContaining('"blue"') },
  ]);
});

test("a misspelt word, where a number would also do, gets a suggestion", () => {
  const [{ message }] = checkShape(
    z.union([z.enum(["easy", "heroic"]), z.int()]),
    "heroik",
  ).problems;
  expect(message).toMatch(/Did you mean "heroic"\? Or give a (whole )?number\.$/);
});
