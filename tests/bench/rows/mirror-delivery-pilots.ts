/** Mirror Delivery's skills and its order of levels. The player is the normal pilot, which sees 250 ms late. */
import type * as MirrorDelivery from '../../../originals/mirror-delivery/engine/index.ts';
import type { Bench } from '../bench.ts';
import { atLeast, atMost, type Line, type Target } from '../report.ts';
import { engineOf } from '../scenarios.ts';
import { freshSeeds } from '../seeds.ts';

type Engine = typeof MirrorDelivery;
type State = MirrorDelivery.MirrorDeliveryState;
type Player = () => MirrorDelivery.MirrorDeliveryPilot;

const skills = ['easy', 'normal', 'hard'] as const;
const lateSteps = 15;
/** Neighbouring levels are about ten points apart, which takes this many games of each to see. */
const orderSeeds = 200;

const line = (name: string, result: string, target?: Target): Line => ({
  name: `mirror-delivery, ${name}`,
  figures: { result },
  target,
});
const winsOf = (role: string, games: State[]) =>
  Math.round((100 * games.filter(({ winner }) => winner === role).length) / games.length);

/** It fills up at its nest, hovers just out of reach over where Luke was going, and shoots three times a second. */
const lowCrow: Player = () => {
  const seen: { x: number; y: number; vx: number; isCarrying: boolean }[] = [];
  let isFeeding = true;
  return ({ state: { luke, crow, crates, map, steps } }) => {
    seen.push({ ...luke, isCarrying: crates.some(({ place }) => place === 'carried') });
    const { x, y, vx, isCarrying } = seen.length > lateSteps ? seen.shift()! : seen[0]!;
    isFeeding = crow.shots === 0 || (isFeeding && crow.shots < 3);
    if (isFeeding) return { pointer: map.crow, peck: steps % 10 === 0 };
    return { pointer: { x: x + vx * (lateSteps + 8), y: y - 84 }, shoot: isCarrying && steps % 20 === 0 };
  };
};

/** How far Luke got, and how the games that `role` lost came to an end. */
function describeGames(role: string, games: State[]): string {
  const crates = games.flatMap((state) => state.crates);
  const delivered = Math.round(
    (100 * crates.filter(({ place }) => place === 'delivered').length) / crates.length,
  );
  const losses = Object.entries(
    Object.groupBy(
      games.filter(({ winner }) => winner !== role),
      ({ ending }) => String(ending),
    ),
  );
  const lost = losses.map(([ending, each]) => `${ending} ${each!.length}`).join(', ');
  return `wins ${winsOf(role, games)}%; ${delivered}% of crates delivered; lost by ${lost || 'nothing'}`;
}

export function measureMirrorDelivery({ createMirrorDelivery, createPilot, levelOrder }: Engine): Line[] {
  const pilot =
    (role: MirrorDelivery.Role, skill?: MirrorDelivery.Skill): Player =>
    () =>
      createPilot({ role, skill });
  const play = (levels: readonly number[], seeds: number, ...players: Player[]): State[] =>
    levels.flatMap((level) =>
      freshSeeds(seeds, 3).map((seed) => {
        const [game, pilots] = [createMirrorDelivery({ level, seed }), players.map((player) => player())];
        while (game.state.phase !== 'over') game.step(Object.assign({}, ...pilots.map((each) => each(game))));
        return game.state;
      }),
    );
  const street = levelOrder.luke.slice(1);
  const even = play(street, orderSeeds, pilot('luke'), pilot('crow'));

  const lines = (['luke', 'crow'] as const).flatMap((role) => {
    const rival = role === 'luke' ? 'crow' : 'luke';
    const bySkill = skills.map((skill) =>
      skill === 'normal' ? even : play(street, 10, pilot(role), pilot(rival, skill)),
    );
    const byLevel = levelOrder[role].slice(1).map((level) => even.filter((state) => state.level === level));
    const fall = (rows: State[][], index: number) =>
      winsOf(role, rows[index - 1]!) - winsOf(role, rows[index]!);
    return [
      ...bySkill.map((games, index) =>
        line(
          `${role} against ${skills[index]}`,
          describeGames(role, games),
          index > 0 ? atLeast(fall(bySkill, index), 15, ' points fewer') : undefined,
        ),
      ),
      ...byLevel.map((games, index) =>
        line(
          `${role} on level ${games[0]!.level}`,
          describeGames(role, games),
          index > 0
            ? { text: '0 to 20 points fewer', holds: fall(byLevel, index) >= 0 && fall(byLevel, index) <= 20 }
            : undefined,
        ),
      ),
    ];
  });

  const [simple, hard] = [lowCrow, pilot('crow', 'hard')].map((crow) =>
    winsOf('crow', play(street, 10, pilot('luke'), crow)),
  );
  const idle = skills.flatMap((skill) => play([0], 10, pilot('crow', skill)));
  const firstDay = play([0], 10, pilot('luke', 'easy'), pilot('crow'));
  return [
    ...lines,
    line('all levels', `Luke wins ${winsOf('luke', even)}%`, {
      text: '30% to 70%',
      holds: Math.abs(winsOf('luke', even) - 50) <= 20,
    }),
    line(
      'the hard Crow',
      `wins ${hard}%, and a simple one that hovers low ${simple}%`,
      atLeast(hard! - simple!, 1, ' point more'),
    ),
    line('an easy luke on First Day', describeGames('luke', firstDay)),
    line(
      'an idle Luke on First Day',
      `wins ${winsOf('luke', idle)}% against the three Crows`,
      atMost(winsOf('luke', idle), 0),
    ),
  ];
}

export async function mirrorDelivery(bench: Bench): Promise<Line[]> {
  return measureMirrorDelivery(await engineOf<Engine>(bench, 'mirror-delivery'));
}
