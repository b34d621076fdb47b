/** What libraries, focus traps and assistive tools ask of a control, asked of ours and of its native twin. */
import { describe, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { click, entriesOf, frames, partOf, place, record } from '../../support/workbench.ts';

const twins = [
  ['dt-key', '<button></button>'],
  ['dt-switch', '<input type="checkbox">'],
  ['dt-knob', '<input type="range">'],
  ['dt-fader', '<input type="range">'],
] as const;

async function placeBoth(tag, twin, attributes = '') {
  const { root } = await place(
    `<form><${tag} ${attributes}></${tag}></form><form>${twin.replace('>', ` ${attributes}>`)}</form>`,
  );
  return [...root.querySelectorAll('form > *')];
}

/** Runs the same steps on both, and expects the same answer. */
async function expectAlike([ours, native], steps) {
  expect(await steps(ours)).toEqual(await steps(native));
}

describe.each(twins)('%s', (tag, twin) => {
  const attributes = tag === 'dt-key' ? 'type="SUBMIT"' : '';

  test('says what it is, even after a framework assigns its type', async () => {
    await expectAlike(await placeBoth(tag, twin, attributes), (control) => {
      const { type } = control;
      Object.assign(control, { type });
      return [type, control.type, control.labels.length, control.name];
    });
  });

  test('has the validity members', async () => {
    await expectAlike(await placeBoth(tag, twin, attributes), (control) => {
      const invalid = record(control, 'invalid');
      const state = () => [
        control.willValidate,
        control.validationMessage,
        control.checkValidity(),
        control.form.checkValidity(),
      ];
      const seen = [state()];
      control.setCustomValidity('No');
      seen.push(state(), control.validity.customError);
      control.disabled = true;
      return [...seen, state(), invalid];
    });
  });

  test('shows a focus trap one tab stop, with no attribute', async () => {
    await expectAlike(await placeBoth(tag, twin), (control) => {
      const first = [control.tabIndex, control.hasAttribute('tabindex')];
      control.tabIndex = -1;
      return [first, control.tabIndex, control.getAttribute('tabindex')];
    });
  });
});

describe.each(['dt-knob', 'dt-fader'] as const)('%s', (tag) => {
  const twin = '<input type="range">';

  test.each([
    'min="3" max="14" step="3" value="6"',
    'min="5.3" max="12" step="0.5" value="6.7"',
    'min="0" max="7" step="2"',
    'min="2" max="-3"',
    'min="low" step="wide" value="loud"',
    'step="ANY"',
  ])('with [%s] steps from code as its twin does, in silence', async (attributes) => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    await expectAlike(await placeBoth(tag, twin, attributes), (control) => {
      const events = record(control, 'input', 'change');
      const after = (step) => {
        try {
          step();
          return control.valueAsNumber;
        } catch (error) {
          return error.name;
        }
      };
      const steps = [
        () => {},
        () => control.stepUp(),
        () => control.stepDown(2),
        () => control.stepUp(500),
        () => (control.valueAsNumber = 6),
      ];
      return [steps.map(after), events];
    });
    vi.restoreAllMocks();
  });

  test('is a real range input, which a test can fill', async () => {
    await expectAlike(
      await placeBoth(tag, twin, 'name="gain" min="-20" max="20" step="0.5"'),
      async (control) => {
        const events = record(control.form, 'input', 'change');
        await page.elementLocator(control.form).getByRole('slider').fill('-7.5');
        return [entriesOf(control.form), events];
      },
    );
  });

  test('follows a step of that input, as a touch screen reader makes', async () => {
    const { one } = await place(
      `<${tag} value="0" ${tag === 'dt-knob' ? 'detents="5"' : 'step="25"'}></${tag}>`,
    );
    const input = page.getByRole('slider').element() as HTMLInputElement;
    const values = ['stepUp', 'stepUp', 'stepDown'].map((step) => {
      input[step]();
      input.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
      return [one(tag).value, input.valueAsNumber];
    });
    expect(values).toEqual([25, 50, 25].map((value) => [value, value]));
  });

  test('still lets a page style its cap on hover and its face on focus', async () => {
    const face = tag === 'dt-knob' ? 'dial' : 'slider';
    const { one } = await place(
      `<style>::part(cap):hover { color: red } ::part(${face}):focus-visible { outline: 7px solid }</style><${tag}></${tag}>`,
    );
    await userEvent.hover(partOf(one(tag), 'cap'));
    await userEvent.keyboard('{Shift}');
    one(tag).focus();
    const focused = one(tag).shadowRoot!.activeElement!;
    expect(getComputedStyle(partOf(one(tag), 'cap')).color).toBe('rgb(255, 0, 0)');
    expect(getComputedStyle(focused).outlineWidth).toBe('7px');
    expect(focused.getBoundingClientRect()).toEqual(partOf(one(tag), face).getBoundingClientRect());
  });
});

describe.each([
  ['dt-switch', '<input type="checkbox">', '', 'checked'],
  ['dt-key', '<input type="checkbox">', 'latching', 'pressed'],
] as const)('%s as a checkbox', (tag, twin, attributes, state) => {
  const mouseClick = (bubbles) => new MouseEvent('click', { bubbles });
  test.each<[string, (control) => unknown]>([
    ['a plain event named click', (control) => control.dispatchEvent(new Event('click', { bubbles: true }))],
    ['a click that does not bubble', (control) => control.dispatchEvent(mouseClick(false))],
    ['a click on its text', (control) => control.appendChild(new Text('On')).dispatchEvent(mouseClick(true))],
    [
      'a click on its text that does not bubble',
      (control) => control.appendChild(new Text('On')).dispatchEvent(mouseClick(false)),
    ],
    [
      'a click on a button inside it',
      (control) =>
        control.appendChild(Object.assign(document.createElement('button'), { type: 'button' })).click(),
    ],
  ])('answers %s at once, as its twin does', async (_, act) => {
    await expectAlike(await placeBoth(tag, twin, attributes), (control) => {
      const events = record(control, 'input', 'change');
      act(control);
      return [control.checked ?? control[state], [...events]];
    });
  });
});

test('a switch keeps its value in its attribute, and is silent and no longer indeterminate when clicked off the page', async () => {
  await expectAlike(await placeBoth('dt-switch', '<input type="checkbox">'), (control) => {
    const seen = [control.value];
    Object.assign(control, { value: 'yes', required: true, indeterminate: true });
    const events = record(control, 'input', 'change');
    control.remove();
    control.click();
    return [
      seen,
      control.getAttribute('value'),
      control.hasAttribute('required'),
      control.checked,
      control.indeterminate,
      events,
    ];
  });
});

describe('a key', () => {
  async function expectAsButton(markup: (tag: string) => string, steps) {
    const answers = [];
    for (const tag of ['dt-key', 'button']) {
      const { root, one } = await place(markup(tag));
      root.addEventListener('submit', (event) => event.preventDefault());
      answers.push(await steps({ root, one, key: root.querySelector(tag) }));
      root.remove();
    }
    expect(answers[0]).toEqual(answers[1]);
    return answers[0];
  }

  test('shows a library its own attributes on the submitter, and its value in its own place', async () => {
    await expectAsButton(
      (tag) =>
        `<form><${tag} type="submit" id="go" class="danger" data-confirm="Sure?" formmethod="post" name="do" value="x">Go</${tag}><input name="last"></form>`,
      async ({ one, key }) => {
        let seen, lastFocused;
        one('form').addEventListener(
          'focusin',
          ({ target }) => (lastFocused = target.closest('button')?.value),
        );
        one('form').addEventListener('submit', ({ submitter, target }) => {
          const { id, className, dataset, formMethod } = submitter;
          seen = [id, className, dataset.confirm, formMethod, lastFocused, entriesOf(target, submitter)];
        });
        const outside = record(document, 'focusin', 'focusout');
        await click(key);
        return [seen, [...outside]];
      },
    );
  });

  test('is clicked by Enter in a field after its change and before the submit, once each', async () => {
    const events = await expectAsButton(
      (tag) => `<form><input><input><${tag} type="submit" id="go">Go</${tag}></form>`,
      async ({ root, one }) => {
        const seen = [];
        for (const type of ['change', 'click', 'submit']) {
          root.addEventListener(type, ({ target }) => seen.push(`${type} ${target.id}`.trim()), true);
        }
        one('input').focus();
        await userEvent.keyboard('a{Enter}');
        return [...seen, one('form').elements.length];
      },
    );
    expect(events).toEqual(['change', 'click go', 'submit', 3]);
  });

  test.each<[string, (key) => unknown]>([
    [
      'its own listener disables it',
      (key) => (key.addEventListener('click', () => (key.disabled = true)), key.click()),
    ],
    [
      'its own listener changes its type',
      (key) => (key.addEventListener('click', () => (key.type = 'button')), key.click()),
    ],
    ['a checkbox inside it is clicked', (key) => key.querySelector('input').click()],
    [
      'a click on its legend does not bubble',
      (key) => key.querySelector('b').dispatchEvent(new MouseEvent('click')),
    ],
    ['the click is a plain event', (key) => key.dispatchEvent(new Event('click', { bubbles: true }))],
  ])('does not submit if %s', async (_, act) => {
    const submissions = await expectAsButton(
      (tag) => `<form><${tag} type="submit"><b>Go</b><input type="checkbox"></${tag}></form>`,
      async ({ root, key }) => {
        const events = record(root, 'submit');
        act(key);
        await frames();
        return events;
      },
    );
    expect(submissions).toEqual([]);
  });

  test('is not validated unless it submits', async () => {
    await expectAsButton(
      (tag) => `<form><${tag} type="reset"></${tag}></form>`,
      ({ one, key }) => {
        key.setCustomValidity('No');
        return [key.willValidate, key.validationMessage, one('form').checkValidity()];
      },
    );
  });

  test('passes on what it opens, live', async () => {
    await expectAsButton(
      (tag) =>
        `<${tag} aria-expanded="false" aria-haspopup="menu" aria-controls="menu">Menu</${tag}><p id="menu">Cut</p>`,
      async ({ key }) => {
        const read = () => {
          const { ariaExpanded, ariaHasPopup, ariaControlsElements } = page.getByRole('button').element();
          return [ariaExpanded, ariaHasPopup, ariaControlsElements?.map(({ id }) => id)];
        };
        const first = read();
        key.ariaExpanded = 'true';
        for (const name of ['aria-haspopup', 'aria-controls']) key.removeAttribute(name);
        await frames();
        return [first, read()];
      },
    );
  });

  test('toggles a popover that came later, by mouse, by key and from code', async () => {
    const states = await expectAsButton(
      (tag) => `<${tag} type="button" popovertarget="tip">Tip</${tag}>`,
      async ({ root, one, key }) => {
        root.insertAdjacentHTML('beforeend', '<p popover id="tip">Hello</p>');
        const seen = [];
        for (const act of [
          () => click(key),
          () => click(key),
          () => userEvent.keyboard('{Enter}'),
          () => key.click(),
        ]) {
          await act();
          seen.push(one('p').matches(':popover-open'));
        }
        key.removeAttribute('popovertarget');
        await click(key);
        return [...seen, one('p').matches(':popover-open')];
      },
    );
    expect(states).toEqual([true, false, true, false, false]);
  });

  test('sends a command, unless the click is refused or it works a form', async () => {
    const commands = await expectAsButton(
      (tag) =>
        `<form><${tag} type="button" commandfor="help" command="--first">Help</${tag}></form><dialog id="help"></dialog>`,
      async ({ root, one, key }) => {
        const seen = [];
        one('dialog').addEventListener('command', ({ command, source }) =>
          seen.push([command, source === key]),
        );
        await click(key);
        root.addEventListener('click', (event) => event.preventDefault(), { once: true });
        await click(key);
        key.type = 'submit';
        await click(key);
        Object.assign(key, { type: 'button', command: 'show-modal' }).click();
        return [seen, one('dialog').open];
      },
    );
    expect(commands).toEqual([
      [
        ['--first', true],
        ['show-modal', true],
      ],
      true,
    ]);
  });
});

test('labels are found with one walk of the page, however many controls there are', async () => {
  const [labels, walks] = [
    vi.spyOn(ElementInternals.prototype, 'labels', 'get'),
    vi.spyOn(Document.prototype, 'querySelectorAll'),
  ];
  const rows = Array.from({ length: 40 }, (_, at) => {
    const [tag] = twins[at % twins.length]!;
    return `<label for="c${at}">Channel ${at}</label><${tag} id="c${at}"></${tag}>`;
  });
  const { all } = await place(rows.join(''));
  for (const knob of all('dt-knob')) knob.max = 10;
  await frames();
  const counts = [labels.mock.calls.length, walks.mock.calls.length];
  vi.restoreAllMocks();
  expect(counts).toEqual([0, 1]);
  await expect.element(page.getByRole('slider', { name: 'Channel 39' })).toBeInTheDocument();
});
