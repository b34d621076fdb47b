import type { MessageKey } from '../config/config.ts';
import { countDown, type Play } from '../play.ts';

export function announce({ config, state, emit }: Play, key: MessageKey, value = 0): void {
  const text = config.messages[key].replaceAll('{value}', String(value));
  if (text === '') return;
  state.message = { key, text, value, seconds: config.timings.message };
  emit({ type: 'message', key, text });
}

export function ageMessage({ state }: Play): void {
  if (!state.message) return;
  state.message.seconds = countDown(state.message.seconds);
  if (state.message.seconds === 0) state.message = null;
}
