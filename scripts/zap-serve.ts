/** Builds the Zap app and serves it, service worker and all. */
import path from 'node:path';
import { parseArgs } from 'node:util';
import { preview } from 'vite';
import { buildZapApp } from './build-zap-app.ts';

const { values } = parseArgs({
  options: { port: { type: 'string', default: '6007' }, host: { type: 'string' } },
});
const outDir = path.resolve(import.meta.dirname, '../zap-app');

await buildZapApp(outDir);
const server = await preview({
  configFile: false,
  build: { outDir },
  preview: { port: Number(values.port), host: values.host },
});
console.log('Zap is built in zap-app/.');
server.printUrls();
