import { df16 } from "@pirate/df16";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { SAMPLE } from "../../cli.fixture.js";
import { recorded, versioned, weakened } from "./records.fixture.js";

/** Each element's attributes, with its name as `tag`. The parser throws at any ill-formed XML. */
function elements(xml) {
  const found = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => found.push({ tag: name, ...attributes }));
  parser.write(xml).close();
  return found;
}

test("each record is a test case, and a failure's type is its cause", () => {
  const { pirate, read, write } = recorded();
  const text = weakened(read("games/a.jsonl"));
  write("games/b.jsonl", text);
  write("games/c.jsonl", versioned(text, -1));
  write("games/d.jsonl", "not a record");
  pirate("replay games --shard 1/1 --junit out/report.xml");
  const counts = { tests: "4", failures: "2", errors: "1" };
  expect(elements(read("out/report.xml"))).toMatchObject([
    { tag: "testsuites", ...counts },
    { tag: "testsuite", name: "pirate replay 1/1", ...counts },
    { tag: "testcase", name: "games/a.jsonl" },
    { tag: "testcase", name: "games/b.jsonl" },
    { tag: "failure", type: "unexplained" },
    { tag: "testcase", name: "games/c.jsonl" },
    {
      tag: "failure",
      type: "rules-changed",
      message: expect.stringContaining(`under version ${df16.version - 1}`),
    },
    { tag: "testcase", name: "games/d.jsonl" },
    { tag: "error", type: "not-a-record" },
  ]);
  // Jenkins's junit-10.xsd allows a test case no other attribute but `group`.
  for (const one of elements(read("out/report.xml")).filter(({ tag }) => tag === "testcase")) {
    expect(Object.keys(one)).toEqual(["tag", "classname", "name", "time"]);
    expect(one.time).toMatch(/^\d+\.\d{3}$/);
  }
  expect(read("out/report.xml")).toContain("games/b.jsonl:4: ");
});

test("the report is well-formed whatever a record or its name holds", () => {
  const { pirate, read, write } = recorded();
  const text = read("games/a.jsonl");
  const controls = Array.from({ length: 0xa0 }, (_, code) => String.fromCharCode(code));
  const nasty = [...controls, "]]>", "<!--", "&#0;", "\ud800", "\udfff", "\ufffe", "\uffff", "😀"];
  for (const [index, piece] of nasty.entries()) {
    // A purpose reaches the message as it is, and so does the start of a line that is not JSON.
    const purpose = `"purpose":${JSON.stringify(`a${piece}`)},"sides":7`;
    write(`games/p${index}.jsonl`, text.replace('"purpose":"check","sides":6', purpose));
    write(`games/j${index}.jsonl`, text.replace("\n", `\nx${piece}\n`));
  }
  write("games/&'é.jsonl", "");
  const { failed } = pirate("replay games --junit report.xml --json").json;
  const found = elements(read("report.xml"));
  expect(failed).toBe(2 * nasty.length + 1);
  expect(found.filter(({ type }) => type)).toHaveLength(failed);
  expect(found[2].name).toBe("games/&'é.jsonl");
  expect(found.some(({ message }) => message?.includes("a]]>"))).toBe(true);
});

test.each([
  ["empty", "no-records"],
  ["games --content broken.yaml", "invalid-content"],
  ["games --content gull-rock", "unused-content"],
])("replay %s gives a report that is red too", (args, type) => {
  const { pirate, read, write } = recorded();
  write("empty/notes.txt", "");
  write("broken.yaml", SAMPLE.replace("goto: open-sea", "goto: open-see"));
  expect(pirate(`replay ${args} --junit report.xml`).status).toBe(1);
  const found = elements(read("report.xml"));
  expect([found[0].errors, found.at(-1)]).toMatchObject(["1", { tag: "error", type }]);
});

test("a report replaces an earlier report, and nothing else", () => {
  const { pirate, read, write } = recorded();
  write("story.html", "<html></html>");
  const statuses = ["out.xml", "out.xml", "sea.yaml", "story.html"].map(
    (file) => pirate(`replay games --junit ${file}`).status,
  );
  expect([statuses, read("sea.yaml")]).toEqual([[0, 0, 2, 2], SAMPLE]);
});
