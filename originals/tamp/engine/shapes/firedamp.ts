import { overlaid, shape, swayed, type Shape, type Walks } from './shape.ts';

const gas = shape(`
  ........V.......
  .......VpV...p..
  ...p..VppV......
  .....VpwpV.V....
  ....VppwppVpV...
  ...VppwwwppppV..
  ..VppwwwwwwppV..
  ..VpwwwwwwwwpV..
  .VVpwwwwwwwwpVV.
  .VppwwwwwwwwppV.
  .VppwwwwwwwwppV.
  ..VppwwwwwwppV..
  ..VVppppppppVV..
  ...VVpVVVVpVV...
  ...V.VV..VV.V...
  ......V...V.....`);

const gasFace = shape(`
  ....NN....NN....
  ....NNN..NNN....
  .....NN..NN.....
  ................
  ......NNNN......
  ......N..N......
  ................
  ................
  ................`);

const ripple = [0, 1, 1, 0, 0, -1, -1, 0];

function drift(glance: number, face = gasFace): Shape[] {
  return [0, 2, 4, 6].map((phase) =>
    overlaid(
      swayed(gas, (y) => (y < 6 || y > 12 ? (ripple[(y + phase) % ripple.length] ?? 0) : 0)),
      swayed(face, () => glance),
    ),
  );
}

export const firedamp: Walks = {
  up: drift(0, [...gasFace.slice(1), ...gasFace.slice(0, 1)]),
  right: drift(1),
  down: drift(0),
  left: drift(-1),
};
