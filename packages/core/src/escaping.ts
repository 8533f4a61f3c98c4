/** What XML cannot hold even escaped, drives a terminal, or reorders the text round it. */
const UNFIT = /(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF\p{Bidi_Control}]/gu;

/** An author's text, with U+FFFD for each character that could act. Tabs and line breaks stay. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNFIT, "\uFFFD");
}

/** An author's text for HTML, SVG or XML, in an element or a quoted attribute. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"'\t\n]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
