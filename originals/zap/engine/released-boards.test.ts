import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { dealCapsule } from './dealer.ts';
import { createZap, type ZapConfig } from './index.ts';

/** The share codes, germs and first 402 capsules of some boards, in a few letters. */
function digestOf(configs: ZapConfig[]): string {
  const hash = createHash('sha256');
  for (const config of configs) {
    const { state } = createZap(config);
    const later = Array.from({ length: 400 }, () => dealCapsule(state));
    hash.update(JSON.stringify([state.board, state.jar, state.capsule?.colours, state.next, later]));
  }
  return hash.digest('hex').slice(0, 16);
}

const levels = Array.from({ length: 30 }, (_, index) => ({ level: index + 1 }));
const dailies = Array.from({ length: 1096 }, (_, day) => ({
  daily: new Date(Date.UTC(2026, 11, 1 + day)).toISOString().slice(0, 10),
}));
const unlisted = [{ level: 21, seed: 17 }, { level: 5, seed: -1 }, { daily: '2031-03-01' }];

// The digests come from version 0.1.0, and must never be updated.
it.each([
  ['levels', 'a612268f76687c76', levels],
  ['dailies', 'ad8d2b6de0fc23df', dailies],
  ['boards outside the table', '610d4d3a4b11d0c5', unlisted],
])('deals the %s as it always has', (_, digest, configs) => {
  expect(digestOf(configs)).toBe(digest);
});
