import type { Shard } from "@pirate/core/bots";
import { escapeMarkup } from "@pirate/core/internal";
import { formatDiagnostic } from "@pirate/content";
import { usage, type UserError } from "../../errors.js";
import { isFile, readText } from "../../files/reading.js";
import { checkWritable } from "../../files/writing.js";
import { inertMarkup } from "../../terminal/inert.js";
import type { Findings } from "./findings.js";
import { explain } from "./report.js";

/** `body` is XML already. */
function element(name: string, attributes: Record<string, string | number>, body = ""): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escapeMarkup(`${value}`)}"`,
  );
  return `<${name}${pairs.join("")}${body ? `>${body}</${name}>` : "/>"}`;
}

const classname = "pirate.replay";

/** A report replaces an earlier report, and nothing else: a glob after --junit names a record. */
export function checkReport(file: string): void {
  if (isFile(file) && !/^\s*((<\?xml[^>]*>\s*)?<testsuite|$)/.test(readText(file))) {
    throw usage(`--junit would overwrite ${file}, which is not a JUnit report. Name another file.`);
  }
  checkWritable(file, true);
}

/**
 * A test case for each record, as CI services read them. One that plays differently is a failure,
 * whose type is its cause; one that cannot be read is an error, as is a `problem` with the whole run.
 */
export function junitReport(findings: Findings, problem?: UserError, shard?: Shard): string {
  const failures = new Map(findings.failures().map((failure) => [failure.file, failure]));
  const unfinished = new Set(findings.unfinished());
  const cases = findings.files.map((file) => {
    const [failure, attributes] = [failures.get(file), { classname, name: file, file }];
    if (!failure) {
      const note = unfinished.has(file) ? element("system-out", {}, "The game is unfinished.") : "";
      return element("testcase", attributes, note);
    }
    const { line, code, cause } = failure;
    const message = explain(failure, "en");
    const body = escapeMarkup(`${file}:${line}: ${code}: ${message}`);
    const detail =
      cause === "unreadable"
        ? element("error", { type: code, message }, body)
        : element("failure", { type: cause, message }, body);
    return element("testcase", { ...attributes, line }, detail);
  });
  if (problem) {
    const { code, message, diagnostics } = problem;
    const body = escapeMarkup([...diagnostics.map(formatDiagnostic), message].join("\n"));
    const detail = element("error", { type: code, message }, body);
    cases.push(element("testcase", { classname, name: "pirate replay" }, detail));
  }
  const unreadable = [...failures.values()].filter(({ cause }) => cause === "unreadable").length;
  const counts = {
    tests: cases.length,
    failures: failures.size - unreadable,
    errors: unreadable + (problem ? 1 : 0),
  };
  const name = `pirate replay${shard ? ` ${shard.index}/${shard.count}` : ""}`;
  const body = `${cases.map((one) => `\n    ${one}`).join("")}\n  `;
  const suite = element("testsuite", { name, ...counts }, body);
  const root = element("testsuites", counts, `\n  ${suite}\n`);
  return inertMarkup(`<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`);
}
