import { ensureString } from "ensure-string";

/**
 * The very characters of UTF-8, of UTF-16 with its mark, or else of Windows-1252. One byte that is
 * not UTF-8, as in a character cut in half, makes all of it Windows-1252.
 */
export function decodeExactly(data: string | Uint8Array): string {
  return ensureString(data);
}

/** Text as editors save it: UTF-8, UTF-16 or Windows-1252, with any line endings and accents. */
export function decodeText(data: string | Uint8Array): string {
  return decodeExactly(data)
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .normalize("NFC");
}
