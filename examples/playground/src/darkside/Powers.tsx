import type { Store } from "@pirate/core";
import { describeEffect, oddsOf, powerUses } from "@pirate/darkside";
import type { Character, Darkside, PowerUse } from "@pirate/darkside";
import type { ReactNode } from "react";
import { percent, useLanguage } from "../shell/language.js";
import { useStore } from "../shell/store.js";
import { Refusals } from "../ui/Notice.js";
import { useSend, useVoice } from "./seat.js";

/** Each power that a character can use now: what it does, and a button for each target. */
export function Powers({
  store,
  character,
}: {
  store: Store<Darkside>;
  character: Character;
}): ReactNode {
  const [voice, [send, reasons], { view }] = [useVoice(), useSend(store), useStore(store)];
  const language = useLanguage();
  const uses = powerUses(view, character.id);
  const everyone = [...(view.fight?.fighters ?? []), ...view.characters];

  function button(use: PowerUse): ReactNode {
    const odds = oddsOf(view, use);
    const codes = odds?.working.map(({ code }) => code).join(", ");
    const chance = odds?.chance && percent(odds.chance.toNumber(), language);
    const working = odds?.working.flatMap(({ steps }) => steps.map(voice.say)).join(" · ");
    return (
      <button key={use.target} title={working} onClick={() => send(use)}>
        {voice.text(everyone.find(({ id }) => id === use.target)?.name ?? "")}{" "}
        <small>{[codes, chance].filter(Boolean).join(" · ")}</small>
      </button>
    );
  }

  return (
    <>
      {[...new Set(uses.map(({ power }) => power))].map((id) => {
        const { name = id, effect } = view.catalogue.powers[id] ?? {};
        return (
          <div key={id} className="moves" role="group" aria-label={voice.text(name)}>
            <p>
              <b>{voice.text(name)}</b>{" "}
              <span className="muted">
                {effect && voice.say(describeEffect(effect, view.catalogue))}
              </span>
            </p>
            {uses.filter(({ power }) => power === id).map(button)}
          </div>
        );
      })}
      {reasons.length > 0 && <Refusals reasons={reasons} narrator={voice} />}
    </>
  );
}
