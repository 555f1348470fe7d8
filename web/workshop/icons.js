// The icons that only the Workshop has.
import { ICONS } from '../icons.js';

Object.assign(ICONS, {
  paint: ICONS.pencil,
  line: 'M7 17L17 7M4 17h3v3H4zM17 4h3v3h-3z',
  rectangle: 'M4 6h16v12H4z',
  fill: 'M9 3l9 9-7 7-8-8 7-7M4 12h13M20 16q3 4 0 4t0-4',
  erase: 'M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M13 20h8',
  select: 'M6 3l13 9-6 1 3 7-2 1-4-7-4 4z',
  brushes: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  turn: 'M20 9a8.5 8.5 0 1 0 0 6M21 4v5h-5',
  unwire: 'M3 17q4 0 6-3M15 10q2-3 6-3M9 7l2 3M15 17l-2-3',
  across: 'M12 3v18M8 8l-5 4 5 4zM16 8l5 4-5 4z',
  down: 'M3 12h18M8 8l4-5 4 5zM8 16l4 5 4-5z',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  tick: 'M5 13l4 4L19 7',
  roll: 'M8 5l11 7-11 7z',
  'blank-start': ICONS.plus,
  'maze-start': ICONS.labyrinth,
  'trial-start': ICONS.prize,
  'room-start': 'M9 4H4v16h5M15 4h5v16h-5',
  'file-start': ICONS.folder,
});
