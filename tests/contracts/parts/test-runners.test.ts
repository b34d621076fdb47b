/** A user's unit tests run in jsdom or happy-dom, which lay nothing out and have no form values. */
import vm from 'node:vm';
import { Window } from 'happy-dom';
import { JSDOM, VirtualConsole } from 'jsdom';
import { build } from 'rolldown';
import { describe, expect, onTestFinished, test } from 'vitest';
import { everySample, tags } from './samples.ts';

const { output } = await build({
  input: 'kit/index.ts',
  write: false,
  output: { format: 'iife', name: 'kit' },
});
const { code } = output[0];

const runners = {
  jsdom(errors) {
    const virtualConsole = new VirtualConsole().on('jsdomError', ({ message }) => errors.push(message));
    const { window } = new JSDOM('', { runScripts: 'outside-only', pretendToBeVisual: true, virtualConsole });
    window.eval(code);
    return window;
  },
  'happy-dom'(errors) {
    const window = new Window();
    window.addEventListener('error', ({ message }) => errors.push(message));
    vm.runInContext(code, window);
    return window;
  },
};

describe.each(Object.keys(runners))('in %s', (runner) => {
  async function place(markup) {
    const errors = [];
    const window = runners[runner](errors);
    onTestFinished(() => window.close());
    window.document.body.innerHTML = markup;
    const one = (selector) => window.document.querySelector(selector);
    await Promise.all([...window.document.querySelectorAll('*')].map((part) => part.updateComplete));
    return { window, one, errors };
  }

  test('every part renders, takes a click, and can be moved and removed', async () => {
    const { window, one, errors } = await place(everySample);
    for (const tag of tags) {
      const part = one(tag);
      expect(part.shadowRoot.querySelector(':not(style)'), tag).not.toBeNull();
      for (const type of ['pointerdown', 'pointerup', 'click']) {
        const target = part.shadowRoot.querySelector('[part]') ?? part;
        target.dispatchEvent(new window.PointerEvent(type, { bubbles: true, composed: true }));
      }
      window.document.body.append(part);
      await part.updateComplete;
      part.remove();
    }
    expect(errors).toEqual([]);
  });

  test('controls answer as their twins do', async () => {
    const answers = async (toggle, range, button) => {
      const { window, one, errors } = await place(`<form>${toggle}${range}${button}</form>`);
      const seen = [];
      for (const type of ['input', 'change', 'submit']) {
        one('form').addEventListener(type, (event) => {
          seen.push(type);
          event.preventDefault();
        });
      }
      seen.push(one('#toggle').checkValidity());
      one('#toggle').click();
      one('#range').value = 30;
      one('#button').disabled = true;
      one('#button').click();
      one('#button').disabled = false;
      one('#button').click();
      await new Promise((done) => window.setTimeout(done));
      return [
        seen,
        one('#toggle').checked,
        one('#toggle').validity.valid,
        Number(one('#range').value),
        errors,
      ];
    };
    expect(
      await answers(
        '<dt-switch id="toggle" required></dt-switch>',
        '<dt-fader id="range"></dt-fader>',
        '<dt-key id="button" type="submit"></dt-key>',
      ),
    ).toEqual(
      await answers(
        '<input type="checkbox" id="toggle" required>',
        '<input type="range" id="range">',
        '<button id="button" type="submit"></button>',
      ),
    );
  });
});
