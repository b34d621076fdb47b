/** How far down Tamp's campaign a player gets who sees 250 ms late, and what kills them. */
import type * as Tamp from '../../../originals/tamp/engine/index.ts';
import { median } from '../cost.ts';
import { atMost, type Line, type Row } from '../report.ts';
import { engineOf } from '../scenarios.ts';
import { createLatePlayer } from '../tamp-player.ts';

const runs = 40;
const lastLevel = 15;

interface Visit {
  level: number;
  seam: string;
  seconds: number;
  /** Finds that have gone into the kit, out of 12. */
  kit: number;
  losses: string[];
  isLast: boolean;
}

function playCampaign(engine: typeof Tamp, seed: number): Visit[] {
  const [game, player] = [engine.createTamp({ seed, campaign: true }), createLatePlayer(engine)];
  const visits: Visit[] = [];
  while (game.state.phase !== 'over' && game.state.phase !== 'ending') {
    const { level, seam, kit } = game.state;
    const finds = kit.reach + kit.charges + kit.speed - 4;
    const visit = (visits[level - 1] ??= {
      level,
      seam: seam!.name,
      seconds: 0,
      kit: finds,
      losses: [],
      isLast: false,
    });
    game.step(player(game));
    visit.seconds += game.stepSeconds;
    for (const event of game.drain()) {
      if (event.type === 'lost') visit.losses.push(event.cause);
      if (event.type === 'over') visit.isLast = true;
    }
  }
  return visits;
}

export function measureCampaign(engine: typeof Tamp): Line[] {
  const visits = Array.from({ length: runs }, (_, index) => playCampaign(engine, index + 1)).flat();
  const lossRate = (some: Visit[]): number => some.flatMap(({ losses }) => losses).length / some.length;
  const levels = Array.from({ length: lastLevel }, (_, index): Line => {
    const here = visits.filter(({ level }) => level === index + 1);
    const losses = here.flatMap((visit) => visit.losses);
    const ended = here.filter(({ isLast }) => isLast).length;
    const byCause = ['caught', 'blast', 'cart', 'time'].map((cause) => [
      cause,
      losses.filter((each) => each === cause).length,
    ]);
    const figures = {
      reached: here.length,
      'ended here': ended,
      ...Object.fromEntries(byCause),
      seconds: Math.round(median(here.map(({ seconds }) => seconds))),
      'kit of 12': median(here.map(({ kit }) => kit)),
    };
    return {
      name: `level ${index + 1}`,
      figures,
      target: atMost((100 * ended) / here.length, 25, '% of runs end'),
    };
  });
  const seams = [...Map.groupBy(visits, ({ seam }) => seam)].map(([seam, here], index, all): Line => {
    const above = all[index - 1];
    const target = above && { text: `more than ${above[0]}`, holds: lossRate(here) > lossRate(above[1]) };
    return { name: seam, figures: { 'lives a level': lossRate(here) }, target };
  });
  return [...levels, ...seams];
}

export const tampCampaign: Row = {
  title: `Tamp's campaign, played ${runs} times by a player who sees 250 ms late`,
  measure: async (bench) =>
    bench.games.includes('tamp') ? measureCampaign(await engineOf<typeof Tamp>(bench, 'tamp')) : [],
};
