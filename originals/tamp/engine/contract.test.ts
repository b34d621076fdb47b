import { engineContract } from '../../../tests/contracts/engine.ts';
import { createPilot, createTamp } from './index.ts';

engineContract('Tamp', { create: createTamp, createPilot });
