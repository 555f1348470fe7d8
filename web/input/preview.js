// The dial in the settings, whose ball shows the force that the phone's tilt would give.
import { $ } from '../dom.js';
import { engine } from '../engine/engine.js';
import { currentScreen, watchScreen } from '../screens/screens.js';
import { sensors } from './sensors.js';

const preview = $('#tilt-preview');

export function showPreview() {
  if (currentScreen() !== 'settings') return;
  const force = sensors.reading && engine?.tiltPreview();
  preview.hidden = !force;
  if (!force) return;
  preview.style.setProperty('--x', force.x.toFixed(3));
  preview.style.setProperty('--y', force.y.toFixed(3));
  preview.classList.toggle('full', Math.hypot(force.x, force.y) > 0.999);
}

// As in play, the grip in which it begins is level.
export function levelPreview() {
  if (currentScreen() !== 'settings') return;
  engine?.forgetLevel();
  showPreview();
}

export function setUpPreview() {
  watchScreen(levelPreview);
  addEventListener('input', showPreview); // After the settings have heard it.
}
