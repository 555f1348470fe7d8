// The brushes: one for each floor and thing, with a picture of it by the game's own renderer.
import { element } from '../dom.js';
import { pictureOf } from '../levels/thumbnails.js';
import { optionalText } from '../text/text.js';
import { MARK, THINGS, TILES } from './catalogue.js';
import { jsonOf, NO_ITEM } from './draft.js';

// What a newcomer wants first. The rest follow in the order of the C's tables.
const FIRST = [
  'wall',
  'floor',
  'hole',
  'gold',
  'plate',
  'shutter',
  'start',
  'exit',
  'pit',
  'ice',
  'sand',
  'boost',
  'spike',
  'bumper',
  'marble',
  'socket',
];
const LAST = ['bend', 'round', 'diagonal', 'block', 'void'];

const others = [...TILES.map(({ name }) => name), ...Object.keys(THINGS)].filter(
  (name) => !LAST.includes(name),
);
export const BRUSHES = [...new Set([...FIRST, ...others, ...LAST])];

const [SIDE, MIDDLE] = [13, 6]; // Of the level in which each is shown.

/** How many tiles the picture of a large one spans. @type {Record<string, number>} */
const SPANS = {
  turntable: 5.4,
  ferry: 4,
  rotor: 5,
  pendulum: 3.6,
  flail: 3.6,
  door: 3.6,
  piston: 3.2,
  slider: 3.6,
  shutter: 2.4,
  exit: 2,
  bowl: 3.2,
  dome: 3.2,
  wall: 2,
  block: 2,
  void: 2.4,
  bend: 2,
  round: 2,
  diagonal: 2,
};

const REACHING = ['pendulum', 'flail', 'door', 'piston', 'slider']; // They lie to one side of their tile.

/** @param {string} name */
export const brushName = (name) => optionalText(`workshop.brush.${name}`) || name;

/** @param {string} name */
function sample(name) {
  const tile = TILES.find((each) => each.name === name);
  /** @type {(x: number, y: number) => string} */
  function floorAt(x, y) {
    const far = Math.max(Math.abs(x), Math.abs(y));
    if (tile?.corner && far === 1)
      return (name === 'bend' ? x < 0 || y < 0 : x <= 0 && y <= 0) ? MARK.wall : MARK.floor;
    const wide = name === 'bowl' || name === 'dome' || name === 'dark';
    return tile && !tile.item && far <= Number(wide) ? (tile.marks[1] ?? tile.marks) : MARK.floor;
  }
  /** @type {(x: number, y: number) => string} */
  function itemAt(x, y) {
    if (!x && !y && tile?.item) return tile.marks;
    return x === -MIDDLE && y === -MIDDLE && name !== 'start' ? MARK.start : NO_ITEM;
  }
  /** @param {typeof floorAt} markAt */
  const rows = (markAt) =>
    Array.from({ length: SIDE }, (_, y) =>
      Array.from({ length: SIDE }, (_, x) => markAt(x - MIDDLE, y - MIDDLE)).join(''),
    );
  const { faces, spans, stretches } = THINGS[name] ?? {};
  const thing = {
    kind: name,
    at: [MIDDLE, MIDDLE],
    facing: faces ? 'east' : undefined,
    to: spans ? [SIDE - 1, MIDDLE] : undefined,
  };
  if (stretches && !faces)
    Object.assign(thing, { at: [MIDDLE - 1, MIDDLE], to: [MIDDLE + 1, MIDDLE] });
  return jsonOf({
    title: {},
    floors: rows(floorAt),
    items: rows(itemAt),
    things: tile ? [] : [/** @type {any} */ (thing)],
  });
}

/** @param {string} name */
function partOf(name) {
  const span = SPANS[name] ?? 1.5;
  const corner = MIDDLE + 0.5 - span / 2;
  return { x: corner + Number(REACHING.includes(name)), y: corner, width: span, height: span };
}

/** @type {(name: string, choose: (name: string) => void) => HTMLButtonElement} */
export function brushButton(name, choose) {
  const picture = pictureOf(() => ({ json: sample(name), part: partOf(name) }));
  const button = element(
    'button',
    { onclick: () => choose(name) },
    picture,
    element('small', {}, brushName(name)),
  );
  button.dataset.brush = name;
  return button;
}
