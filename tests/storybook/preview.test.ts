import fs from 'node:fs';
import { loadConfig } from 'storybook/internal/csf-tools';
import { expect, test } from 'vitest';

test("Storybook can read the preview's tags from its text, without which it makes no docs page", () => {
  const preview = loadConfig(fs.readFileSync('.storybook/preview.ts', 'utf8')).parse();
  expect(preview.getValue(['tags'])).toEqual(['autodocs']);
});
