import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import * as kit from '../../../kit/index.ts';
import { countChanged, photograph } from '../../support/pixels.ts';
import { emulate, frames, partOf, place, pointIn } from '../../support/workbench.ts';
import { everySample, samples, tags } from './samples.ts';

const controlTags = [
  'dt-key',
  'dt-switch',
  'dt-knob',
  'dt-fader',
  'dt-selector',
  'dt-tabs',
  'dt-pad',
  'dt-dpad',
  'dt-keyboard',
] as const;

const sizesIn = (root: Element) =>
  tags.map((tag) => {
    const { width, height } = root.querySelector(tag)!.getBoundingClientRect();
    return [tag, width, height];
  });

test('these suites cover every part', () => {
  expect(
    Object.values(kit)
      .map((part) => customElements.getName(part))
      .sort((one, other) => one!.localeCompare(other!)),
  ).toEqual(tags);
});

test('hidden hides every part, even one given a display of its own', async () => {
  const { root } = await place(everySample);
  const parts = [...root.children] as HTMLElement[];
  expect(parts.filter((part) => !part.checkVisibility())).toEqual([]);
  for (const part of parts) Object.assign(part, { hidden: true }).style.display = 'grid';
  expect(parts.filter((part) => part.checkVisibility())).toEqual([]);
});

test('a CSS reset, the quiet volume and another finish change the size of no part', async () => {
  const { root } = await place(`<div style="width: 400px">${everySample}</div>`);
  const before = sizesIn(root);
  await place('<style>* { margin: 0; padding: 0; border: 0 solid; box-sizing: border-box }</style>');
  expect(sizesIn(root)).toEqual(before);
  root.dataset.volume = 'quiet';
  expect(sizesIn(root)).toEqual(before);
  root.dataset.finish = 'paper';
  expect(sizesIn(root)).toEqual(before);
});

test('axe finds nothing', async () => {
  const { root } = await place(`<dt-panel>${everySample}<dt-knob endless label="Jog"></dt-knob></dt-panel>`);
  expect((await axe.run(root)).violations).toEqual([]);
});

describe.each([
  ['rgb(255, 255, 255)', 'rgb(0, 0, 0)', 'graphite'],
  ['rgb(0, 0, 0)', 'rgb(255, 255, 255)', 'aluminium'],
])('straight on a page of %s', (ground, ink, finish) => {
  const onPage = () =>
    place(
      `<div data-finish="${finish}" style="background: ${ground}; color: ${ink}; padding: 8px">${everySample}</div>`,
    );

  test('labels, scales and figures take the text colour', async () => {
    const { one } = await onPage();
    const printed = [
      ...(['dt-switch', 'dt-knob', 'dt-fader', 'dt-lamp'] as const).map((tag) => partOf(one(tag), 'label')),
      partOf(one('dt-knob'), 'scale'),
      partOf(one('dt-fader'), 'scale'),
      partOf(one('dt-digits'), 'lit'),
      partOf(one('dt-bar'), 'lit'),
    ];
    expect(printed.map((element) => getComputedStyle(element).color)).toEqual(printed.map(() => ink));
  });

  test('a focus ring stands out', async () => {
    const { root, one } = await onPage();
    const before = await photograph(root);
    await userEvent.keyboard('{Shift}');
    for (const tag of controlTags) {
      one(tag).focus();
      expect(countChanged(before, await photograph(root), 200), tag).toBeGreaterThan(100);
    }
  });
});

describe('in forced colours', () => {
  test.each([
    ['dt-key', { held: true }],
    ['dt-key', { latching: true, pressed: true }],
    ['dt-key', { disabled: true }],
    ['dt-switch', { checked: true }],
    ['dt-knob', { value: 90 }],
    ['dt-fader', { value: 90 }],
    ['dt-selector', { value: 'AM' }],
    ['dt-tabs', { selected: 1 }],
    ['dt-pad', { x: 90 }],
    ['dt-dpad', { held: 'up' }],
    ['dt-keyboard', { notes: [50] }],
    ['dt-lamp', { color: 'off' }],
    ['dt-bar', { value: 90 }],
    ['dt-meter', { value: 90 }],
    ['dt-digits', { value: '11:11' }],
    ['dt-matrix', { text: 'Go' }],
  ] as const)('%s shows %o', async (tag, state) => {
    await emulate({ forcedColors: 'active', reducedMotion: 'reduce' });
    const { root, one } = await place(`<dt-panel>${samples[tag]}</dt-panel>`);
    const before = await photograph(root);
    Object.assign(one(tag), state);
    expect(countChanged(before, await photograph(root), 90)).toBeGreaterThan(40);
  });

  test.each(controlTags)('%s shows its focus', async (tag) => {
    await emulate({ forcedColors: 'active' });
    const { root, one } = await place(samples[tag]);
    const before = await photograph(root);
    await userEvent.keyboard('{Shift}');
    one(tag).focus();
    expect(countChanged(before, await photograph(root), 90)).toBeGreaterThan(100);
  });
});

describe('on a right-to-left page', () => {
  test('a switch, a bar and a fader run from the right', async () => {
    const { one } = await place(
      `<div dir="rtl"><dt-switch checked></dt-switch>${samples['dt-bar']}<dt-fader value="10"></dt-fader></div>`,
    );
    const offset = (host: Element, part: string) => pointIn(partOf(host, part)).x - pointIn(host).x;
    expect(offset(one('dt-switch'), 'thumb')).toBeLessThan(0);
    expect(offset(one('dt-bar'), 'lit')).toBeGreaterThan(0);
    expect(offset(one('dt-fader'), 'cap')).toBeGreaterThan(0);
    one('dt-fader').focus();
    await userEvent.keyboard('{ArrowLeft}{ArrowUp}');
    expect(one('dt-fader').value).toBe(12);
  });

  test.each([
    samples['dt-digits'],
    samples['dt-matrix'],
    samples['dt-dpad'],
    samples['dt-pad'],
    samples['dt-keyboard'],
    '<dt-tray shape="round"><dt-key>L</dt-key><dt-key>R</dt-key></dt-tray>',
  ])('%s keeps its direction', async (markup) => {
    const { root } = await place(markup);
    const before = await photograph(root);
    root.dir = 'rtl';
    expect(countChanged(before, await photograph(root))).toBe(0);
  });
});

describe('on a page with a strict content security policy', () => {
  const stylesheet = '<link rel="stylesheet" href="/tokens/generated/tokens.css?direct">';

  async function open(head: string) {
    const { one } = await place('<iframe style="width: 300px; height: 720px; border: 0"></iframe>');
    const frame = one('iframe');
    frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' data:">${head}`;
    await new Promise((loaded) => frame.addEventListener('load', loaded));
    const inner = frame.contentDocument!;
    const faults: string[] = [];
    inner.addEventListener('securitypolicyviolation', (event) => faults.push(event.violatedDirective));
    frame.contentWindow!.addEventListener('error', (event) => faults.push(event.message));
    const load = async (src: string) => {
      const script = inner.head.appendChild(
        Object.assign(inner.createElement('script'), { type: 'module', src }),
      );
      await new Promise((loaded) => script.addEventListener('load', loaded));
    };
    await load('/kit/index.ts');
    inner.body.innerHTML = everySample.replace(/ style=".*?"/g, '');
    // The fallback font stands in on both pages, since only the stylesheet brings the other.
    inner.body.style.setProperty('--dt-font-label', 'sans-serif');
    await frames(4);
    return { frame, inner, faults, load };
  }

  test('nothing is refused or fetched from elsewhere, and the kit can load twice', async () => {
    const { frame, faults, load } = await open(stylesheet);
    await Promise.all(tags.map((tag) => load(`/kit/parts/${tag.slice(3)}/${tag.slice(3)}.ts?again`)));
    const origins = frame
      .contentWindow!.performance.getEntriesByType('resource')
      .map(({ name }) => new URL(name).origin);
    expect([...new Set(origins)]).toEqual([location.origin]);
    expect(faults).toEqual([]);
  });

  test('with no stylesheet, every part draws as Aluminium, Tactile', async () => {
    const bare = await open('');
    const unstyled = await photograph(bare.frame);
    bare.frame.parentElement!.remove();
    const { frame, inner } = await open(`${stylesheet}<body data-finish="aluminium" data-volume="tactile">`);
    expect(countChanged(unstyled, await photograph(frame), 2)).toBe(0);
    inner.body.dataset.finish = 'brass';
    expect(countChanged(unstyled, await photograph(frame), 2)).toBeGreaterThan(1000);
  });
});
