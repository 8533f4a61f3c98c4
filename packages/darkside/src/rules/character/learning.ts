import { scenarioXp } from "../../formulas/awards.js";
import { levelCost, SPECIALTY_XP } from "../../formulas/skills.js";
import { refuse, unknownEntry } from "../../messages/refuse.js";
import { inBackground, masteryOf, sameWords } from "../../model/index.js";
import { barred, type Appraisers } from "./appraisal.js";

export const LEARNING = {
  "buy-skill"(character, { skill }, { catalogue, options: { backgroundDiscount } }) {
    if (!catalogue.skills[skill]) return barred(unknownEntry("skill", skill, catalogue, "DS-10"));
    const level = (character.skills[skill] ?? 0) + 1;
    const background = inBackground(character, skill);
    return {
      gives: { xp: -levelCost(level, { background, backgroundDiscount }), level },
      reasons: [!character.background && !character.finished && refuse("background-first", "DS-7")],
    };
  },

  "buy-specialty"(character, { skill: id, specialty }, { catalogue }) {
    const skill = catalogue.skills[id]?.name;
    if (!skill) return barred(unknownEntry("skill", id, catalogue, "DS-13"));
    const mastery = masteryOf(character.skills[id] ?? 0);
    const held = character.specialties[id] ?? [];
    const second = !character.finished && Object.keys(character.specialties).length > 0;
    return {
      gives: { xp: -SPECIALTY_XP },
      reasons: [
        second && refuse("second-specialty", "DS-13"),
        mastery === 0
          ? refuse("not-a-master", "DS-13", { skill })
          : held.length >= mastery && refuse("too-many-specialties", "DS-13", { skill, mastery }),
        held.some((other) => sameWords(other, specialty)) &&
          refuse("has-specialty", "DS-13", { specialty }),
      ],
    };
  },

  "award-xp": (_, { xp }) => ({ gives: { xp }, reasons: [] }),

  "award-scenario": (_, award) => ({ gives: { xp: scenarioXp(award) }, reasons: [] }),
} satisfies Partial<Appraisers>;
