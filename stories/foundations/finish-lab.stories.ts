import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { expect, fireEvent, userEvent, waitFor, within } from 'storybook/test';
import { masthead, page } from '../manual/layout.ts';
import { lookOf } from '../stage/looks.ts';
import './finish-lab/lab.ts';

const title = 'Foundations/Finish Lab';
const lede =
  'Pick your colour, or drop in your design tokens, and get a whole finish that passes the contrast gate.';

export default {
  title: 'Foundations/Finish Lab',
  tags: ['!dev', 'all-finishes'],
  parameters: { isPage: true, controls: { disable: true } },
  render(_, { globals }) {
    const { volume, motion = 'auto' } = lookOf(globals);
    return page(
      masthead({ title, lede, mark: 'detent finish' }),
      html`<manual-finish-lab data-volume=${volume} data-motion=${motion}></manual-finish-lab>`,
    );
  },
} satisfies Meta;

export const FinishLab: StoryObj = {
  async play({ canvasElement }) {
    await waitFor(() => expect(within(canvasElement).getByText('Download CSS')).toBeEnabled());
  },
};

/** Drives the Lab as a visitor would. */
export const FromAFile: StoryObj = {
  async play({ canvasElement }) {
    const lab = within(canvasElement);
    const caseColors = (): string[] =>
      [...canvasElement.querySelectorAll('dt-tamp, .lab-parts')].map((element) =>
        getComputedStyle(element).getPropertyValue('--dt-color-case-top'),
      );
    const drop = (text: string): void => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'brand.json'));
      lab.getByLabelText('Token file').dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer }));
    };

    await userEvent.click(await lab.findByLabelText('Paper'));
    await fireEvent.input(lab.getByLabelText('Colour'), { target: { value: 'GOLD' } });
    await waitFor(() => expect(caseColors()).toEqual(['#ffd700', '#ffd700']));

    drop('{ "brand": ');
    await lab.findByText(/brand\.json: it is not valid JSON/);
    await expect(lab.getByText('Download CSS')).toBeDisabled();
    await expect(caseColors()).toEqual(['#ffd700', '#ffd700']);

    drop(JSON.stringify({ brand: { $value: '#9d0054' }, '<b>primary': { $value: '#0a3055' } }));
    await userEvent.click(await lab.findByText('<b>primary'));
    await waitFor(() => expect(caseColors()).toEqual(['#0a3055', '#0a3055']));
    await lab.findByText(
      /finish brand\.json --name acme --out finishes --token "<b>primary" --material paper/,
    );
    await expect(lab.getByText('Download CSS')).toBeEnabled();
  },
};
