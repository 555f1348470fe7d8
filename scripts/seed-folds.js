// Prints src/base/seed_folds.h. The table is kept in the sources, and not made by the build, because
// a later Unicode must not give a seed another course.

/** The scripts that have case, or accents that can be encoded in two ways. */
const RANGES = [
  [0xc0, 0xdff],
  [0x1e00, 0x1eff],
  [0x3040, 0x30ff],
];

// By way of the capital, so that ß is ss, and ς and ı are σ and i. İ is the Turkish capital of i.
/** @param {string} letter */
const fold = (letter) => letter.replace('İ', 'i').toUpperCase().toLowerCase().normalize('NFD');

/** @param {string} letter */
const hex = (letter) => `0x${letter.charCodeAt(0).toString(16).toUpperCase()}`;

const rows = RANGES.flatMap(([low, high]) =>
  Array.from({ length: high - low + 1 }, (_, i) => String.fromCharCode(low + i)),
)
  .filter((letter) => fold(letter) !== letter)
  .map((letter) => `{${[letter, ...fold(letter)].map(hex).join(', ')}},`);

console.log(`// Written by scripts/seed-folds.js from Unicode ${process.versions.unicode}. It must never change.
#pragma once

#include <stdint.h>

// In order: a character, and the one to three that stand for it in lower case with accents apart.
// clang-format off
static const uint16_t SEED_FOLDS[][4] = {
${rows.join(' ').replace(/(.{1,95}},)( |$)/g, '    $1\n')}};
// clang-format on`);
