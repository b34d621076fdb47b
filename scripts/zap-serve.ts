/** Builds the Zap app and serves it, service worker and all. */
import path from 'node:path';
import { parseArgs } from 'node:util';
import { preview } from 'vite';
import { buildZapApp } from './build-zap-app.ts';

try {
  const { values } = parseArgs({
    options: { port: { type: 'string', default: '6007' }, host: { type: 'string' } },
  });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65_535)
    throw new Error(`--port takes a number up to 65535, not "${values.port}".`);
  const outDir = path.resolve(import.meta.dirname, '../zap-app');

  await buildZapApp(outDir);
  const server = await preview({
    configFile: false,
    build: { outDir },
    preview: { port, host: values.host },
  });
  console.log('Zap is built in zap-app/.');
  server.printUrls();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
