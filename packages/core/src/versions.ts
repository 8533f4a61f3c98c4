import type { Lineage } from "./ruleset.js";

/** A rule set's version, as a record states it, with that of each rule set that it extends. */
export interface Versions {
  readonly rulesVersion: number;
  readonly extends?: Readonly<Record<string, number>>;
}

/** A version of the rules that is not the one recorded. */
export interface RulesChange {
  /** 0 for a base that the record does not name. */
  readonly recorded: number;
  readonly current: number;
  /** Given where the change is in a rule set that this one extends. */
  readonly base?: string;
}

export function versionsOf({ version, base }: Lineage): Versions {
  if (!base) return { rulesVersion: version };
  return {
    rulesVersion: version,
    extends: { [base.id]: base.version, ...versionsOf(base).extends },
  };
}

export function rulesChange(versions: Versions, ruleset: Lineage): RulesChange | undefined {
  if (versions.rulesVersion !== ruleset.version) {
    return { recorded: versions.rulesVersion, current: ruleset.version };
  }
  for (let { base } = ruleset; base; { base } = base) {
    const recorded = versions.extends?.[base.id] ?? 0;
    if (recorded !== base.version) return { recorded, current: base.version, base: base.id };
  }
  return undefined;
}
