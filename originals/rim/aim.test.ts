import { expect, it } from 'vitest';
import { Aim, clockwiseSpin } from './aim.ts';
import { createRimShooter, tempest2000Webs, tempestWebs, webPoint, webView } from './engine/index.ts';

const webs = [...tempestWebs(), ...tempest2000Webs()];

it('turns the claw with the knob: clockwise round every closed web, and rightward along every open one', () => {
  for (const web of [...webs, ...webs.map((each) => ({ ...each, points: each.points.toReversed() }))]) {
    const game = createRimShooter({ webs: [web] });
    const { spin } = new Aim().steer(game, { spin: clockwiseSpin(game) });
    const [from, to] = [0, 0.4 * spin!].map((moved) =>
      webPoint(webView(web), game.state.claw.lane + moved, 0),
    );
    // The claw starts at the bottom of a closed web, where clockwise is leftward.
    expect([web.name, Math.sign(to!.x - from!.x)]).toEqual([web.name, web.closed ? -1 : 1]);
  }
});
