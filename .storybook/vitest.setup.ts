import { afterEach, beforeEach, expect, vi } from 'vitest';

/** Whatever a story logs as an error or a warning fails it. */
const complaints: string[] = [];

beforeEach(() => {
  for (const level of ['error', 'warn'] as const) {
    vi.spyOn(console, level).mockImplementation((...words: unknown[]) => {
      complaints.push(`console.${level}: ${words.map(String).join(' ')}`);
    });
  }
});

afterEach(() => {
  expect(complaints.splice(0)).toEqual([]);
});
