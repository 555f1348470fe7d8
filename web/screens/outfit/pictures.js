// A small moving picture of what each charm does. A picture is a few actors on a strip of floor,
// 96 by 54. Each has six poses, through which style/outfit.css moves it.
import { element } from '../../dom.js';
import { ICONS } from '../../icons.js';

/** @typedef {[x: number, y: number, size?: number]} Pose A size of 0 hides it. */
/** @typedef {{shape: keyof typeof SHAPES, poses: Pose[]}} Actor */

const POSES = 6;
const MID = 29;

/** @type {(name: string, colour: string, fill?: string) => string} */
const glyph = (name, colour, fill = 'none') =>
  `<path d="${ICONS[name]}" transform="scale(.6) translate(-12 -12)" stroke="${colour}" fill="${fill}" stroke-width="2.2"/>`;

/** @type {(colour: string) => string} */
const patch = (colour) => `<rect x="-24" y="-29" width="48" height="54" fill="${colour}"/>`;

/** @type {(words: string) => string} */
const sign = (words) =>
  `<text y="4" text-anchor="middle" font-size="12" font-weight="700" fill="#ffc23c">${words}</text>`;

const SHAPES = {
  ball: '<circle cx="1.5" cy="2" r="6.5" fill="#0007"/><circle r="6" fill="#d9cdb4"/><circle cx="-2" cy="-2" r="2.4" fill="#fff"/>',
  coin: '<circle r="3.8" fill="#ffc23c" stroke="#96660f"/>',
  hole: '<circle r="9" fill="#030507" stroke="#b8914a" stroke-width="1.2"/>',
  spike:
    '<path d="M0-9 2-4 7-6 4-1 9 1 4 3 6 8 1 4-1 9-3 4-8 6-4 1-9-1-4-3-6-8-1-4z" fill="#ff4a3d"/>',
  bumper: '<circle r="7" fill="#1d6f86" stroke="#d9ae62" stroke-width="2.5"/>',
  wall: '<rect x="-4" y="-29" width="8" height="54" fill="#93a0ad"/>',
  ledge: '<rect x="-48" y="-4" width="96" height="8" fill="#93a0ad"/>',
  claws: '<circle r="9" fill="none" stroke="#ffae54" stroke-width="3" stroke-dasharray="5 9.1"/>',
  ward: '<circle r="10" fill="#7fd6ff22" stroke="#7fd6ff" stroke-width="1.5"/>',
  note: '<circle r="10" fill="none" stroke="#e8c372" stroke-width=".8"/>',
  light: '<circle r="12" fill="#ffd9a040"/>',
  shot: '<rect x="-1.5" y="-3" width="3" height="6" rx="1.5" fill="#ffae54"/>',
  moth: '<path d="M0 0-9-7-7 6zM0 0 9-7 7 6z" fill="#59626e" stroke="#d9ae62"/><circle r="3.5" fill="#ff4a3d"/>',
  flow: '<path d="M-6-9l6 9-6 9" fill="none" stroke="#bfefff" stroke-width="1.5"/>',
  heart: glyph('heart', '#ff8d84', '#ff8d84'),
  lostHeart: glyph('heart', '#77818b'),
  lantern: glyph('lantern', '#ffd77a'),
  ice: patch('#8fc6de'),
  water: patch('#23708a'),
  sand: patch('#b39a63'),
  dark: '<rect x="-48" y="-29" width="96" height="54" fill="#05070c"/>',
  times1: sign('×1'),
  times2: sign('×2'),
  times3: sign('×3'),
};

/** @type {(shape: Actor['shape'], ...poses: Pose[]) => Actor} The last pose is held. */
const moves = (shape, ...poses) => ({
  shape,
  poses: Array.from({ length: POSES }, (_, i) => poses[Math.min(i, poses.length - 1)]),
});

/** @type {(shape: Actor['shape'], x: number, y?: number, from?: number, until?: number) => Actor} */
const stands = (shape, x, y = MID, from = 0, until = POSES) => ({
  shape,
  poses: Array.from({ length: POSES }, (_, i) => [x, y, i >= from && i < until ? 1 : 0]),
});

/** @type {(...places: number[]) => Actor} */
const rolls = (...places) => moves('ball', ...places.map((x) => /** @type {Pose} */ ([x, MID])));

const ACROSS = [8, 24, 40, 56, 72, 88];

/** @type {Record<(typeof import('#c').CharmNames)[number], Actor[]>} */
// prettier-ignore
const PICTURES = {
  heart: [stands('heart', 21), stands('heart', 39), stands('heart', 57), stands('heart', 75, MID, 2)],
  brake: [stands('hole', 78), rolls(8, 34, 58, 60), stands('claws', 60, MID, 3)],
  magnet: [moves('coin', [40, 10], [40, 10], [40, 27, 0]), moves('coin', [58, 48], [58, 48], [58, 48], [56, 31, 0]), rolls(...ACROSS)],
  shield: [stands('spike', 70), rolls(10, 32, 55, 40, 32), moves('ward', [10, MID], [32, MID], [55, MID], [55, MID, 0])],
  shots: [...[1, 2, 3, 4].map((i) => stands('shot', 48, 16 + 8 * i, i)), moves('ball', [48, 14], [48, 12], [48, 10])],
  ram: [stands('spike', 56), rolls(-8, 8, 48, 88, 110), stands('ward', 48, MID, 2, 3)],
  purse: [stands('lantern', 14), stands('spike', 82), moves('ball', [46, MID], [68, MID], [68, MID, 0]), moves('coin', [66, MID, 0], [66, MID, 0], [64, 22], [40, 16], [16, 24, 0]), stands('coin', 64, 36, 2)],
  greed: [stands('wall', 32), stands('wall', 64), stands('times1', 15, 11), stands('times3', 48, 11, 2), rolls(...ACROSS)],
  jackpot: [stands('bumper', 66), rolls(10, 32, 53, 30, 16), moves('coin', [66, MID, 0], [66, MID, 0], [66, MID, 0], [74, 12], [80, 8])],
  mend: [stands('lostHeart', 84, 10), stands('heart', 84, 10, 4), ...[1, 2, 3].map((i) => stands('coin', ACROSS[i], MID, 0, i)), rolls(...ACROSS)],
  lamp: [stands('dark', 48), moves('light', [48, MID], [48, MID], [48, MID, 2], [48, MID, 3]), stands('coin', 76, 20, 3), rolls(48)],
  sling: [stands('claws', 16, MID, 0, 3), rolls(16, 16, 16, 16, 104)],
  hop: [stands('hole', 48), moves('ball', [8, MID], [28, MID], [48, 22, 1.5], [68, MID], [88, MID])],
  skim: [stands('hole', 36), stands('hole', 62), rolls(-8, 6, 50, 92, 110)],
  crampons: [stands('ice', 52), rolls(6, 28, 50, 52), stands('claws', 52, MID, 3)],
  keel: [stands('water', 48), moves('flow', [30, 12], [36, 12], [42, 12], [48, 12], [54, 12], [60, 12]), moves('ball', [46, 56], [47, 45], [47, 34], [48, 23], [48, 12], [49, 0])],
  parry: [rolls(30), stands('claws', 30, MID, 2, 4), stands('ward', 30, MID, 2, 3), moves('spike', [92, MID], [70, MID], [46, MID], [66, 18], [92, 6])],
  tether: [stands('heart', 84, 10), stands('hole', 56), moves('ball', [14, MID], [36, MID], [56, MID], [56, MID, 0], [14, MID, 0], [14, MID])],
  rebound: [stands('ledge', 48, 2), stands('ledge', 48, 52), moves('ball', [6, 42], [23, 12], [40, 42], [57, 12], [74, 42], [91, 12])],
  flywheel: [moves('note', ...ACROSS.map((x) => /** @type {Pose} */ ([x, MID]))), rolls(...ACROSS)],
  bell: [stands('spike', 68, 14, 0, 3), stands('spike', 70, 42, 0, 3), rolls(4, 28, 48), stands('claws', 48, MID, 2), moves('note', [48, MID, 0], [48, MID, 0], [48, MID, 0], [48, MID, 3], [48, MID, 7])],
  rim: [stands('hole', 48), moves('ball', [8, 40], [42, 36], [55, 29], [46, 20], [20, 12]), stands('coin', 66, 12, 4), stands('coin', 76, 16, 4)],
  clean: [stands('ledge', 48, 12), stands('ledge', 48, 46), rolls(4, 22, 40, 56, 66), stands('times2', 85, MID, 4)],
  ember: [stands('heart', 14, 10), stands('spike', 70), rolls(10, 32, 55, 40, 32), stands('light', 14, 10, 2, 4)],
  brink: [stands('heart', 12, 10), stands('lostHeart', 27, 10), stands('lostHeart', 42, 10), stands('coin', 56, 36, 0, 3), stands('times2', 72, 16, 3), moves('ball', [8, 36], [24, 36], [40, 36], [56, 36], [72, 36])],
  bait: [stands('coin', 72, MID, 0, 3), stands('times2', 78, 11, 3), rolls(32, 45, 58, 71, 84), moves('moth', [-8, 20], [6, 26], [20, 22], [34, 28], [50, 24])],
  snowshoe: [stands('sand', 48), rolls(...ACROSS)],
};

/** @param {Actor} actor */
function drawn({ shape, poses }) {
  const style = poses.map(
    ([x, y, size = 1], i) => `--pose${i}:translate(${x}px,${y}px) scale(${size})`,
  );
  return `<g style="${style.join(';')}">${SHAPES[shape]}</g>`;
}

/** @param {keyof typeof PICTURES} charm */
export const charmPicture = (charm) =>
  element('span', {
    className: 'charm-picture',
    innerHTML: `<svg viewBox="0 0 96 54" aria-hidden="true">${PICTURES[charm].map(drawn).join('')}</svg>`,
  });
