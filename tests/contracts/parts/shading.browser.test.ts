/** A host moves these in every frame, so a new value must leave their shading as it was painted. */
import { expect, test } from 'vitest';
import { partOf, place } from '../../support/workbench.ts';

function stylesOf(host: Element) {
  const shaded = [...host.shadowRoot!.querySelectorAll('*')].filter(
    (element) => !element.closest('[part=scale]'),
  );
  return new Map(
    shaded.map((element) => {
      const style = getComputedStyle(element);
      return [element, [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`)];
    }),
  );
}

test.each([
  ['dt-knob', 'pointer'],
  ['dt-fader', 'cap'],
  ['dt-meter', 'needle'],
] as const)('a value set on %s moves only the layer that holds its %s', async (tag, part) => {
  const host = (await place(`<${tag} value="10" data-motion="reduce"></${tag}>`)).one(tag);
  const before = stylesOf(host);
  host.value = 90;
  await host.updateComplete;
  const changes = [...stylesOf(host)].flatMap(([element, style]) =>
    style.filter((line) => !before.get(element)!.includes(line)).map((line) => ({ element, line })),
  );
  expect(changes.map(({ line }) => line.split(':')[0])).toEqual(['transform']);
  expect(changes[0]!.element.contains(partOf(host, part))).toBe(true);
  expect(getComputedStyle(changes[0]!.element).willChange).toBe('transform');
});
