import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';

const contentTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

export interface FileServer {
  /** Ends with a slash. */
  origin: string;
  /** Pages and scripts that are served as if they were in the folder, by name. */
  files: Map<string, string>;
  close(): void;
}

/** Serves a folder to this machine alone. */
export async function serveFiles(folder: string, headers: Record<string, string> = {}): Promise<FileServer> {
  const files = new Map([['favicon.ico', '']]);
  const server = createServer(async ({ url = '' }, response) => {
    const name = new URL(url, 'http://localhost').pathname.slice(1);
    const body = files.get(name) ?? (await readFile(path.join(folder, name)).catch(() => undefined));
    const type = contentTypes[path.extname(name)] ?? 'application/octet-stream';
    response.writeHead(body === undefined ? 404 : 200, { ...headers, 'content-type': type }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    files,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
