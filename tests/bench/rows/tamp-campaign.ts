/** How far down Tamp's campaign a player gets who sees 250 ms late, and what kills them. */
import type * as Tamp from '../../../originals/tamp/engine/index.ts';
import { median } from '../cost.ts';
import { atMost, type Line, type Row } from '../report.ts';
import { engineOf } from '../scenarios.ts';
import { freshSeeds } from '../seeds.ts';
import { createLatePlayer } from '../tamp-player.ts';

const runs = 40;
const helmets = 3;
const causes = ['caught', 'blast', 'cart', 'time'];

interface Visit {
  level: number;
  seam: string;
  /** Whether the run's own helmets lasted to the start of it, and to the end. */
  isReached: boolean;
  isCleared: boolean;
  seconds: number;
  /** Finds that have gone into the kit, out of 12. */
  kit: number;
  losses: string[];
}

/**
 * A run that is out of helmets plays on with new ones, so that the last level is measured as often as the first.
 * A level that takes three is given up.
 */
function playCampaign(engine: typeof Tamp, seed: number): Visit[] {
  const [game, player] = [engine.createTamp({ seed, campaign: true }), createLatePlayer(engine)];
  const visits: Visit[] = [];
  let isAlive = true;
  while (game.state.phase !== 'ending') {
    const { level, seam, kit } = game.state;
    const finds = kit.reach + kit.charges + kit.speed - 4;
    const visit = (visits[level - 1] ??= {
      level,
      seam: seam!.name,
      isReached: isAlive,
      isCleared: false,
      seconds: 0,
      kit: finds,
      losses: [],
    });
    game.step(player(game));
    visit.seconds += game.stepSeconds;
    for (const event of game.drain()) {
      if (event.type === 'cleared') visit.isCleared = isAlive;
      if (event.type !== 'lost') continue;
      isAlive &&= event.lives > 0;
      const phase = visit.losses.push(event.cause) < helmets ? 'lost' : 'cleared';
      game.load({ ...game.state, phase, lives: event.lives || helmets });
    }
  }
  return visits;
}

function lossRate(visits: Visit[]): number {
  return visits.flatMap(({ losses }) => losses).length / visits.length;
}

function levelLine(visits: Visit[], above: Visit[] | undefined): Line {
  const losses = visits.flatMap((visit) => visit.losses);
  const figures = {
    'lives lost': lossRate(visits),
    ...Object.fromEntries(causes.map((cause) => [cause, losses.filter((each) => each === cause).length])),
    seconds: Math.round(median(visits.map(({ seconds }) => seconds))),
    'kit of 12': median(visits.map(({ kit }) => kit)),
  };
  const target = above && atMost(lossRate(visits) - lossRate(above), 0.5, ' lives more than the level above');
  return { name: `level ${visits[0]!.level}`, figures, target };
}

function endingLine(visits: Visit[]): Line {
  const reached = visits.filter(({ isReached }) => isReached).length;
  const ended = reached - visits.filter(({ isCleared }) => isCleared).length;
  return {
    name: `runs at level ${visits[0]!.level}`,
    figures: { reached, ended },
    target: atMost((100 * ended) / reached, 25, '% of them end'),
  };
}

function seamLine(visits: Visit[], above: Visit[] | undefined): Line {
  const target = above && {
    text: 'more lives than the seam above',
    holds: lossRate(visits) > lossRate(above),
  };
  return { name: visits[0]!.seam, figures: { 'lives lost': lossRate(visits) }, target };
}

export function measureCampaign(engine: typeof Tamp): Line[] {
  const visits = freshSeeds(runs).flatMap((seed) => playCampaign(engine, seed));
  const linesBy = (field: 'level' | 'seam', lineOf: typeof levelLine): Line[] =>
    [...Map.groupBy(visits, (visit) => visit[field]).values()].map((group, index, all) =>
      lineOf(group, all[index - 1]),
    );
  return [...linesBy('level', levelLine), ...linesBy('seam', seamLine), ...linesBy('level', endingLine)];
}

export const tampCampaign: Row = {
  title: `Tamp's campaign, played ${runs} times by a player who sees 250 ms late`,
  measure: async (bench) =>
    bench.games.includes('tamp') ? measureCampaign(await engineOf<typeof Tamp>(bench, 'tamp')) : [],
};
