// What someone sends: a link, in the address or pasted, or a level's file. It waits behind the
// title, which says who sent what, until the player takes it up.
import { LEVEL_MAX_BYTES, LINK_ABSENT, LinkStatusNames, OUTCOME_WON } from '#c';
import { $, element } from '../dom.js';
import { engine } from '../engine/engine.js';
import { readLevel } from '../levels/level.js';
import { loadPack } from '../packs.js';
import { clockText, gapText, optionalText, t } from '../text/text.js';
import { courseFrom, noteCourse, openLevel, run } from './flow.js';
import { shelveReceived } from './level-shelf.js';
import { notify } from './screens.js';

/**
 * @typedef {object} Invitation
 * @property {string} link its text, if it has a run to beat
 * @property {string} from
 * @property {number} clock the time to beat, or 0
 * @property {string} [verdict] who won, if it answers a challenge
 */

/** @type {(from: string, clock: number, note: import('#c').LinkNote) => string} */
function verdictOf(from, clock, { rival, rivalClock }) {
  if (!rivalClock) return '';
  const finished = clock === rivalClock ? 'tied' : clock < rivalClock ? 'won' : 'lost';
  const outcome = clock ? finished : 'unfinished';
  return t(`levels.answer.${outcome}`, {
    from: from || t('levels.someone'),
    whose: rival ? t('levels.answer.whose', { name: rival }) : t('levels.answer.yours'),
    time: clockText(rivalClock, true),
    margin: gapText(clock, rivalClock),
  });
}

/**
 * Opens the course of the link in `message`. If there is a fault, the player is told.
 * @param {string} message
 * @param {boolean} [expected] whether it is a fault for there to be no link
 */
export function openLink(message, expected) {
  const { status, note } = /** @type {import('#c').OpenedLink} */ (engine.openLink(message));
  if (expected || status !== LINK_ABSENT)
    notify('link', optionalText(`levels.link.${LinkStatusNames[status]}`));
  if (status) return false;
  const { ticks, outcome, tally, course } = /** @type {import('#c').Summary} */ (
    engine.shownSummary()
  ).run;
  const opened = courseFrom(course);
  if (opened.level && !ticks) {
    openLevel(opened.level);
  } else {
    noteCourse(opened);
    engine.race();
  }
  const clock = outcome === OUTCOME_WON ? tally.clock : 0;
  const verdict = verdictOf(note.from, clock, note);
  run.host = {
    invitation: {
      link: ticks ? engine.shownLink(note.from, note.rival, note.rivalClock) : '',
      from: note.from,
      clock,
      verdict,
    },
  };
  return true;
}

/** @type {(file: File) => Promise<Uint8Array>} No more is read than shows it to be too big. */
export const levelBytes = async (file) =>
  new Uint8Array(
    await file
      .slice(0, LEVEL_MAX_BYTES + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0)),
  );

/** @type {(name: string, error: string) => void} In the words of `plumb check`. */
export const sayLevelFault = (name, error) =>
  notify('file', error && t('levels.refused', { name, error }));

/** @type {(file: string | Uint8Array, name: string) => boolean} If it is refused, the player is told why. */
export function openLevelFile(file, name) {
  const { json, error } = readLevel(file, { checking: true });
  sayLevelFault(name, error);
  if (error) return false;
  openLevel(json);
  run.host = { invitation: { link: '', from: '', clock: 0 } };
  return true;
}

// The lines under the course's name on the title.
export function showInvitation() {
  const { from, clock, verdict, link } = run.host.invitation ?? {};
  const name = from || (run.level && readLevel(run.level).author);
  const who = link
    ? t('levels.challenges', { name: from || t('levels.someone') })
    : name && t('levels.by', { name });
  $('#invitation').hidden = !run.host.invitation || !who;
  $('#invitation').replaceChildren(
    element('p', {}, verdict || who || ''),
    ...(clock
      ? [element('small', {}, t('result.rivalTime')), element('b', {}, clockText(clock, true))]
      : []),
  );
}

// The player has begun it, so a level goes on their shelf. A Trial has a place already.
export async function acceptInvitation() {
  const { level, host } = run;
  if (!level || !host.invitation) return;
  const trials = await loadPack('trials').catch(() => null);
  if (!trials?.script.trialOf(level)) shelveReceived(level, host.invitation.link);
}
