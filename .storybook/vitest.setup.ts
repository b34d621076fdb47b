import { afterEach, expect } from 'vitest';

/** Whatever is logged as an error or a warning, while a story loads or runs, fails that story. */
const complaints: string[] = [];

for (const level of ['error', 'warn'] as const) {
  console[level] = (...words: unknown[]) =>
    complaints.push(`console.${level}: ${words.map(String).join(' ')}`);
}

afterEach(() => {
  expect(complaints.splice(0)).toEqual([]);
});
