import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { expect, fireEvent, userEvent, waitFor, within } from 'storybook/test';
import { masthead, page } from '../manual/layout.ts';
import { lookOf } from '../stage/looks.ts';
import { initialSettings, keepInAddress, settingsFromAddress } from './finish-lab/address.ts';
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
  // So that the settings of this run are not those of the next.
  beforeEach: () => () => keepInAddress(initialSettings),
  async play({ canvasElement }) {
    const addressOf = (): string => (window.frameElement ? parent : window).location.search;
    const lab = within(canvasElement);
    const caseColors = (): string[] =>
      [...canvasElement.querySelectorAll('dt-tamp, .lab-parts')].map((element) =>
        getComputedStyle(element).getPropertyValue('--dt-color-case-top'),
      );
    const drop = (files: Record<string, string>): void => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
      lab.getByLabelText('Token file').dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer }));
    };

    await userEvent.click(await lab.findByLabelText('Paper'));
    await fireEvent.input(lab.getByLabelText('Colour'), { target: { value: '#FFD700' } });
    await waitFor(() => expect(caseColors()).toEqual(['#ffd700', '#ffd700']));

    await expect(addressOf()).toContain('lab-color=~23FFD700&lab-material=paper');
    await expect(settingsFromAddress()).toMatchObject({ color: '#FFD700', material: 'paper' });

    drop({ 'brand.json': '{ "brand": ' });
    await lab.findByText(/brand\.json: it is not valid JSON/);
    await expect(lab.getByText('Download CSS')).toBeDisabled();
    await expect(caseColors()).toEqual(['#ffd700', '#ffd700']);

    drop({ 'base.yaml': 'teal: { value: "#0a7d6b" }', 'roles.json': '{ "brand": { "value": "{teal}" } }' });
    await lab.findByText(/calls brand; the Token field picks another/);
    drop({ 'theme.css': ':root { --primary: #12345a }' });
    await lab.findByText('Uses primary, which is #12345a.');

    drop({
      'brand.json': JSON.stringify({ brand: { $value: '#9d0054' }, '<b>primary': { $value: '#0a3055' } }),
    });
    await userEvent.click(await lab.findByText('<b>primary'));
    await waitFor(() => expect(caseColors()).toEqual(['#0a3055', '#0a3055']));
    await lab.findByText(
      /finish brand\.json --name acme --out finishes --token "<b>primary" --material paper/,
    );
    await expect(lab.getByText('Download CSS')).toBeEnabled();
  },
};
