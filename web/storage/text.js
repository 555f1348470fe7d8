// An exported save as text, which survives being pasted into a note or a message.

export const TEXT_LIMIT = 16 << 20; // Characters. A full layout store, all emptied, needs a third.

const LINE_BYTES = 57;
const SIGNATURE = btoa('PLMB').slice(0, 5); // How every save begins, in Base64.

/** @param {Uint8Array} bundle */
export function saveToText(bundle) {
  let text = '[Plumb save]\n';
  for (let at = 0; at < bundle.length; at += LINE_BYTES)
    text += btoa(String.fromCharCode(...bundle.subarray(at, at + LINE_BYTES))) + '\n';
  return text + '[end]\n';
}

/** @typedef {'notASave' | 'cutShort' | 'damaged' | 'several' | 'tooBig'} Fault */

/**
 * Ignores all that editors and mail add: spacing, quoting marks, byte order marks, the zeros of
 * UTF-16, any words before or after, even the two marks, and the same save quoted again.
 * @param {string} text
 * @returns {Uint8Array | Fault} the bundle, or what is wrong
 */
export function saveFromText(text) {
  if (text.length > TEXT_LIMIT) return 'tooBig';
  const marked = [...text.replace(/[^\w+/[\]]/g, '').matchAll(/\[Plumbsave]([^[]*)(\[end])?/gi)];
  const closed = marked.filter(([, , end]) => end).map(([, code]) => code);
  const codes = new Set(closed.filter((code) => code.startsWith(SIGNATURE)));
  if (codes.size > 1) return 'several';
  if (codes.size === 0) {
    if (marked.length === 0) return 'notASave';
    const begun = marked.some(([, code]) => code.startsWith(SIGNATURE));
    return closed.length > 0 && !begun ? 'damaged' : 'cutShort';
  }
  try {
    return Uint8Array.from(atob([...codes][0]), (character) => character.charCodeAt(0));
  } catch {
    return 'damaged';
  }
}
