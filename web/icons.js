// The outlines of the page's icons, as SVG paths in a 24 x 24 box.

const RING = 'M12 3a9 9 0 1 0 .01 0z';

/** @type {Record<string, string>} */
export const ICONS = {
  heart: 'M12 20C1 13 3 5 8 5q3 0 4 3 1-3 4-3c5 0 7 8-4 15z',
  shield: 'M12 3l7 3v6q0 6-7 9-7-3-7-9V6z',
  coin: RING + 'M12 8l3 4-3 4-3-4z',
  lantern: 'M8 8h8l1 10H7zM6 21h12M9 8q3-9 6 0M12 12v3',
  seal: RING + 'M12 7l3 9-8-6h10l-8 6z',
  key: 'M7 8a4 4 0 1 0 .01 0zM11 12h10v4M17 12v3',
  shot: 'M9 5h6v9q0 4-3 6-3-2-3-6z',
  bob: 'M12 2v5M12 7q6 1 5 5l-5 10-5-10q-1-4 5-5zM7 12h10',
  pause: 'M9 6v12M15 6v12',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  star: 'M12 2l3 7 7 3-7 3-3 7-3-7-7-3 7-3z',
  sun: 'M12 8a4 4 0 1 0 .01 0zM12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2',
  dice: 'M4 4h16v16H4zM8 8h.5M12 12h.5M15.5 16h.5M15.5 8h.5M8 16h.5',
  eye: 'M2 12q10-14 20 0-10 14-20 0zM12 9a3 3 0 1 0 .01 0z',
  again: 'M4 9a8.5 8.5 0 1 1 0 6M3 4v5h5M11 9l4 3-4 3z',
  medal: 'M12 9a6 6 0 1 0 .01 0zM9 10L6 3h12l-3 7M12 13v4',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  share: 'M12 15V3L8 7m4-4l4 4M5 12v8h14v-8',
  save: 'M12 3v12l-4-4m4 4l4-4M5 16v4h14v-4',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  brake: 'M12 7a5 5 0 1 0 .01 0zM5 5q-5 7 0 14M19 5q5 7 0 14',
  magnet: 'M5 4v9a7 7 0 0 0 14 0V4h-4v9a3 3 0 0 1-6 0V4zM5 8h4M15 8h4',
  bolt: 'M14 2L5 14h6l-1 8 9-12h-6z',
  purse: 'M9 8L7 3h10l-2 5c8 7 6 13-3 13S1 15 9 8h6',
  rise: 'M3 18l6-6 4 3 8-9M16 6h5v5',
  labyrinth: 'M10 21H3V3h18v18h-7v-4H7V7h10v6h-6v-2',
  well: 'M5 3v18M19 3v18M5 8h5M14 12h5M9 16l3 4 3-4',
  vault: 'M3 3h18v18H3zM12 7a5 5 0 1 0 .01 0zM12 10v4M10 12h4',
  cavern: 'M2 20L5 9l7-5 7 5 3 11zM8 20q0-9 4-9t4 9',
};
