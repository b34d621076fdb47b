/** For each kind of change, the narrowed review must report what `--all` does. */
import path from 'node:path';
import { expect, inject, it } from 'vitest';
import { copyProject, nudgeKey } from './planted.ts';

const project = copyProject(path.join(inject('scratch'), 'visual-narrowing'));
/** Two parts and two games, in a finish that is changed and one that is not. */
const sample = [
  '--finish',
  'walnut,olive',
  '--story',
  'key--plain,key--primary,lamp--green,snake--playing,tamp--playing',
];

it.each<[string, string, (text: string) => string, 'some' | 'all']>([
  ['a finish', 'tokens/finishes/walnut.tokens.json', nudgeKey, 'some'],
  [
    'a volume',
    'tokens/volumes/quiet.tokens.json',
    (text) => text.replace(/("depth": \{ "\$value": )[\d.]+/, '$10.8'),
    'some',
  ],
  [
    'a shared style',
    'kit/styles/part.styles.ts',
    (text) => text.replace(':host {', ':host { filter: brightness(0.98);'),
    'all',
  ],
  [
    'a sprite',
    'originals/tamp/screen/art/mine.ts',
    (text) => text.replace('.keeeeeeaeeeeak.', '.kveeeeeaeeeeak.'),
    'some',
  ],
  [
    'a story',
    'stories/kit/key.description.ts',
    (text) => text.replaceAll("content: '", "content: 'X"),
    'some',
  ],
  ['the lockfile', 'package-lock.json', (text) => `${text}\n`, 'all'],
])('reports what --all does after a change to %s', (kind, file, change, taken) => {
  project.reset();
  project.edit(file, change);
  const [all, narrowed] = [project.review(...sample, '--all'), project.review(...sample)];
  expect(all.status, all.output).toBe(kind === 'the lockfile' ? 0 : 1);
  expect([narrowed.status, narrowed.news], narrowed.output).toEqual([all.status, all.news]);
  expect(narrowed.pictures < all.pictures ? 'some' : 'all', narrowed.output).toBe(taken);
});
