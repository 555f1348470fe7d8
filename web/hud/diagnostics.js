// With ?diagnostics in the address: live text about the device, to paste into a bug report.
import { $ } from '../dom.js';
import { describeGraphics } from '../engine/display.js';
import { status } from '../engine/engine.js';
import { screenAngle, sensors, tiltTrouble } from '../input/sensors.js';

const REFRESH_MS = 500;

/** @param {unknown[]} values */
const rounded = (...values) => values.map((value) => Number(value).toFixed(1)).join(' ');

function lastReading() {
  const event = /** @type {any} */ (sensors.reading);
  const force = event?.accelerationIncludingGravity;
  if (!event) return tiltTrouble();
  return `${event.type} ${force ? rounded(force.x, force.y, force.z) : rounded(event.beta, event.gamma)}`;
}

/** @param {() => string} storageState */
export function showDiagnostics(storageState) {
  const area = /** @type {HTMLTextAreaElement} */ ($('#diagnostics'));
  area.hidden = false;

  let [frames, longest, last, since] = [0, 0, 0, 0];
  /** @param {number} now */
  const frame = (now) => {
    requestAnimationFrame(frame);
    frames++;
    longest = Math.max(longest, now - last);
    last = now;
    if (now - since < REFRESH_MS) return;
    // It holds still while it is being copied.
    if (document.activeElement !== area) {
      area.value = [
        `sensor: ${lastReading()}`,
        `permission: orientation ${sensors.orientation}, motion ${sensors.motion}`,
        `storage: ${storageState()}`,
        `frame ms: mean ${rounded((now - since) / frames)}, longest ${rounded(longest)}`,
        `screen: ${innerWidth}x${innerHeight} at ${devicePixelRatio}, angle ${screenAngle()}, scale ${status.scale}%`,
        `graphics: ${describeGraphics()}`,
        `secure: ${isSecureContext}, framed: ${top !== self}`,
        `state: ${JSON.stringify(window.plumb.state())}`,
        navigator.userAgent,
      ].join('\n');
    }
    [frames, longest, since] = [0, 0, now];
  };
  requestAnimationFrame(frame);
}
