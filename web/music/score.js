// Reads a theme of themes/ into notes. docs/sound.md describes the notation.

/**
 * @typedef {object} Part
 * @property {string} instrument
 * @property {number} level
 * @property {number} [octave] above the keynote's
 * @property {number} [pan]
 * @property {'speed' | 'danger'} [layer] without one it always plays
 * @property {string} [pattern] bars in degrees of the chord, repeated. Without one it plays the tune
 * @property {boolean} [close] whether each note is moved into the octave above the keynote
 */

/**
 * @typedef {object} Theme
 * @property {number} tempo in beats a minute
 * @property {number} beats in a bar
 * @property {keyof typeof MODES} mode
 * @property {Record<string, Part>} parts
 * @property {Record<string, {chords: string, tune: string[]}>} sections
 * @property {string[]} form each a section's name, and then the parts that play its tune
 */

/** @typedef {{at: number, length: number, word: string}} Step Its times are in bars. */
/** @typedef {{at: number, length: number, part: Part, semitones: number, force: number}} Note */

export const MODES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
};

const OCTAVE = 12;
const MAJOR_THIRD = 4;
const OFFBEAT_FORCE = 0.78;

/** @type {(line: string) => Step[]} A bar's words share it equally. "-" holds, and "." rests. */
function stepsOf(line) {
  /** @type {Step[]} */
  const steps = [];
  line.split('|').forEach((bar, number) => {
    const words = bar.trim().split(/\s+/);
    words.forEach((word, i) => {
      if (word === '-') steps[steps.length - 1].length += 1 / words.length;
      else steps.push({ at: number + i / words.length, length: 1 / words.length, word });
    });
  });
  return steps.filter(({ word }) => word !== '.');
}

/** @param {string} line */
const barsIn = (line) => line.split('|').length;

/** @type {(mode: number[], degree: number) => number} Both count from 0 at the keynote. */
function semitonesAt(mode, degree) {
  const octave = Math.floor(degree / mode.length);
  return octave * OCTAVE + mode[degree - octave * mode.length];
}

/** @type {(mode: number[], word: string, chord?: string) => number} */
function semitonesOf(mode, word, chord = '1') {
  const [, sharp, digit, ups, downs] = /^(#?)([1-7])('*)(,*)$/.exec(word) ?? [];
  if (!digit) throw new Error(`"${word}" is not a note`);
  const above = parseInt(chord) - 1;
  const root = above > 3 ? above - mode.length : above; // Whichever is nearer to the keynote.
  const plain =
    digit === '3' && chord.endsWith('M')
      ? semitonesAt(mode, root) + MAJOR_THIRD
      : semitonesAt(mode, root + Number(digit) - 1);
  return plain + sharp.length + (ups.length - downs.length) * OCTAVE;
}

/** @type {(theme: Theme, entry: string) => {bars: number, notes: Note[]}} */
function readSection({ mode, beats, parts, sections }, entry) {
  const [name, ...leads] = entry.split(' ');
  const { chords, tune } = sections[name];
  const bars = barsIn(chords);
  const changes = stepsOf(chords);
  if (barsIn(tune.join('|')) !== bars) throw new Error(`${name}'s tune does not fit its chords`);

  /** @type {(part: Part) => Note[]} */
  function notesOf(part) {
    const line = part.pattern ? Array(bars).fill(part.pattern).join('|') : tune.join('|');
    const steps = stepsOf(line).filter(({ at }) => at < bars);
    return steps.flatMap(({ at, length, word }) => {
      const chord = part.pattern && changes.filter((change) => change.at <= at).at(-1)?.word;
      const force = Number.isInteger((at % 1) * beats) ? 1 : OFFBEAT_FORCE;
      return word.split('+').map((each) => {
        const found = each === 'x' ? 0 : semitonesOf(MODES[mode], each, chord);
        const placed = part.close ? (found + 2 * OCTAVE) % OCTAVE : found;
        return { at, length, part, force, semitones: placed + OCTAVE * (part.octave ?? 0) };
      });
    });
  }

  const accompanists = Object.values(parts).filter((part) => part.pattern);
  const players = [...leads.map((lead) => parts[lead]), ...accompanists];
  return { bars, notes: players.flatMap(notesOf).sort((a, b) => a.at - b.at) };
}

/**
 * One entry of the form: how long it lasts and its notes in order, with all times in seconds.
 * @param {Theme} theme
 * @param {number} index which may be past the end, as the form repeats
 */
export function passageOf(theme, index) {
  const { bars, notes } = readSection(theme, theme.form[index % theme.form.length]);
  const bar = (theme.beats * 60) / theme.tempo;
  return {
    seconds: bars * bar,
    notes: notes.map((note) => ({ ...note, at: note.at * bar, length: note.length * bar })),
  };
}
