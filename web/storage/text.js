// An exported save as text, which survives being pasted into a note or a message.

export const TEXT_LIMIT = 16 << 20; // Characters. A full layout store, all emptied, needs a third.

const LINE_BYTES = 57;

/** @param {Uint8Array} bundle */
export function saveToText(bundle) {
  let text = '[Plumb save]\n';
  for (let at = 0; at < bundle.length; at += LINE_BYTES)
    text += btoa(String.fromCharCode(...bundle.subarray(at, at + LINE_BYTES))) + '\n';
  return text + '[end]\n';
}

/**
 * Ignores all that editors and mail add: spacing, quoting marks, byte order marks, the zeros of
 * UTF-16, and any words before or after.
 * @param {string} text
 * @returns {Uint8Array | string} the bundle, or what is wrong
 */
export function saveFromText(text) {
  const [, code, end] = /\[Plumbsave]([^[]*)(\[end])?/i.exec(text.replace(/[^\w+/[\]]/g, '')) ?? [];
  if (code === undefined) return 'That is not a Plumb save. One begins with “[Plumb save]”.';
  if (!end) return 'That save is cut short. It should end with “[end]”.';
  try {
    return Uint8Array.from(atob(code), (character) => character.charCodeAt(0));
  } catch {
    return 'That save is damaged.';
  }
}
