// The gauges that only a Well has: the gun, the ware overhead, the boss and the depth to beat.
import { BORER_HEALTH } from '#c';
import { $, element } from '../dom.js';
import { engine, status, watch } from '../engine/engine.js';
import { sceneWorld } from '../engine/worlds.js';
import { run } from '../screens/flow.js';
import { wareWords } from '../text/names.js';
import { t } from '../text/text.js';

function showGun() {
  const best = sceneWorld().bottomless && engine.best(status.world, run.edition, run.difficulty);
  const parts = [
    status.gun && wareWords(status.gun).name,
    best && t('well.best', { count: best.done }),
  ];
  $('#gun').textContent = parts.filter(Boolean).join(' · ');
}

function showWare() {
  const { ware, warePrice: count, wareInReach, gold } = status;
  if (!ware) return $('#ware').replaceChildren();
  const { name, effect } = wareWords(ware);
  const offer = count ? t('well.buy') : t('well.take');
  const refusal = count > gold ? t('well.tooDear') : t('well.noUse');
  $('#ware').replaceChildren(
    element('b', {}, count ? t('well.priced', { name, count }) : name),
    effect,
    element('small', {}, wareInReach ? offer : refusal),
  );
}

function showBoss() {
  const [name, count] = [t('well.boss'), status.bossHealth];
  $('#boss').hidden = !count;
  $('#boss').setAttribute('aria-label', t('hud.guardian', { name, count, total: BORER_HEALTH }));
  $('#boss').style.setProperty('--health', `${count / BORER_HEALTH}`);
}

export function setUpWellGauges() {
  watch(['phase', 'scene', 'gun'], showGun);
  watch(['ware', 'warePrice', 'wareInReach'], showWare);
  watch(['bossHealth'], showBoss);
}
