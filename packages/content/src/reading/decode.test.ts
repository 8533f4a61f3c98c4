import { expect, test } from "vitest";
import { decodeExactly, decodeText } from "./decode.js";

const TEXT = "« l’œil fermé », 5 €";
const utf16 = Buffer.from(`\uFEFF${TEXT}`, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16", utf16],
  ["big-endian UTF-16", Buffer.from(utf16).swap16()],
  ["Windows-1252", Buffer.from("\xAB l\x92\x9Cil ferm\xE9 \xBB, 5 \x80", "latin1")],
])("%s", (_, bytes) => {
  expect(decodeExactly(bytes)).toBe(TEXT);
  expect(decodeText(bytes)).toBe(TEXT);
});

test("a record's accents and line ends are left as they are", () => {
  expect(decodeExactly(Buffer.from("e\u0301\r\n"))).toBe("e\u0301\r\n");
  expect(decodeText(Buffer.from("e\u0301\r\n"))).toBe("é\n");
});
