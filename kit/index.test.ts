import { expect, test } from 'vitest';

test('the kit imports where there is no DOM', async () => {
  expect(typeof document).toBe('undefined');
  expect(Object.keys(await import('./index.ts'))).toHaveLength(20);
});
