import { whyNot } from "@pirate/core";
import { attackChance, blastAt, lineOfFire, lobLanding, skirmish } from "@pirate/skirmish";
import type { Declaring, Figure } from "@pirate/skirmish";
import type { ReactNode } from "react";
import { percent, useLanguage } from "../shell/language.js";
import { Select } from "../ui/Select.js";
import { Confirm, Order, useDesk, Why } from "./desk.js";
import { aimsOf, subjectsOf, waysAt } from "./plan.js";
import { placeOf } from "./things.js";
import { useWords } from "./words.js";

/** The chance of beating a target's group, with this command on top of what is declared. */
function Odds({ target, command }: { target: string; command: Declaring }): ReactNode {
  const [words, language, { view }] = [useWords(), useLanguage(), useDesk()];
  const own = view.figures.some(({ id, side }) => id === target && side === view.active);
  if (own || command.type === "cure") return null;
  const odds = attackChance(view, target, [command]);
  return <b className="tag">{odds ? percent(odds.toNumber(), language) : words.unknownOdds}</b>;
}

function AtTarget({ figure, target }: { figure: Figure; target: string }): ReactNode {
  const [words, desk] = [useWords(), useDesk()];
  const { view, plan, choose, labels } = desk;
  const plain = (view.phase === "attacks" ? (["strike", "shoot"] as const) : []).map((type) => ({
    type,
    figure: figure.id,
    target,
  }));
  const listed = waysAt(desk, figure.id, target);
  const ways = listed.length > 0 ? listed : plain.filter((one) => !whyNot(skirmish, view, one)[0]);
  const line = plan.marks.length > 0 ? lineOfFire(view, figure.id, target) : undefined;
  return (
    <>
      <Select
        label={words.target}
        value={target}
        options={subjectsOf(desk, figure).map((id) => [id, labels.thing(id)])}
        onChange={(id) => choose({ figure: figure.id, thing: id, point: placeOf(view, id)?.at })}
      />
      {line && !line.blocked && (
        <p className="muted">
          {words.line(Math.round(line.distance * 10) / 10, line.pips, line.halved)}{" "}
          {line.inTheWay.length > 0 && words.inTheWay(line.inTheWay.map(labels.thing))}
        </p>
      )}
      {ways.map((command) => (
        <Order key={JSON.stringify(command)} command={command} className="skirmish-way">
          <Odds target={target} command={command} />
        </Order>
      ))}
      {ways.length > 0 ? <p className="muted">{words.hints.odds}</p> : <Why commands={plain} />}
    </>
  );
}

function AtPoint({ reach }: { reach: number }): ReactNode {
  const [words, { view, plan, labels }] = [useWords(), useDesk()];
  const [mark, command] = [plan.marks[0], plan.command as Declaring];
  const caught =
    mark?.type === "lob" ? blastAt(view, lobLanding(view, mark.from, mark.at).at, mark.from) : [];
  return (
    <>
      <p className="muted">{words.hints.aim(reach)}</p>
      {caught.map(({ ids, multiple }) => (
        <p key={ids[0]}>
          {ids.map(labels.thing).join(", ")} ×{multiple}{" "}
          <Odds target={ids[0] ?? ""} command={command} />
        </p>
      ))}
      <Confirm command={plan.command}>
        {mark?.type === "lob" && `→ ${labels.point(mark.at)}`}
      </Confirm>
    </>
  );
}

/** A figure's attack, cure or spell: at a target, or at a point. */
export function Attacking({ figure }: { figure: Figure }): ReactNode {
  const [words, desk] = [useWords(), useDesk()];
  const { view, choice, plan, choose, labels } = desk;
  const aims = aimsOf(desk, figure.id);
  const aim = aims[choice.tool ?? -1];
  const casts = subjectsOf(desk, figure).some((id) => waysAt(desk, figure.id, id).length > 0);
  return (
    <>
      {aims.length > 0 && (
        <div className="row">
          {aims.map((one, tool) => (
            <button
              key={tool}
              aria-pressed={one === aim}
              onClick={() => choose({ figure: figure.id, ...(one !== aim && { tool }) })}
            >
              {labels.command(one.command)}…
            </button>
          ))}
        </div>
      )}
      {aim ? (
        <AtPoint reach={aim.reach} />
      ) : plan.target && (casts || view.phase === "attacks") ? (
        <AtTarget figure={figure} target={plan.target} />
      ) : (
        aims.length === 0 && <p className="muted">{words.nothingToDo}</p>
      )}
    </>
  );
}
