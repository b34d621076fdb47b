/** How far players get on Rim's tour, and where they die. The figures are the same on every machine. */
import { createPilot, tourPreset } from '../../../originals/rim/engine/index.ts';
import {
  latePlayer,
  playOut,
  stillPlayer,
  type Outing,
} from '../../../originals/rim/engine/testing/players.ts';
import { median } from '../cost.ts';
import { atLeast, atMost, show, type Line, type Row } from '../report.ts';
import { freshSeeds } from '../seeds.ts';

const { levels, kinds, powerUps } = tourPreset();
const bandLevels = 4;
const triesALevel = 50;

const seeds = (count: number) => freshSeeds(count, 2);
const reached = ({ state }: Outing) => (state.loops > 0 ? levels.length + 1 : state.level);

function tally(values: (string | number)[]): string {
  const counts: Record<string, number> = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return Object.entries(counts)
    .map(([value, count]) => `${value}: ${count}`)
    .join(', ');
}

function pilot(): Line[] {
  const runs = seeds(20).map((seed) => playOut(tourPreset({ seed }), createPilot()));
  const through = runs.filter(({ state }) => state.loops > 0).length;
  const sights = 8 + powerUps!.order.length;
  const sawAll = runs.filter(({ events }) => {
    const seen = events.flatMap((event) => {
      if (event.on > 12) return [];
      if (event.type === 'enemy-released') return kinds[event.kind]!.behaviour;
      return event.type === 'power' ? event.power : [];
    });
    return new Set(seen).size === sights;
  }).length;
  return [
    {
      name: 'The pilot',
      figures: { result: `gets through on ${through} of 20 seeds` },
      target: atLeast(through, 19),
    },
    {
      name: 'The pilot, by level 12',
      figures: { result: `meets every behaviour and power on ${sawAll} of 20 seeds` },
      target: atLeast(sawAll, 19),
    },
  ];
}

function still(usesAll: boolean): Line {
  const ends = [0, 1, 3, 6, 10, 15, 30].flatMap((every) =>
    seeds(20).map((seed) => reached(playOut(tourPreset({ seed }), stillPlayer(every, usesAll), 5))),
  );
  return {
    name: usesAll ? 'Never steers, but zaps and jumps' : 'Never steers, at seven rates of fire',
    figures: { result: `out on level ${tally(ends)}` },
    target: atMost(Math.max(...ends), 4),
  };
}

function lateRuns(): Line[] {
  return (['easy', 'medium', 'hard'] as const).map((difficulty) => {
    const ends = seeds(60).map((seed) => reached(playOut(tourPreset({ seed, difficulty }), latePlayer())));
    const outs = ends.filter((level) => level <= levels.length);
    const worst = Math.max(...outs.map((level) => outs.filter((other) => other === level).length));
    return {
      name: `Sees 250 ms late, ${difficulty}`,
      figures: {
        result: `median level ${median(ends)}; ${ends.length - outs.length} get through; out on ${tally(outs)}`,
      },
      target: { text: 'no level ends over a quarter of the runs', holds: worst <= ends.length / 4 },
    };
  });
}

/** Each level is played by itself with lives to spare, so that the last are measured as well as the first. */
function lateBands(): Line[] {
  let before = 0;
  return Array.from({ length: levels.length / bandLevels }, (_, band) => {
    const first = band * bandLevels + 1;
    const causes = seeds(triesALevel * bandLevels).flatMap((seed) => {
      const level = first + (seed % bandLevels);
      const { events } = playOut(tourPreset({ seed, lives: 99 }), latePlayer(), level, level);
      return events.flatMap((event) => (event.type === 'player-died' ? event.cause : []));
    });
    const lost = causes.length / (triesALevel * bandLevels);
    const rise = lost - before;
    before = lost;
    return {
      name: `Sees 250 ms late, levels ${first} to ${first + bandLevels - 1}`,
      figures: { result: `loses ${show(lost)} lives a level (${tally(causes)})` },
      target:
        band > 0
          ? { text: '0.2 to 1.5 more than the band before', holds: rise >= 0.2 && rise <= 1.5 }
          : undefined,
    };
  });
}

export const rimTour: Row = {
  title: "how far players get on Rim's tour",
  measure: async ({ games }) =>
    games.includes('rim') ? [...pilot(), still(false), still(true), ...lateRuns(), ...lateBands()] : [],
};
