import { engineContract } from '../../../tests/contracts/engine.ts';
import { createPilot, createZap } from './index.ts';

engineContract('Zap', { create: createZap, createPilot, samples: { speed: ['calm', 'fast'] } });
