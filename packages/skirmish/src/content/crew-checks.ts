import { error, type Path, type Problem } from "@pirate/core";
import { suggest } from "@pirate/core/internal";
import { refuse, worded, type BareRefusal } from "../messages/refuse.js";
import { budgetRefusal, flawsOf, LEAST_MEMBERS, type CrewTerms } from "../rules/setup/recruits.js";
import type { Crew } from "./crew.js";
import type { Scenario } from "./scenario.js";

function problemFrom(refusal: BareRefusal, path: Path, hint = ""): Problem {
  const { code, message, rule } = worded(refusal);
  return error(code, path, `${message.replace(/\.$/, "")} (${rule}).${hint}`);
}

/**
 * A crew breaks the same rules in a file as at the muster. A scenario adds its market and budget.
 */
export function crewProblems(
  crew: Crew,
  path: Path,
  terms?: CrewTerms & Partial<Pick<Scenario, "budget">>,
): Problem[] {
  const { members } = crew;
  const problems = members.flatMap((member, index) =>
    flawsOf(member, terms).map(({ refusal, path: inner }) => {
      const slip = refusal.code === "unknown-object" ? member.gear[inner[1] as number] : undefined;
      const hint = slip && suggest(slip, terms?.market.objects.map(({ id }) => id) ?? []);
      return problemFrom(refusal, [...path, "members", index, ...inner], hint);
    }),
  );
  const short =
    members.length < LEAST_MEMBERS &&
    refuse("too-few-members", "SK-4", { members: members.length });
  const dear = terms?.budget && budgetRefusal(terms.market, members, terms.budget);
  for (const refusal of [short, dear])
    if (refusal) problems.push(problemFrom(refusal, [...path, "members"]));
  return problems;
}
