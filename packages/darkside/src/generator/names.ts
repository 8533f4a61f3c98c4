import { randomInteger, randomItem } from "@pirate/core";
import type { DiceSource } from "@pirate/dice";
import type { CharacterType } from "../model/index.js";

const OPENINGS = "Ar Bel Cor Da Es Fen Gal Hes Ir Jo Kel Lio Mar Nev Or Pel Ru Sar Tov Ves Yr Zan";
const ENDINGS = "a an ek en essa ia ik is o on or ra ric un us wen";
const SOUNDS = "akh brr dzu esh gho ik kra lu mmo oth rix ssa tch ul vro xe";
const LETTERS = [..."BCDFHKLMNPRSTVXZ"];

/** A made-up name that suits the type. */
export function inventName(dice: DiceSource, type: CharacterType): string {
  const pick = (words: string): string => randomItem(dice, words.split(" "));
  if (type === "droid") {
    return `${randomItem(dice, LETTERS)}${randomItem(dice, LETTERS)}-${randomInteger(dice, 10, 999)}`;
  }
  if (type !== "alien")
    return `${pick(OPENINGS)}${pick(ENDINGS)} ${pick(OPENINGS)}${pick(ENDINGS)}`;
  const word = pick(SOUNDS) + pick(ENDINGS) + pick(SOUNDS);
  return word.charAt(0).toUpperCase() + word.slice(1);
}
