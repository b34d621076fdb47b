import { expect, test } from 'vitest';
import { dropLastEndTags } from './end-tags.ts';

test.each([
  ['x`<div><b></b><i>é🎛</i></div>`', 'x`<div><b></b><i>é🎛`'],
  ['x`<div><b>${y}</b></div>`', 'x`<div><b>${y}</b>`'],
  ['x`<p>${x`<b></b>`}<i></i></p>`', 'x`<p>${x`<b>`}<i>`'],
])('%s loses the tags that a browser would add', (given, short) =>
  expect(dropLastEndTags(given)).toBe(short),
);

test.each(['x`<b>${y}</b>`', 'x`<b></b>${y}`', 'x`<b></b> `', 'y=`<svg></svg>`', 'String.raw`<b></b>`'])(
  'leaves %s alone',
  (given) => expect(dropLastEndTags(given)).toBe(given),
);
