/** What a knob and a fader do for an instrument: tapers, marks, the readout, resets and gestures. */
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { commands, page, userEvent } from 'vitest/browser';
import {
  click,
  entriesOf,
  frames,
  partOf,
  place,
  pointIn,
  record,
  recordWarnings,
} from '../../support/workbench.ts';

const gestureEvents = ['dt-gesture-start', 'input', 'change', 'dt-gesture-end'];
const hertz = 'taper="log" min="20" max="20000" unit="Hz" label="Cutoff"';

describe.each(['dt-knob', 'dt-fader'] as const)('%s', (tag) => {
  async function placeSlider(attributes = '') {
    const { one } = await place(
      `<form style="margin: 60px"><${tag} name="it" ${attributes}></${tag}><button>Send</button></form>`,
    );
    const slider = one(tag);
    const events = record(slider, ...gestureEvents);
    const { x, y } = pointIn(partOf(slider, 'cap'));
    // So many hundredths of the travel to the right of where the cap began.
    const along = (percent: number) => ({ x: x + percent * (tag === 'dt-knob' ? 1.5 : 1.76), y });
    return { slider, form: one('form'), events, along };
  }

  test('a screen reader loses the words when `format` gives none, and when the unit goes', async () => {
    const { slider } = await placeSlider('unit="Hz" value="20"');
    const spoken = () => page.getByRole('slider').element().ariaValueText;
    slider.format = (value) => (value < 50 ? 'low' : '');
    await slider.updateComplete;
    expect(spoken()).toBe('low');
    slider.value = 80;
    expect(spoken()).toBeNull();
    slider.format = null;
    await slider.updateComplete;
    expect(spoken()).toBe('80 Hz');
    slider.unit = '';
    await slider.updateComplete;
    expect(spoken()).toBeNull();
  });

  test('on a taper, its value, the form and a screen reader keep to its own units', async () => {
    const { slider, form, events } = await placeSlider(hertz);
    slider.position = 2 / 3;
    const { ariaValueNow, ariaValueText } = page.getByRole('slider').element();
    expect([slider.value, entriesOf(form), ariaValueNow, ariaValueText, events]).toEqual([
      2000,
      ['it=2000'],
      '2000',
      '2000 Hz',
      [],
    ]);
    slider.focus();
    await userEvent.keyboard('{ArrowUp}');
    expect(slider.position).toBeCloseTo(2 / 3 + 0.01, 3);
    expect(events).toEqual(gestureEvents);
  });

  test('a new value is drawn at once, with no render', async () => {
    const { slider } = await placeSlider('readout origin="50" marks="0, 100"');
    const render = vi.spyOn(slider, 'render');
    const moving = partOf(slider, tag === 'dt-knob' ? 'pointer' : 'cap');
    const before = pointIn(moving).x;
    slider.value = 80;
    expect([pointIn(moving).x > before + 10, partOf(slider, 'readout').textContent]).toEqual([true, '80']);
    await frames();
    expect(render).not.toHaveBeenCalled();
  });

  test('under a live signal its readout and range input catch up', async () => {
    const { slider } = await placeSlider('readout');
    const input = page.getByRole('slider').element() as HTMLInputElement;
    const written = () => [input.value, partOf(slider, 'readout').innerText];
    for (let value = 1; value <= 20; value++) slider.value = value;
    expect(input.ariaValueNow).toBe('20');
    expect(written()).toEqual(['7', '7']);
    await expect.poll(written).toEqual(['20', '20']);
  });

  test('under a live signal it takes a layer, and gives it back at rest', async () => {
    const { slider } = await placeSlider('readout');
    await frames();
    const atRest = await commands.countLayers();
    const timer = setInterval(() => (slider.value = slider.value === 20 ? 21 : 20), 10);
    onTestFinished(() => clearInterval(timer));
    await expect.poll(commands.countLayers, { timeout: 10_000 }).toBe(atRest + 1);
    clearInterval(timer);
    await expect.poll(commands.countLayers, { timeout: 10_000 }).toBe(atRest);
  });

  test('a drag catches on the origin, and keys pass through', async () => {
    const { slider, along } = await placeSlider('origin="50" value="40"');
    await commands.mouse(along(0), 'down', along(5), along(11));
    expect(slider.value).toBe(50);
    await commands.mouse(along(20), 'up');
    expect(slider.value).toBe(60);
    slider.value = 49;
    await userEvent.keyboard('{ArrowUp}{ArrowUp}');
    expect(slider.value).toBe(51);
  });

  test('Shift makes a drag ten times finer, with no jump', async () => {
    const { slider, along } = await placeSlider('value="20"');
    await commands.mouse(along(0), 'down', along(20));
    await userEvent.keyboard('{Shift>}');
    await commands.mouse(along(50));
    expect(slider.value).toBe(43);
    await userEvent.keyboard('{/Shift}');
    await commands.mouse(along(60), 'up');
    expect(slider.value).toBe(53);
  });

  test('code cannot pull it from under a finger, but a listener for input can correct it', async () => {
    const { slider, along } = await placeSlider('value="20"');
    await commands.mouse(along(0), 'down', along(20));
    slider.value = 5;
    slider.position = 0;
    expect(slider.value).toBe(40);
    slider.addEventListener('input', () => (slider.value = Math.min(slider.value, 45)));
    await commands.mouse(along(40), 'up');
    expect(slider.value).toBe(45);
    slider.value = 5;
    expect(slider.value).toBe(5);
  });

  test.each<[string, (slider) => unknown]>([
    ['let go outside', () => commands.mouse('up')],
    ['disabled', (slider) => (slider.disabled = true)],
    ['removed', (slider) => slider.remove()],
    ['left in a window that loses the focus', () => window.dispatchEvent(new Event('blur'))],
  ])('a drag is one gesture when it is %s', async (_, interrupt) => {
    const { slider, events, along } = await placeSlider();
    await commands.mouse(along(0), 'down', along(90));
    await userEvent.keyboard('{ArrowDown}');
    await interrupt(slider);
    await frames();
    expect(events).toEqual(gestureEvents);
    await commands.mouse(along(10), 'up');
    expect(events).toEqual(gestureEvents);
  });

  test('a cancelled touch is one gesture too', async () => {
    const { events, along } = await placeSlider();
    await commands.touch('touchStart', [along(0)]);
    await commands.touch('touchMove', [along(30)]);
    await commands.touch('touchCancel', []);
    await expect.poll(() => events).toEqual(['dt-gesture-start', 'input', 'input', 'dt-gesture-end']);
  });

  test.each<[string, (cap: HTMLElement) => unknown]>([
    ['a double click', (cap) => userEvent.dblClick(cap)],
    ['Alt-click', (cap) => userEvent.click(cap, { modifiers: ['Alt'] })],
    ['Delete', () => userEvent.keyboard('{Delete}')],
    [
      'a double tap',
      // Made here, since a busy machine can put a second between two real taps.
      (cap) => {
        const { x: clientX, y: clientY } = pointIn(cap);
        const touch = { bubbles: true, composed: true, pointerType: 'touch', clientX, clientY };
        const taps = ['pointerdown', 'pointerup', 'pointerdown', 'pointerup'].map(
          (type) => new PointerEvent(type, touch),
        );
        for (const event of taps) cap.dispatchEvent(event);
      },
    ],
  ])('%s returns it to its reset-value, and does nothing without one', async (_, act) => {
    const { slider, events } = await placeSlider('value="80"');
    slider.focus();
    await act(partOf(slider, 'cap'));
    expect(slider.value).toBe(80);
    events.length = 0;
    slider.setAttribute('reset-value', '0');
    await act(partOf(slider, 'cap'));
    expect([slider.value, events.slice(-4)]).toEqual([0, gestureEvents]);
  });

  describe('its readout', () => {
    test('takes a typed value after a click, as one change, and does not submit', async () => {
      const { slider, form, events } = await placeSlider(`${hertz} readout value="440"`);
      const submissions = record(form, 'submit');
      expect(partOf(slider, 'readout').innerText).toBe('440 Hz');
      await click(partOf(slider, 'readout'));
      await expect.element(page.getByRole('textbox', { name: 'Cutoff' })).toHaveValue('440 Hz');
      await userEvent.keyboard('1,5k{Enter}');
      expect([partOf(slider, 'readout').innerText, events, submissions]).toEqual([
        '1500 Hz',
        gestureEvents,
        [],
      ]);
      expect(slider.shadowRoot!.activeElement).toBe(page.getByRole('slider').element());
    });

    test.each([
      ['-6 dB{Enter}', -6],
      ['99{Enter}', 6],
      ['-inf{Enter}', -70],
      ['2{Home}-1{Enter}', -12],
      ['3{Escape}', 0],
      ['3 apples{Enter}', 0],
    ])('opens on a figure: %s', async (typed, value) => {
      const { slider } = await placeSlider('min="-70" max="6" value="0" unit="dB" marks="-70:−INF" readout');
      slider.focus();
      await userEvent.keyboard(typed);
      expect([slider.value, page.getByRole('textbox').query()]).toEqual([value, null]);
    });

    test('keeps what was typed when the visitor tabs on', async () => {
      const { slider, form } = await placeSlider('readout');
      slider.focus();
      await userEvent.keyboard('12{Tab}');
      expect([slider.value, document.activeElement]).toEqual([12, form.querySelector('button')]);
    });

    test('drops what was typed when it is disabled, and prints its value again', async () => {
      const { slider, events } = await placeSlider('readout');
      slider.focus();
      await userEvent.keyboard('12');
      slider.disabled = true;
      await frames();
      expect([partOf(slider, 'readout').innerText, page.getByRole('textbox').query(), events]).toEqual([
        '50',
        null,
        [],
      ]);
    });

    test('is replaced both ways by format and parse', async () => {
      const { slider } = await placeSlider('readout');
      slider.format = (value) => `${value}R`;
      slider.parse = (text) => (text === '1st' ? 10 : null);
      slider.focus();
      await userEvent.keyboard('1st{Enter}20{Enter}');
      expect([partOf(slider, 'readout').innerText, page.getByRole('slider').element().ariaValueText]).toEqual(
        ['10R', '10R'],
      );
    });
  });

  test('marks thin out rather than collide, and come back when there is room', async () => {
    const values = Array.from({ length: 21 }, (_, at) => 1000 + 100 * at);
    const { slider } = await placeSlider(`min="1000" max="3000" origin="1700" marks="${values.join()}"`);
    const shown = () =>
      [...slider.shadowRoot!.querySelectorAll('[part=mark]')].filter((mark) => mark.checkVisibility());
    expect(shown().map(({ textContent }) => textContent)).toEqual(
      expect.arrayContaining(['1000', '1700', '3000']),
    );
    const boxes = shown().map((mark) => mark.getBoundingClientRect());
    const overlap = (one: DOMRect, other: DOMRect) =>
      one !== other && one.left < other.right && other.left < one.right && Math.abs(one.top - other.top) < 11;
    expect([boxes.length < 21, boxes.some((one) => boxes.some((other) => overlap(one, other)))]).toEqual([
      true,
      false,
    ]);
    slider.style.width = '800px';
    await expect.poll(() => shown().length).toBe(21);
  });

  test.each([
    ['taper', 'log'],
    ['middle', '100'],
    ['middle', 'half'],
    ['origin', '500'],
    ['reset-value', 'zero'],
    ['marks', '0, loud'],
  ])('%s="%s" warns once, and leaves it linear', async (name, given) => {
    const warnings = recordWarnings();
    const { slider } = await placeSlider(`${name}="${given}" value="25"`);
    expect([slider.position, warnings]).toEqual([
      0.25,
      [expect.stringContaining(`cannot use ${name}="${given}"`)],
    ]);
  });
});

test('long labels wrap within their own control, and grow with the visitor’s font size', async () => {
  const { all } = await place(
    `<div style="display: flex">${'<dt-knob label="Ausgangslautstärke"></dt-knob>'.repeat(2)}</div>`,
  );
  const label = partOf(all('dt-knob')[0]!, 'label');
  const size = () => parseFloat(getComputedStyle(label).fontSize);
  const first = size();
  await place('<style>:root { font-size: 24px }</style>');
  expect(size()).toBeGreaterThan(first * 1.4);
  expect(label.scrollWidth).toBeLessThanOrEqual(all('dt-knob')[0]!.offsetWidth);
});
