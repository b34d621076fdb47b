import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { projectRoot } from '../../scripts/package/entries.ts';

it('blends every repeating gradient in sRGB, since Firefox loses fine lines in any other space', () => {
  const gradients = globSync('{kit,originals}/**/*.ts', { cwd: projectRoot }).flatMap((file) =>
    Array.from(
      readFileSync(path.join(projectRoot, file), 'utf8').matchAll(/repeating-\w+-gradient\(([^,]*)/g),
      ([, opening]) => ({ file, opening }),
    ),
  );
  expect(gradients.length).toBeGreaterThan(0);
  expect(gradients.filter(({ opening }) => !opening!.endsWith('in srgb'))).toEqual([]);
});
