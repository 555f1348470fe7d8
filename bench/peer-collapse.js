// The baseline for the collapse: npm's wavefunctioncollapse, on 8 x 8 grids of the 16 pipe tiles.
import assert from 'node:assert/strict';
import wfc from 'wavefunctioncollapse';

const [EAST, NORTH, WEST, SOUTH] = [1, 2, 4, 8];
const ACROSS = 8;

// The library derives each further tile of a symmetry by a quarter turn anticlockwise.
const PIPES = [
  { name: 'none', symmetry: 'X', turns: 1, doors: 0 },
  { name: 'end', symmetry: 'T', turns: 4, doors: SOUTH },
  { name: 'straight', symmetry: 'I', turns: 2, doors: NORTH | SOUTH },
  { name: 'corner', symmetry: 'L', turns: 4, doors: NORTH | EAST },
  { name: 'tee', symmetry: 'T', turns: 4, doors: EAST | WEST | SOUTH },
  { name: 'cross', symmetry: 'X', turns: 1, doors: 15 },
];
const TILES = PIPES.flatMap(({ name, turns, doors }) =>
  Array.from({ length: turns }, (_, turn) => ({
    name: `${name} ${turn}`,
    doors: ((doors * 17) >> (4 - turn)) & 15,
  })),
);
const fit = (left, right) => !(left.doors & EAST) === !(right.doors & WEST);

export function peerCellsPerSecond(grids) {
  const tiles = PIPES.map((pipe) => ({ ...pipe, bitmap: [0, 0, 0, 0] }));
  const neighbors = TILES.flatMap((left) =>
    TILES.filter((right) => fit(left, right)).map((right) => ({
      left: left.name,
      right: right.name,
    })),
  );
  const model = new wfc.SimpleTiledModel(
    { tilesize: 1, tiles, neighbors },
    null,
    ACROSS,
    ACROSS,
    false,
  );

  const start = performance.now();
  for (let i = 0; i < grids; i++) assert.ok(model.generate());
  const seconds = (performance.now() - start) / 1000;

  const cells = Array.from(model.observed, (index) => TILES[index]);
  assert.ok(cells.every((cell, i) => i % ACROSS === 0 || fit(cells[i - 1], cell)));
  return (grids * cells.length) / seconds;
}
