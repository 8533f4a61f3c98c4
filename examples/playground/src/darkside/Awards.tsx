import { message, type Store } from "@pirate/core";
import { AIMS, PARTS, SCENARIOS, scenarioXp, TERMS } from "@pirate/darkside";
import type { Aim, Character, Darkside, Deed, ScenarioAward } from "@pirate/darkside";
import { useState, type ReactNode } from "react";
import { Form } from "../ui/Form.js";
import { Refusals } from "../ui/Notice.js";
import { Panel } from "../ui/Panel.js";
import { Select } from "../ui/Select.js";
import { useSend, useVoice } from "./seat.js";
import { useWords } from "./words.js";

/** The game master's awards: XP for a scenario, and FP for a deed. */
export function Awards({
  store,
  character,
}: {
  store: Store<Darkside>;
  character: Character;
}): ReactNode {
  const [words, voice, [send, reasons]] = [useWords(), useVoice(), useSend(store)];
  const [scenario, setScenario] = useState<ScenarioAward["scenario"]>("normal");
  const [part, setPart] = useState<ScenarioAward["part"]>("active");
  const [aim, setAim] = useState<Aim>(AIMS[character.flame?.side ?? "light"][0]);
  const [term, setTerm] = useState<NonNullable<Deed["term"]> | "">("");
  return (
    <Panel title={words.awards}>
      <Form
        onSubmit={() => send({ type: "award-scenario", character: character.id, scenario, part })}
      >
        <Select
          label={words.scenario}
          value={scenario}
          options={SCENARIOS.map((id) => [id, voice.say(message(`scenario.${id}`))])}
          onChange={setScenario}
        />
        <Select
          label={words.part}
          value={part}
          options={PARTS.map((id) => [id, voice.word(id)])}
          onChange={setPart}
        />
        <button>
          {words.award} · +{scenarioXp({ scenario, part }).toLocaleString(voice.language)}
        </button>
      </Form>
      {character.flame && (
        <Form
          onSubmit={() =>
            send({
              type: "judge-deed",
              character: character.id,
              aims: [aim],
              term: term || undefined,
            })
          }
        >
          <Select
            label={words.aim}
            value={aim}
            options={Object.values(AIMS)
              .flat()
              .map((id) => [id, voice.word(id)])}
            onChange={setAim}
          />
          <Select<typeof term>
            label={words.term}
            value={term}
            options={[
              ["", "—"],
              ...TERMS.map((id) => [id, voice.say(message(`term.${id}`))] as const),
            ]}
            onChange={setTerm}
          />
          <button>{words.judge}</button>
        </Form>
      )}
      <Refusals reasons={reasons} narrator={voice} />
    </Panel>
  );
}
