import { expect, test } from "vitest";
import { escapeMarkup, printable } from "./escaping.js";

test("controls, direction marks and half characters cannot act", () => {
  expect(printable("a\u001B[2J\r\u009Bb\u202Ec\u200F\u2066\uD800\uFFFF")).toBe("a�[2J��b�c����");
  expect(printable("é 🏴\tx\r\ny")).toBe("é 🏴\tx\ny");
});

test("markup stays text, in an attribute too", () => {
  expect(escapeMarkup(`<a b="c" d='&'>\n\0`)).toBe(
    "&#60;a b=&#34;c&#34; d=&#39;&#38;&#39;&#62;&#10;�",
  );
});
