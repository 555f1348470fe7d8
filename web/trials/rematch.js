// The button that fights a beaten guardian again, against the clock.
import { DRIVER_PLAYER } from '#c';
import { $, element, icon } from '../dom.js';
import { engine } from '../engine/engine.js';
import { begin, guardianBest, guardianCourse, openQuick, run } from '../screens/flow.js';
import { guardianName } from '../text/names.js';
import { clockText, t } from '../text/text.js';

/**
 * It shows only if the saved Labyrinth has that ring's seal.
 * @param {number} ring
 * @param {import('../screens/flow.js').Host} host
 */
export function offerRematch(ring, host) {
  const [button, best] = [$('#rematch'), guardianBest(ring)];
  const about = best
    ? t('trials.rematch.timed', { time: clockText(best, true) })
    : t('trials.rematch.untimed');
  button.hidden = !((engine.savedSeals() >> (ring - 1)) & 1);
  button.replaceChildren(
    icon('lair'),
    element('b', {}, guardianName(ring)),
    element('small', {}, about),
  );
  button.onclick = () => {
    openQuick(guardianCourse(ring), DRIVER_PLAYER);
    run.host = host;
    begin();
  };
}
