/** Each control stands beside its native twin, has the same done to it, and must answer the same. */
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { entriesOf, place } from '../../support/workbench.ts';

const range = { type: 'range', state: 'value', values: [10, 70] } as const;
const checkbox = { type: 'checkbox', state: 'checked', values: [true, false] } as const;
const fields = [
  { tag: 'dt-knob', ...range },
  { tag: 'dt-fader', ...range },
  { tag: 'dt-switch', ...checkbox },
] as const;

describe.each([...fields, { tag: 'dt-key', ...checkbox, state: 'pressed' }] as const)(
  '$tag',
  ({ tag, type, state, values }) => {
    const markup = `<${tag} latching name="it"></${tag}>`;

    test('follows its attribute only until it is set or worked, and again after a reset', async () => {
      const { all } = await place('<form></form><form></form>');
      const action = fc.tuple(
        fc.constantFrom('attribute', 'property', 'click', 'reset'),
        fc.constantFrom<unknown>(...values),
      );
      const history = (
        form: HTMLFormElement,
        content: string,
        name: string,
        actions: [string, unknown][],
      ) => {
        form.innerHTML = content;
        const control = form.firstElementChild as HTMLElement;
        return actions.map(([kind, value]) => {
          if (kind === 'reset') form.reset();
          else if (kind === 'click') control.click();
          else if (kind === 'property') Reflect.set(control, name, value);
          else if (typeof value === 'boolean') control.toggleAttribute(name, value);
          else control.setAttribute(name, String(value));
          return entriesOf(form);
        });
      };
      const [ours, native] = all('form') as [HTMLFormElement, HTMLFormElement];
      await fc.assert(
        fc.property(fc.array(action, { maxLength: 8 }), (actions) => {
          expect(history(ours, markup, state, actions)).toEqual(
            history(
              native,
              `<input type="${type}" name="it">`,
              type === 'range' ? 'value' : 'checked',
              actions,
            ),
          );
        }),
        { seed: 3, numRuns: 60 },
      );
    });

    test('has what the visitor chose when they come back to the page', async () => {
      const { one } = await place(`<form>${markup}</form>`);
      const control = one(tag);
      control.setAttribute(state, '30');
      const first = entriesOf(one('form'));
      const saved = vi.spyOn(ElementInternals.prototype, 'setFormValue');
      Reflect.set(control, state, values[1]);
      const [chosen, memory] = [entriesOf(one('form')), saved.mock.lastCall![1] as string];
      saved.mockRestore();
      one('form').reset();
      expect(entriesOf(one('form'))).toEqual(first);
      control.formStateRestoreCallback(memory);
      expect(entriesOf(one('form'))).toEqual(chosen);
    });

    test('takes the focus as soon as it is added or enabled, and by autofocus in a dialog', async () => {
      const { root, one } = await place('');
      root.innerHTML = `<dialog><input><${tag} autofocus></${tag}></dialog>`;
      one('dialog').showModal();
      expect(document.activeElement).toBe(one(tag));
      one('input').focus();
      one(tag).disabled = true;
      await one(tag).updateComplete;
      one(tag).disabled = false;
      one(tag).focus();
      expect(document.activeElement).toBe(one(tag));
    });

    test.each(['directly', 'through a shadow root', 'through a slot', 'through a closed slot'])(
      'is the first focus of a dialog that holds it %s, and opens at once',
      async (way) => {
        const mode = ({ 'through a slot': 'open', 'through a closed slot': 'closed' } as const)[way];
        const { root } = await place(mode === 'closed' ? '<page-modal></page-modal>' : '<div></div>');
        const [holder, control] = [root.querySelector('div, page-modal'), document.createElement(tag)];
        const inner = mode ? holder.attachShadow({ mode }) : holder;
        inner.innerHTML = '<dialog><span></span><slot></slot><input></dialog>';
        const dialog = inner.querySelector('dialog');
        if (way === 'directly') dialog.prepend(control);
        else if (mode) holder.append(control);
        else dialog.firstChild.attachShadow({ mode: 'open', delegatesFocus: true }).append(control);
        dialog.showModal();
        expect(control.matches(':focus')).toBe(true);
      },
    );

    test('passes a new name and description on to a screen reader', async () => {
      const { one } = await place(`<p id="hint">Mind the neighbours</p>${markup}`);
      one(tag).setAttribute('aria-label', 'Pause');
      one(tag).setAttribute('aria-describedby', 'hint');
      await one(tag).updateComplete;
      const { ariaLabel, ariaDescribedByElements } = one(tag).shadowRoot!.getElementById('control')!;
      expect([ariaLabel, ariaDescribedByElements]).toEqual(['Pause', [one('p')]]);
    });
  },
);

describe.each(fields)('$tag', ({ tag, type, state, values }) => {
  test.each([
    ['a native button', '<button name="do" value="save"></button>', 1],
    ['a key', '<input name="append"><dt-key type="submit" name="do" value="save"></dt-key>', 1],
    ['a disabled button', '<button disabled></button>', 0],
    ['no button', '', 0],
  ])('Enter submits as from its twin, in a form with %s', async (_, rest, submissions) => {
    const { one } = await place(
      `<form><${tag} name="a"></${tag}><input type="${type}" name="b">${rest}</form>`,
    );
    const sent: string[][] = [];
    one('form').addEventListener('submit', (event) => {
      event.preventDefault();
      sent.push(entriesOf(one('form'), event.submitter));
    });
    const before = entriesOf(one('form'));
    for (const field of [one(tag), one('input')]) {
      field.focus();
      await userEvent.keyboard('{Enter}');
      expect(sent.splice(0)).toEqual(Array(submissions).fill([...before, 'do=save']));
    }
    expect(entriesOf(one('form'))).toEqual(before);
  });

  test('leaves a field in its label alone', async () => {
    const { one } = await place(`<form><${tag} name="it">Gain <input></${tag}></form>`);
    const before = entriesOf(one('form'));
    await userEvent.click(one('input'));
    await userEvent.keyboard('b{Home}a');
    expect([one('input').value, entriesOf(one('form'))]).toEqual(['ab', before]);
  });

  test('keeps a default that was assigned before it was defined', async () => {
    const { root, one } = await place('');
    // A template's elements are not upgraded until they join the page.
    const template = Object.assign(document.createElement('template'), {
      innerHTML: `<form><${tag} name="it"></${tag}></form>`,
    });
    const name = state === 'value' ? 'defaultValue' : 'defaultChecked';
    Reflect.set(template.content.querySelector(tag)!, name, values[0]);
    root.append(template.content);
    expect(entriesOf(one('form'))).toEqual([state === 'value' ? 'it=10' : 'it=on']);
  });
});

test.each(['dt-knob', 'dt-fader'] as const)('%s with step="any" moves as its twin does', async (tag) => {
  const attributes = 'step="any" min="0" max="1" value="0.123456"';
  const { one } = await place(`<${tag} ${attributes}></${tag}><input type="range" ${attributes}>`);
  const walk = async (field: HTMLElement & { value: unknown }) => {
    const values = [Number(field.value)];
    field.addEventListener('change', () => values.push(Number(field.value)));
    field.focus();
    await userEvent.keyboard('{ArrowUp}{PageUp}{End}{ArrowDown}{Home}{PageUp}{ArrowUp}{PageDown}');
    return values;
  };
  expect(await walk(one(tag))).toEqual(await walk(one('input')));
});
