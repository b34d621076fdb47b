import { EventEmitter } from 'node:events';
import { afterEach, expect, it, vi } from 'vitest';
import { changeLook } from './in-page.ts';

afterEach(() => vi.unstubAllGlobals());

it('reports a story that fails in only one look', async () => {
  const channel = new EventEmitter().on('updateGlobals', ({ globals }) =>
    channel.emit('storyFinished', { status: globals.finish === 'paper' ? 'error' : 'success' }),
  );
  vi.stubGlobal('window', { __STORYBOOK_ADDONS_CHANNEL__: channel });
  await expect(changeLook({ finish: 'brass', volume: 'quiet' })).resolves.toBeUndefined();
  await expect(changeLook({ finish: 'paper', volume: 'quiet' })).rejects.toThrow('the look paper, quiet');
});
