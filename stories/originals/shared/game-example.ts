import type { Example, Subject } from '../../copy/example.ts';
import { h, titleCase, type AttributeValue } from '../../copy/markup.ts';
import { apiOf, type Facts } from '../../facts/facts.ts';
import type { GameDescription } from './description.ts';
import {
  engineEventsOf,
  gameAccessibility,
  keysOf,
  methodsOf,
  optionHintsOf,
  usageOf,
} from './every-game.ts';

export function gameSubject(description: GameDescription): Subject {
  const { id, summary, about, states } = description;
  const keys = keysOf(description).map(({ action, keys: caps, touch }) => [action, caps.join(', '), touch]);
  return {
    title: titleCase(id),
    purpose: [summary, ...about].join(' '),
    states,
    tokens: ['--dt-color-case-top', '--dt-color-case-bottom', '--dt-color-accent', '--dt-color-glass'],
    accessibility: gameAccessibility,
    notes: usageOf(description),
    references: [
      methodsOf(description),
      engineEventsOf(description),
      { title: 'Controls', columns: ['Action', 'Keyboard', 'Touch'], rows: keys },
    ],
    checks: [
      'Click the case and start a run with Enter: `hooks.status` becomes `playing`, and the lamp turns green.',
      'Press Tab during a run: the focus leaves and the game pauses.',
      'Leave the page or unmount the component: nothing sounds or runs on.',
    ],
  };
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || value === '' || JSON.stringify(value) === '{}';
}

/** The options that differ from the game's defaults. */
export function givenOptions(description: GameDescription, options: object): Record<string, unknown> {
  const hints = optionHintsOf(description);
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => !isBlank(value) && value !== hints[name]?.default),
  );
}

function attributeValue(name: string, value: unknown): AttributeValue {
  if (value === false) return 'off';
  return value === true && name === 'sound' ? 'on' : (value as AttributeValue);
}

export function gameExample(description: GameDescription, facts: Facts, options: object = {}): Example {
  const { tag, attributes } = apiOf(facts, `dt-${description.id}`);
  const mountOptions = givenOptions(description, options);
  const given = Object.entries(mountOptions).map(([name, value]): [string, AttributeValue] => [
    attributes.find(({ property }) => property === name)?.name ?? name,
    attributeValue(name, value),
  ]);
  return { subject: gameSubject(description), markup: h(tag, Object.fromEntries(given)), mountOptions };
}
