// The pack that sends a result as a link: by the share sheet, by copying, or as a QR code.
import { LINK_NAME_SIZE } from '#c';
import { encode } from 'uqr';
import { $, download, offerButtons } from '../dom.js';
import { engine } from '../engine/engine.js';
import { textOf } from '../levels/level.js';
import { contextOf } from '../levels/plan.js';
import { afterKeeping } from '../screens/level-shelf.js';
import { addActions, notify, pushScreen } from '../screens/screens.js';
import { hideSharedText, share } from '../screens/share.js';
import { t } from '../text/text.js';
import { paintCard } from './card.js';

/**
 * @typedef {object} Parcel What goes with the replay on the result screen.
 * @property {string} level its JSON, or ''
 * @property {string} name of the course
 * @property {string} time as it is shown
 * @property {string} words that go before the link
 * @property {{from: string, clock: number}} [answering] the challenge that it was run against
 */

const QR_MOST_CHARACTERS = 2953; // That any QR code holds.
const QR_MODULE_PIXELS = 6;

const canvas = /** @type {HTMLCanvasElement} */ ($('#send canvas'));
const nameField = /** @type {HTMLInputElement} */ ($('#sender'));
const linkField = /** @type {HTMLInputElement} */ ($('#link'));

/** @type {Parcel} */
let parcel;

const address = () =>
  $('meta[name=plumb-address]').getAttribute('content') || location.origin + location.pathname;

function writeLink() {
  const { from = '', clock = 0 } = parcel.answering ?? {};
  const fragment = engine.shownLink(nameField.value.trim(), from, clock);
  linkField.value = fragment && address() + fragment;
  $('#send p').textContent = fragment
    ? t(parcel.answering ? 'send.aboutAnswer' : 'send.about')
    : t('send.tooBig');
  offerButtons('#send', { sendLink: fragment, copyLink: fragment, showCode: fragment });
}

/** @param {Parcel} sent */
export function openSend(sent) {
  parcel = sent;
  nameField.value = textOf(/** @type {import('#c').Bytes} */ (engine.playerName()));
  $('#send h2').textContent = t(parcel.answering ? 'result.sendBack' : 'send.heading');
  writeLink();
  hideSharedText();
  pushScreen('send');
  paintCard(canvas, parcel);
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(linkField.value);
    notify('share', t('share.copied'));
  } catch {
    // A frame is seldom allowed the clipboard, except through a selection.
    linkField.select();
    notify('share', t(document.execCommand('copy') ? 'share.copied' : 'send.selected'));
  }
}

function showCode() {
  if (linkField.value.length > QR_MOST_CHARACTERS) return notify('share', t('send.tooBigForCode'));
  const { data, size } = encode(linkField.value, { ecc: 'L', border: 4 });
  const code = /** @type {HTMLCanvasElement} */ ($('#code canvas'));
  code.width = code.height = size * QR_MODULE_PIXELS;
  const context = contextOf(code);
  context.scale(QR_MODULE_PIXELS, QR_MODULE_PIXELS);
  data.forEach((row, y) =>
    row.forEach((dark, x) => {
      context.fillStyle = dark ? '#000' : '#fff';
      context.fillRect(x, y, 1, 1);
    }),
  );
  pushScreen('code');
}

async function sendPicture() {
  /** @type {Blob} */
  const blob = await new Promise((resolve) => canvas.toBlob((made) => made && resolve(made)));
  const files = [new File([blob], 'plumb.png', { type: blob.type })];
  try {
    await navigator.share({ files, text: `${parcel.words}\n${linkField.value}` });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== 'AbortError')
      download(blob, `plumb-${parcel.name}`, 'png');
  }
}

nameField.maxLength = Math.floor(LINK_NAME_SIZE / 2);
nameField.oninput = () => {
  engine.setPlayerName(nameField.value.trim());
  afterKeeping(true);
  writeLink();
};
linkField.onfocus = () => linkField.select();
addActions({
  sendLink: () => share(`${parcel.words}\n${linkField.value}`),
  copyLink,
  showCode,
  sendPicture,
});
