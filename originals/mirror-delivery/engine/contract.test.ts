import { engineContract } from '../../../tests/contracts/engine.ts';
import { createMirrorDelivery, createPilot } from './index.ts';

engineContract('Mirror Delivery', {
  create: createMirrorDelivery,
  createPilot,
  samples: {
    pointer: [
      { x: 40, y: 350 },
      { x: 296, y: 88 },
      { x: 9000, y: -50 },
      { x: NaN, y: 1 },
    ],
  },
});
