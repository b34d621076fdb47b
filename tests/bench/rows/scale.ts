import { kitMarkup } from '../bench.ts';
import { interleave, type Trial } from '../cost.ts';
import { openGame, playClip } from '../player.ts';
import { record } from '../recording.ts';
import { atMost, times, total, type Line, type Row } from '../report.ts';
import { rimOnLanes } from '../scenarios.ts';
import { runEngine } from './engines.ts';
import { createKeys } from './keys.ts';
import { redrawMatrix } from './matrix.ts';

/** Ten, and a fifth more for caches that no longer fit. Work that grew with the square would give 100. */
const aboutTen = 12;

export const scale: Row = {
  title: 'ten times the work',
  async measure(bench) {
    const lines: Line[] = [];
    const compare = async (name: string, trials: [Trial, Trial]) => {
      const [small, large] = await interleave(Math.min(bench.rounds, 3), trials);
      const ratio = total(large) / total(small);
      const figures = { small: total(small), large: total(large), ratio: times(ratio) };
      lines.push({ name, figures, target: atMost(ratio, aboutTen, 'x') });
      await bench.closeTabs();
    };

    await compare('1,000 to 10,000 keys', [
      createKeys(await bench.open(kitMarkup), 'dt-key', 1000),
      createKeys(await bench.open(kitMarkup), 'dt-key', 10_000),
    ]);
    await compare('224 to 2,240 dots', [
      await redrawMatrix(bench, 16, 14),
      await redrawMatrix(bench, 56, 40),
    ]);

    const [few, many] = [record(await rimOnLanes(bench, 25)), record(await rimOnLanes(bench, 250))];
    await compare('25 to 250 lanes, a second of the engine', [runEngine(few), runEngine(many)]);
    await compare('25 to 250 lanes, a frame', [
      playClip(await openGame(bench, 'rim', few.options), few.busiest),
      playClip(await openGame(bench, 'rim', many.options), many.busiest),
    ]);
    return lines;
  },
};
