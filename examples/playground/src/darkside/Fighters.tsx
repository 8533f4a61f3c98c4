import { healthOf, type DarksideView } from "@pirate/darkside";
import type { ReactNode } from "react";
import { Meter } from "../ui/Meter.js";
import { Panel } from "../ui/Panel.js";
import { useVoice } from "./seat.js";
import { useWords } from "./words.js";

/** Everyone in the order of play, with hit points only where the viewer may know them. */
export function Fighters({
  view: { fight, characters, catalogue },
}: {
  view: DarksideView;
}): ReactNode {
  const [words, voice] = [useWords(), useVoice()];
  const everyone =
    fight?.fighters ?? characters.map((one) => ({ ...one, state: healthOf(one).state, camp: "" }));
  if (everyone.length === 0) return null;
  return (
    <Panel
      title={words.characters}
      aside={fight && <span className="tag">{words.round(fight.round)}</span>}
    >
      <ol className="fighters plain">
        {everyone.map(({ id, name, camp, state }) => {
          const character = characters.find((one) => one.id === id);
          const effects = fight?.fighters.find((one) => one.id === id)?.effects;
          const health = character && healthOf(character);
          return (
            <li key={id} className={`${camp} ${state}`} aria-current={id === fight?.turn}>
              <p className="row apart">
                <b>{voice.text(name)}</b>
                <span className="muted">{voice.word(state)}</span>
              </p>
              {effects && (
                <p className="row">
                  {effects.map((power) => (
                    <span key={power} className="tag">
                      {voice.text(catalogue.powers[power]?.name ?? power)}
                    </span>
                  ))}
                </p>
              )}
              {health && (
                <Meter
                  label={words.hitPoints}
                  value={health.left}
                  max={health.maximum}
                  tone={camp === "opponents" ? "red" : "sea"}
                />
              )}
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
