import { describe, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { click, entriesOf, frames, place, record } from '../../support/workbench.ts';

const range = { attributes: 'value="30"', role: 'slider', key: '{ArrowUp}', set: { value: 80 } } as const;
const rangeData = { first: ['field=30'], operated: ['field=31'], assigned: ['field=80'] };
const toggleData = { first: ['field=yes'], operated: [], assigned: [] };
const controls = [
  { tag: 'dt-knob', ...range, ...rangeData },
  { tag: 'dt-fader', ...range, ...rangeData },
  {
    tag: 'dt-switch',
    attributes: 'checked value="yes"',
    role: 'switch',
    key: ' ',
    set: { checked: false },
    ...toggleData,
  },
  {
    tag: 'dt-key',
    attributes: 'latching pressed value="yes"',
    role: 'button',
    key: ' ',
    set: { pressed: false },
    ...toggleData,
  },
  {
    tag: 'dt-selector',
    attributes: 'value="FM"',
    options: '<option>AM</option><option>FM</option><option>LW</option>',
    role: 'radiogroup',
    key: '{ArrowRight}',
    set: { value: 'AM' },
    first: ['field=FM'],
    operated: ['field=LW'],
    assigned: ['field=AM'],
  },
  {
    tag: 'dt-pad',
    attributes: 'x="30"',
    role: 'group',
    key: '{ArrowUp}',
    set: { x: 80 },
    first: ['field.x=30', 'field.y=50'],
    operated: ['field.x=30', 'field.y=51'],
    assigned: ['field.x=80', 'field.y=50'],
  },
] as const;

describe.each(controls)(
  '$tag in a form',
  ({ tag, attributes, options = '', role, key, set, first, operated, assigned }) => {
    const markup = (extra = '') => `<${tag} name="field" ${attributes} ${extra}>${options}</${tag}>`;
    const inForm = async (content = markup()) => {
      const { root, one } = await place(`<form><fieldset>${content}</fieldset></form>`);
      return { root, one, form: one('form'), fieldset: one('fieldset'), control: one(tag) };
    };

    test('gives its name and value, and follows a change of name at once', async () => {
      const { form, control } = await inForm();
      expect(entriesOf(form)).toEqual(first);
      expect(control.form).toBe(form);
      control.name = 'other';
      expect(entriesOf(form)).toEqual(first.map((entry) => entry.replace('field', 'other')));
    });

    test('belongs to a form that it names, before it has rendered', async () => {
      const { root, one } = await place('<form id="far"></form>');
      root.insertAdjacentHTML('beforeend', markup('form="far"'));
      expect(entriesOf(one('form'))).toEqual(first);
    });

    test('fires input and then change, with the form already up to date', async () => {
      const { form, control } = await inForm();
      const events = record(form, 'input', 'change');
      const seen: string[][] = [];
      form.addEventListener('input', () => seen.push(entriesOf(form)));
      control.focus();
      await userEvent.keyboard(key);
      expect(events).toEqual(['input', 'change']);
      expect(seen).toEqual([operated]);
    });

    test('is silent when set from code, and resets to its attribute', async () => {
      const { form, control } = await inForm();
      const events = record(form, 'input', 'change');
      Object.assign(control, set);
      expect(entriesOf(form)).toEqual(assigned);
      await frames();
      form.reset();
      expect(entriesOf(form)).toEqual(first);
      await frames();
      expect(events).toEqual([]);
    });

    test.each([
      ['for', `<label for="it">Treble</label>${markup('id="it"')}`],
      ['wrapping', `<label><b>Treble</b>${markup()}</label>`],
    ])('takes its name and the focus from a label (%s)', async (_, content) => {
      const { root, one, control } = await inForm(content);
      await expect.element(page.getByRole(role, { name: 'Treble' })).toBeInTheDocument();
      await click(root.querySelector('b') ?? one('label'));
      expect(document.activeElement).toBe(control);
      expect(entriesOf(one('form'))).toEqual(['switch', 'button'].includes(role) ? operated : first);
    });

    test.each(['label="Treble"', 'aria-label="Treble"', 'aria-labelledby="title"'])(
      'is named by %s',
      async (naming) => {
        await inForm(`<p id="title">Treble</p>${markup(naming)}`);
        await expect.element(page.getByRole(role, { name: 'Treble' })).toBeInTheDocument();
      },
    );

    test('is disabled by a fieldset, and comes back with it', async () => {
      const { form, fieldset, control } = await inForm();
      const events = record(form, 'input', 'click', 'dt-press');
      fieldset.disabled = true;
      expect(entriesOf(form)).toEqual([]);
      await frames();
      await click(control);
      control.click();
      control.focus();
      expect(document.activeElement).not.toBe(control);
      expect([control.disabled, events]).toEqual([false, []]);

      fieldset.disabled = false;
      expect(entriesOf(form)).toEqual(first);
      await frames();
      control.focus();
      await userEvent.keyboard(key);
      expect(entriesOf(form)).toEqual(operated);
    });

    test('keeps its own disabled state through a fieldset, and drops it at once', async () => {
      const { form, fieldset, control } = await inForm(markup('disabled'));
      fieldset.disabled = true;
      fieldset.disabled = false;
      expect(entriesOf(form)).toEqual([]);
      control.disabled = false;
      expect(entriesOf(form)).toEqual(first);
      Object.assign(control, { disabled: '' });
      expect(entriesOf(form)).toEqual([]);
    });

    test('is one tab stop, or none with tabindex="-1"', async () => {
      const { one } = await inForm(`<input>${markup()}${markup('tabindex="-1"')}<input>`);
      one('input').focus();
      await userEvent.tab();
      expect(document.activeElement).toBe(one(tag));
      await userEvent.tab();
      expect(document.activeElement).toBe(one('input', 1));
    });
  },
);

describe.each(['dt-switch', 'dt-knob', 'dt-fader'] as const)('%s validity', (tag) => {
  test('required is unmet only by a switch that is off, and a custom error holds until cleared', async () => {
    const { one } = await place(`<form><${tag} required></${tag}></form>`);
    const [form, field] = [one('form'), one(tag)];
    expect(field.validity.valueMissing).toBe(tag === 'dt-switch');
    expect(form.checkValidity()).toBe(tag !== 'dt-switch');
    Object.assign(field, { checked: true });
    expect(form.checkValidity()).toBe(true);
    field.setCustomValidity('Too loud');
    expect([form.reportValidity(), field.validationMessage]).toEqual([false, 'Too loud']);
    expect(document.activeElement).toBe(field);
    field.setCustomValidity('');
    expect(field.checkValidity()).toBe(true);
  });
});

describe.each([
  ['dt-switch', 'checked'],
  ['dt-key', 'pressed'],
] as const)('%s as a toggle', (tag, state) => {
  test('shows a click listener the new state, and goes back if the click is refused', async () => {
    const { root, one } = await place(`<${tag} latching>Loop</${tag}>`);
    const events = record(root, 'input', 'change');
    const seen: unknown[] = [];
    root.addEventListener('click', (event) => {
      seen.push(Reflect.get(one(tag), state));
      event.preventDefault();
    });
    await click(one(tag));
    expect([seen, Reflect.get(one(tag), state), events]).toEqual([[true], false, []]);
  });

  test.each(['stopPropagation', 'stopImmediatePropagation'] as const)(
    'still reports after %s',
    async (stop) => {
      const { root, one } = await place(`<${tag} latching>Loop</${tag}>`);
      const events = record(root, 'input', 'change');
      one(tag).addEventListener('click', (event) => event[stop]());
      one(tag).click();
      await expect.poll(() => events).toEqual(['input', 'change']);
    },
  );
});

test('defaults set as properties are the first values, and what a reset returns to', async () => {
  const { one } = await place(
    '<form><dt-knob name="gain"></dt-knob><dt-switch name="loop"></dt-switch></form>',
  );
  one('dt-knob').defaultValue = 20;
  one('dt-switch').defaultChecked = true;
  expect(entriesOf(one('form'))).toEqual(['gain=20', 'loop=on']);
  one('dt-knob').value = 90;
  one('dt-switch').checked = false;
  one('form').reset();
  expect(entriesOf(one('form'))).toEqual(['gain=20', 'loop=on']);
});
