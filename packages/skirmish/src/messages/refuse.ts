import { refusalsFrom, type Refusal } from "@pirate/core";
import { en } from "./en.js";

export const refuse = refusalsFrom(en);

export function isRefusal(value: object): value is Refusal {
  return "code" in value;
}
