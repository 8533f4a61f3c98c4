import { scenarioXp } from "../../formulas/awards.js";
import { levelCost } from "../../formulas/skills.js";
import { refuse, unknownEntry } from "../../messages/refuse.js";
import { inBackground, masteryOf, sameWords } from "../../model/index.js";
import { barred, type Appraisers } from "./appraisal.js";

export const LEARNING = {
  "buy-skill"(character, { skill }, { catalogue, settings }) {
    if (!catalogue.skills[skill]) return barred(unknownEntry("skill", skill, catalogue, "DS-10"));
    const level = (character.skills[skill] ?? 0) + 1;
    const background = inBackground(character, skill);
    return {
      gives: { xp: -levelCost(level, background, settings), level },
      reasons: [!character.background && !character.finished && refuse("background-first", "DS-7")],
    };
  },

  "buy-specialty"(character, { skill: id, specialty }, { catalogue, settings }) {
    const skill = catalogue.skills[id]?.name;
    if (!skill) return barred(unknownEntry("skill", id, catalogue, "DS-13"));
    const mastery = masteryOf(character.skills[id] ?? 0);
    const held = character.specialties[id] ?? [];
    const most = settings.creationSpecialties;
    const enough =
      !character.finished && Object.values(character.specialties).flat().length >= most;
    return {
      gives: { xp: 0 - settings.specialtyXp },
      reasons: [
        enough &&
          (most === 1
            ? refuse("second-specialty", "DS-13")
            : refuse("specialty-limit", "DS-13", { most })),
        mastery === 0
          ? refuse("not-a-master", "DS-13", { skill })
          : held.length >= mastery && refuse("too-many-specialties", "DS-13", { skill, mastery }),
        held.some((other) => sameWords(other, specialty)) &&
          refuse("has-specialty", "DS-13", { specialty }),
      ],
    };
  },

  "award-xp": (_, { xp }) => ({ gives: { xp }, reasons: [] }),

  "award-scenario": (_, award, { settings }) => ({
    gives: { xp: scenarioXp(award, settings) },
    reasons: [],
  }),
} satisfies Partial<Appraisers>;
