import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { lookup } from 'mrmime';
import sirv from 'sirv';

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
  const fromFolder = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const name = new URL(request.url ?? '', 'http://localhost').pathname.slice(1);
    response.setHeaders(new Map(Object.entries(headers)));
    if (!files.has(name)) return fromFolder(request, response);
    response.setHeader('content-type', `${lookup(name) ?? 'text/plain'}; charset=utf-8`).end(files.get(name));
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
