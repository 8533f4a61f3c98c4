import { expect, test } from "vitest";
import * as whole from "../index.js";
import * as formulas from "./index.js";

test("the main entry has every formula too", () => {
  expect({ ...whole }).toMatchObject({ ...formulas });
});
