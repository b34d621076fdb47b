import { kindOf, type Play } from '../play.ts';

/** Each beat of the level is a rest, a warning and a pulse, in that order. */
export function beatPulse(play: Play): void {
  const { state, level } = play;
  if (level.pulseRate === 0) return;
  const { pulse, pulseWarning } = play.config.timings;
  const period = 1 / level.pulseRate;
  // On a fast beat both shrink, to leave a rest in which pulsars can move and be faced.
  const squeeze = Math.min(1, (0.75 * period) / (pulse + pulseWarning));
  const left = period - (state.phaseSeconds % period);
  const before = state.pulse;
  state.pulse = left <= pulse * squeeze ? 'on' : left <= (pulse + pulseWarning) * squeeze ? 'warning' : 'off';
  if (state.pulse !== 'on' || before === 'on') return;
  if (state.enemies.some((enemy) => kindOf(play, enemy).behaviour === 'pulsar')) play.emit({ type: 'pulse' });
}
