import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openGame } from './support/game.js';
import { boardOf, rollUp, swipe, tap } from './support/levels.js';
import { loaded, screenIs, textOf } from './support/player.js';

const PHONE = { viewport: { width: 320, height: 568 }, sensor: false };

const withShareSheet = () => (navigator.share = async ({ text }) => void (window.sent = text));

async function send(game, name) {
  await tap(game, '[data-do=sendOn]');
  await game.frame.fill('#sender', name);
  await tap(game, '[data-do=sendLink]');
  return game.until(() => window.sent);
}

const timeIn = async (game, selector) => (await textOf(game, selector)).match(/\d:\d\d\.\d\d/)[0];

test('a level is built, cleared and sent by touch; a friend beats it and sends it back', async (t) => {
  const ann = await openGame(t, { ...PHONE, init: withShareSheet });
  await loaded(ann);
  await tap(ann, '[data-do=workshop]');
  await tap(ann, '[data-start=blank]');
  const at = await boardOf(ann);
  await ann.touch('Start', at(4, 7));
  await ann.touch('Start', at(4, 7), at(6, 7));
  await ann.touch('Move', at(3, 7), at(7, 7));
  await ann.touch('End');
  await tap(ann, '[data-do=showAll]');
  assert.ok(await ann.frame.isDisabled('[data-do=undo]'), 'a pinch draws nothing');
  await tap(ann, '[data-brush=hole]');
  await swipe(ann, at(8, 8));
  await tap(ann, '[data-brush=shutter]');
  await swipe(ann, at(5, 6));
  await ann.frame.waitForSelector('#advice.problem');
  await tap(ann, '[data-brush=plate]');
  await swipe(ann, at(5, 10));
  await ann.frame.waitForSelector('#advice:not(.problem)');
  await tap(ann, '[data-do=shareDraft]');
  assert.match(await textOf(ann, '#notices'), /reach the exit first/);
  await tap(ann, '[data-do=tryLevel]');
  await rollUp(ann, 25);
  const annsTime = await timeIn(ann, '#result dl');
  const challenge = await send(ann, '<i>Ann');

  const hash = challenge.slice(challenge.indexOf('#'));
  const bo = await openGame(t, { ...PHONE, init: withShareSheet, query: hash });
  await loaded(bo);
  assert.equal(await textOf(bo, '#invitation'), `<i>Ann challenges youTime to beat${annsTime}`);
  await tap(bo, '#start');
  await rollUp(bo, 90);
  assert.match(await textOf(bo, '#result p'), /You won the race by 0:0/);
  assert.equal(await textOf(bo, '[data-do=sendOn]'), 'Send it back');
  const bosTime = await timeIn(bo, '#result dl');
  const answer = await send(bo, 'Bo');

  await ann.page.goto(answer.slice(answer.indexOf('http')));
  await screenIs(ann, 'title');
  const verdict = await textOf(ann, '#invitation');
  assert.ok(verdict.startsWith(`Bo wins, beating <i>Ann’s ${annsTime} by `), verdict);
  assert.ok(verdict.endsWith(bosTime), verdict);

  await bo.visit({ query: '' });
  await tap(bo, '[data-do=workshop]');
  await screenIs(bo, 'workshop');
  assert.equal(await textOf(bo, '#received-levels'), `Untitled${bosTime}`);
});
