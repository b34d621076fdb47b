import { kitMarkup } from '../bench.ts';
import { interleave, type Trial } from '../cost.ts';
import { nexusPeer, openPeer } from '../peers.ts';
import { atMost, times, total, type Line, type Row } from '../report.ts';
import type { Tab } from '../tab.ts';

const count = 64;
const frameCount = 60;
const layout = 'display: flex; flex-wrap: wrap; align-items: start; gap: 8px';
const logScale = 'taper="log" min="1" unit="Hz" readout marks="1, 2, 5, 10, 20, 50, 100"';

interface Subject {
  name: string;
  markup: string;
  /** The subject that it may cost no more than. */
  rival?: string;
  onPanel?: boolean;
}

const dial = 'NexusUI dial';
const slider = 'NexusUI slider';
const [spacedAsFaders, spacedAsNeedles] = [`${slider}, spaced as faders`, `${slider}, spaced as needles`];
const nexus = (kind: string, style = '') => `<nexus-widget kind="${kind}" style="${style}"></nexus-widget>`;

/**
 * With no GPU, a frame costs by the area over which things move. Its slider is a fifth the size of a fader or a
 * meter, so it is also timed, unchanged, in the room that they take. Their ratio to it as it comes is shown too.
 */
const subjects: Subject[] = [
  { name: 'Native range', markup: '<input type="range">' },
  { name: dial, markup: nexus('Dial') },
  { name: 'Knob', markup: '<dt-knob label="Gain"></dt-knob>', rival: dial },
  { name: slider, markup: nexus('Slider') },
  { name: 'Bar', markup: '<dt-bar></dt-bar>', rival: slider },
  { name: spacedAsFaders, markup: nexus('Slider', 'width: 200px; height: 67px') },
  { name: 'Fader', markup: '<dt-fader label="Level"></dt-fader>', rival: spacedAsFaders },
  { name: spacedAsNeedles, markup: nexus('Slider', 'width: 140px; height: 80px') },
  {
    name: 'Needle',
    markup: '<dt-meter min="0" max="100" style="width: 140px"></dt-meter>',
    rival: spacedAsNeedles,
  },
  { name: 'Knob, marks and readout, on a panel', markup: `<dt-knob ${logScale}></dt-knob>`, onPanel: true },
];

/** Every control swings through most of its range once in the trial, each a little behind the last. */
async function swing(frames: number) {
  const controls = [...document.querySelector('main > *')!.children] as HTMLInputElement[];
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    controls.forEach((control, at) => {
      Reflect.set(control, 'value', Math.round(50 + 48 * Math.sin((2 * Math.PI * frame) / frames + at / 5)));
    });
  }
}

function moveControls(tab: Tab, { markup, onPanel }: Subject): Trial {
  const holder = onPanel ? 'dt-panel' : 'div';
  return async () => {
    await tab.show(`<${holder} style="${layout}">${markup.repeat(count)}</${holder}>`);
    const unseen = await tab.page.evaluate(
      () => document.querySelector('main > * > :last-child')!.getBoundingClientRect().bottom > innerHeight,
    );
    if (unseen) throw new Error(`Some of ${markup} are out of view, where they cost nothing.`);
    await tab.page.evaluate(swing, 10);
    await tab.painted();
    const cost = await tab.measure(async () => {
      await tab.page.evaluate(swing, frameCount);
      await tab.painted();
    }, frameCount);
    await tab.show('');
    return cost;
  };
}

export const controls: Row = {
  title: `${count} controls that move in every frame, for each frame, against NexusUI on all threads`,
  async measure(bench) {
    const screen = { width: 1440, height: 1080, ratio: 1 };
    const [ours, theirs] = [await bench.open(kitMarkup, screen), await openPeer(bench, nexusPeer, screen)];
    const trials = subjects.map((subject) =>
      moveControls(subject.markup.includes('nexus') ? theirs : ours, subject),
    );
    const costs = await interleave(bench.rounds, trials);
    const totalOf = (name: string) => total(costs[subjects.findIndex((subject) => subject.name === name)]!);
    return subjects.map(({ name, rival }, at): Line => {
      const figures = { ...costs[at]!, 'all threads': totalOf(name) };
      if (!rival) return { name, figures };
      const unspaced = rival.includes('spaced') && { unspaced: times(totalOf(name) / totalOf(slider)) };
      const ratio = totalOf(name) / totalOf(rival);
      return {
        name,
        figures: { ...figures, ratio: times(ratio), ...unspaced },
        target: atMost(ratio, 1, `x the ${rival}`),
      };
    });
  },
};
