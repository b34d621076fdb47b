import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { entriesOf, frames, partOf, place, stepIntervals } from '../../support/workbench.ts';

const away = 'position: fixed; top: -900px';
const setValue = (part, level) => (part.value = level);
const valueNow = (root) => root.querySelector('[aria-valuenow]').ariaValueNow;

/** The parts that a host feeds. `heard` is what a screen reader has of the level. */
const fed = [
  { markup: '<dt-knob></dt-knob>', set: setValue, heard: valueNow },
  { markup: '<dt-fader origin="50"></dt-fader>', set: setValue, heard: valueNow },
  { markup: '<dt-bar></dt-bar>', set: setValue, heard: valueNow },
  { markup: '<dt-meter data-motion="reduce"></dt-meter>', set: setValue, heard: valueNow },
  { markup: '<dt-digits></dt-digits>', set: setValue, heard: (root) => root.querySelector('svg').ariaLabel },
  { markup: '<dt-pad></dt-pad>', set: (pad, level) => (pad.x = level), heard: valueNow },
  { markup: '<dt-keyboard from="0" to="90"></dt-keyboard>', set: (keys, level) => (keys.notes = [level]) },
  { markup: '<dt-matrix style="width: 90px"></dt-matrix>', set: (dots, level) => dots.draw([level / 100]) },
  { markup: '<dt-matrix style="width: 80px"></dt-matrix>', set: (dots, level) => (dots.text = level) },
];

/** All that decides its picture. */
function drawingOf(part: Element) {
  return [...part.shadowRoot!.querySelectorAll('*')].map((inner) => [
    ...['style', 'part', 'd', 'data-lit', 'data-live'].map((name) => inner.getAttribute(name)),
    (inner as HTMLCanvasElement).toDataURL?.(),
  ]);
}

/** All observers report in one task, in any order, so by the next the part has heard from its own. */
function viewIsKnown(part: Element) {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(() => {
      observer.disconnect();
      setTimeout(resolve);
    });
    observer.observe(part);
  });
}

/** A live part stays so until `vi.runAllTimers`. */
function holdTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

describe.each(fed)('$markup', ({ markup, set, heard }) => {
  /** One that is hidden by `style` on a box round it, beside a twin that is in view. */
  async function placeTwins(style = away) {
    const { root } = await place(`<div style="${style}">${markup}</div><div>${markup}</div>`);
    const [hidden, shown] = [...root.querySelectorAll('div > div > *')];
    await viewIsKnown(hidden);
    holdTimers();
    const feed = async (...levels) => {
      for (const level of levels) {
        for (const part of [hidden, shown]) set(part, level);
        await Promise.all([hidden.updateComplete, shown.updateComplete]);
      }
    };
    const wake = () => feed(10, 11, 12, 13, 14, 15, 16, 17, 18, 19);
    return { hidden, shown, feed, wake };
  }

  test('draws nothing of a stream while out of view, and catches up as it comes into view', async () => {
    const { hidden, shown, feed, wake } = await placeTwins();
    await wake();
    const before = drawingOf(hidden);
    await feed(40, 80);
    expect(drawingOf(hidden)).toEqual(before);
    expect(drawingOf(shown)).not.toEqual(before);
    if (heard) expect(heard(hidden.shadowRoot)).toBe('80');
    hidden.parentElement.style.top = '0';
    await expect.poll(() => drawingOf(hidden)).toEqual(drawingOf(shown));
    expect(hidden.matches('[data-live]')).toBe(true);
  });

  test('out of view, draws a single change and the end of a stream, for a page that is printed', async () => {
    const { hidden, shown, feed, wake } = await placeTwins();
    await feed(60);
    expect(drawingOf(hidden)).toEqual(drawingOf(shown));
    await wake();
    await feed(80);
    vi.runAllTimers();
    await frames();
    expect(hidden.matches('[data-live]')).toBe(false);
    expect(drawingOf(hidden)).toEqual(drawingOf(shown));
  });

  test('catches up when it is no longer under display: none', async () => {
    const { hidden, shown, feed, wake } = await placeTwins('display: none');
    await wake();
    await feed(80);
    hidden.parentElement.style.display = '';
    await expect.poll(() => drawingOf(hidden)).toEqual(drawingOf(shown));
  });
});

test('a fader scrolled out of a box still tells its form, and is drawn when it is scrolled back', async () => {
  const { one } = await place(
    `<form style="width: 220px; overflow: auto"><dt-fader name="gain" style="margin-left: 400px"></dt-fader></form>`,
  );
  const fader = one('dt-fader');
  await viewIsKnown(fader);
  holdTimers();
  for (let value = 0; value < 10; value++) fader.value = value;
  const before = drawingOf(fader);
  fader.value = 90;
  expect(drawingOf(fader)).toEqual(before);
  expect(entriesOf(one('form'))).toEqual(['gain=90']);
  fader.scrollIntoView();
  await expect.poll(() => drawingOf(fader)).not.toEqual(before);
});

test('a part with display: contents has no box to be seen by, and keeps drawing', async () => {
  const digits = (await place('<dt-digits style="display: contents"></dt-digits>')).one('dt-digits');
  await viewIsKnown(digits);
  const drawn = new Set();
  for (let value = 10; value < 30; value++) {
    digits.value = value;
    await digits.updateComplete;
    drawn.add(partOf(digits, 'lit').getAttribute('d'));
  }
  expect(drawn.size).toBe(20);
});

test('live knobs that leave the view no longer keep the others dark', async () => {
  const { all, one } = await place(`<p>${'<dt-knob></dt-knob>'.repeat(8)}</p><dt-knob></dt-knob>`);
  const last = one('dt-knob', 8);
  const countLit = () => {
    last.value = 100 - last.value;
    return last.shadowRoot.querySelectorAll('[data-lit]').length;
  };
  holdTimers();
  for (let value = 0; value < 20; value++) for (const knob of all('dt-knob')) knob.value = value;
  expect(countLit()).toBe(0);
  one('p').style.cssText = away;
  await expect.poll(countLit).toBeGreaterThan(0);
});

test('a lamp blinks only in view', async () => {
  const lamp = (await place(`<dt-lamp color="red" blink style="${away}"></dt-lamp>`)).one('dt-lamp');
  const countAnimations = () => lamp.shadowRoot.getAnimations().length;
  await expect.poll(countAnimations).toBe(0);
  lamp.style.top = '0';
  await expect.poll(countAnimations).toBe(1);
});

test('a marquee has a timer only in view', async () => {
  stepIntervals();
  const { one } = await place(`<dt-matrix marquee text="Hello" style="width: 160px; ${away}"></dt-matrix>`);
  await expect.poll(vi.getTimerCount).toBe(0);
  one('dt-matrix').style.top = '0';
  await expect.poll(vi.getTimerCount).toBe(1);
});
