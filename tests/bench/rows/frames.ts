import { interleave, type Trial } from '../cost.ts';
import { openGame, playClip } from '../player.ts';
import { atMost, type Row } from '../report.ts';
import { recordingOf } from '../scenarios.ts';
import { emptyFrames } from './matrix.ts';

export const frames: Row = {
  title: 'a frame of each game in its busiest second, at pixel ratio 2 with sound on',
  async measure(bench) {
    const trials: Trial[] = [];
    for (const id of bench.games) {
      const { options, busiest } = await recordingOf(bench, id);
      trials.push(playClip(await openGame(bench, id, options), busiest));
    }
    // The target is in milliseconds, so the empty frame shows how fast the machine was running.
    const [empty, ...costs] = await interleave(bench.rounds, [await emptyFrames(bench), ...trials]);
    return [
      { name: 'An empty frame', figures: { ...empty } },
      ...costs.map((cost, index) => ({
        name: bench.games[index]!,
        figures: { ...cost },
        target: atMost(cost.main, 4, ' ms'),
      })),
    ];
  },
};
