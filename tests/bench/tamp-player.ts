import type * as Tamp from '../../originals/tamp/engine/index.ts';

const lateSteps = 15;

/**
 * Tamp's pilot, seeing the wanderers, carts, gas and braziers as they were 250 ms ago. Like a person, it knows
 * where it has walked and what it has set without having to look.
 */
export function createLatePlayer({ createPilot }: typeof Tamp): ReturnType<typeof createPilot> {
  const pilot = createPilot();
  let sights: Pick<Tamp.TampState, 'wanderers' | 'seam'>[] = [];
  const copies = <Item>(items: Item[]): Item[] => items.map((item) => ({ ...item }));
  return (game) => {
    const { phase, wanderers, seam } = game.state;
    if (phase !== 'playing') {
      sights = [];
      return pilot(game);
    }
    sights.push({
      wanderers: copies(wanderers),
      seam: seam && {
        ...seam,
        carts: copies(seam.carts),
        pockets: copies(seam.pockets),
        braziers: copies(seam.braziers),
      },
    });
    if (sights.length > lateSteps + 1) sights.shift();
    const seen = { ...game.state, ...sights[0] };
    // The sump's pockets are the duds that it laid itself.
    return pilot({ ...game, state: seam?.name === 'sump' ? { ...seen, seam } : seen });
  };
}
