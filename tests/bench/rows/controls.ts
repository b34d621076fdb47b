import { kitMarkup } from '../bench.ts';
import { costOf, interleave, type Trial } from '../cost.ts';
import { nexusPeer, openPeer } from '../peers.ts';
import { atMost, times, total, type Line, type Row } from '../report.ts';
import type { Tab } from '../tab.ts';

const count = 64;
const warmUpFrames = 20;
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
 * meter, so it is also timed, unchanged, in the room that they take. The target is the slider as it comes.
 */
const subjects: Subject[] = [
  { name: 'Native range', markup: '<input type="range">' },
  { name: dial, markup: nexus('Dial') },
  { name: 'Knob', markup: '<dt-knob label="Gain"></dt-knob>', rival: dial },
  { name: slider, markup: nexus('Slider') },
  { name: 'Bar', markup: '<dt-bar></dt-bar>', rival: slider },
  { name: spacedAsFaders, markup: nexus('Slider', 'width: 200px; height: 67px') },
  { name: 'Fader', markup: '<dt-fader label="Level"></dt-fader>', rival: slider },
  { name: spacedAsNeedles, markup: nexus('Slider', 'width: 140px; height: 80px') },
  {
    name: 'Needle',
    markup: '<dt-meter min="0" max="100" style="width: 140px"></dt-meter>',
    rival: slider,
  },
  { name: 'Knob, marks and readout, on a panel', markup: `<dt-knob ${logScale}></dt-knob>`, onPanel: true },
];

/** Until they are removed, every control swings through most of its range once a second, each behind the last. */
function startSwinging() {
  const controls = [...document.querySelector('main > *')!.children];
  const clock = Object.assign(window, { swings: 0 });
  const swing = () => {
    if (!controls[0]!.isConnected) return;
    const phase = (2 * Math.PI * clock.swings++) / 60;
    controls.forEach((control, at) =>
      Reflect.set(control, 'value', Math.round(50 + 48 * Math.sin(phase + at / 5))),
    );
    requestAnimationFrame(swing);
  };
  swing();
}

/** Waits so many frames, and says how many there have been in all. */
async function framesAfter(more: number) {
  for (let frame = 0; frame < more; frame++) await new Promise(requestAnimationFrame);
  return Reflect.get(window, 'swings') as number;
}

function moveControls(tab: Tab, { markup, onPanel }: Subject): Trial {
  const holder = onPanel ? 'dt-panel' : 'div';
  return async () => {
    await tab.show(`<${holder} style="${layout}">${markup.repeat(count)}</${holder}>`);
    const unseen = await tab.page.evaluate(
      () => document.querySelector('main > * > :last-child')!.getBoundingClientRect().bottom > innerHeight,
    );
    if (unseen) throw new Error(`Some of ${markup} are out of view, where they cost nothing.`);
    await tab.page.evaluate(startSwinging);
    const first = await tab.page.evaluate(framesAfter, warmUpFrames);
    const cost = await tab.measure(() => tab.page.evaluate(framesAfter, frameCount));
    const frames = (await tab.page.evaluate(framesAfter, 0)) - first;
    await tab.show('');
    return costOf((thread) => cost[thread] / frames);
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
      const ratio = totalOf(name) / totalOf(rival);
      return {
        name,
        figures: { ...figures, ratio: times(ratio) },
        target: atMost(ratio, 1, `x the ${rival}`),
      };
    });
  },
};
