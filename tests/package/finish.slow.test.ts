import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { listParts } from '../../scripts/package/entries.ts';
import { deriveFinish } from '../../tokens/maker/derive.ts';
import { buildFinishFiles } from '../../tokens/maker/finish-files.ts';
import { install, machinePath } from './support/shell.ts';
import { serve } from './support/site.ts';

/** Runs the installed command on the machine's own Node, where there is one. */
function detent(project: string, ...args: string[]) {
  const env = { PATH: [machinePath, path.dirname(process.execPath)].join(path.delimiter) };
  return spawnSync(path.join(project, 'node_modules/.bin/detent'), args, {
    cwd: project,
    env,
    encoding: 'utf8',
  });
}

test('with only Lit installed, the command gives its help and checks its flags', () => {
  const help = detent(inject('bareInstall'), '--help');
  expect(help).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('--token <dotted path>'),
  });
  const misuse = detent(inject('bareInstall'), 'finish', 'red', '--name', '../up');
  expect(misuse).toMatchObject({ status: 2, stderr: expect.stringContaining('the name "../up" must be') });
});

test('one line says what to install, and after that the command writes what the source does', async () => {
  const project = path.join(inject('scratch'), 'finish');
  await install(project, [inject('tarball')]);
  const modify = { type: 'darken', value: '0.5', space: 'srgb' };
  const brand = { value: '{red}', type: 'color', $extensions: { 'studio.tokens': { modify } } };
  const tokens = JSON.stringify({ global: { red: { value: '#FF0000', type: 'color' }, brand } });
  writeFileSync(path.join(project, 'tokens.json'), `\ufeff// Exported\r\n${tokens}`, 'utf16le');
  const args = ['finish', 'tokens.json', '--name', 'acme', '--out', 'out', '--material', 'metal'];

  const refusal = detent(project, ...args);
  const peers = /^[^\n]*npm install --save-dev ([^\n]+)\n$/.exec(refusal.stderr)?.[1]?.split(' ') ?? [];
  const { peerDependencies } = JSON.parse(
    readFileSync(path.join(project, 'node_modules/detent/package.json'), 'utf8'),
  );
  expect(refusal.status).toBe(1);
  expect(peers).toHaveLength(4);
  expect(Object.keys(peerDependencies)).toEqual(
    expect.arrayContaining(peers.map((peer) => peer.replace(/@\d+$/, ''))),
  );
  expect(existsSync(path.join(project, 'out'))).toBe(false);

  await install(project, [inject('tarball'), ...peers]);
  expect(detent(project, ...args)).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('#800000'),
  });
  const { json } = deriveFinish({ color: '#800000', material: 'metal' });
  const expected = await buildFinishFiles({ name: 'acme', file: 'acme', json });
  expect(readFileSync(path.join(project, 'out/acme.tokens.json'), 'utf8')).toBe(expected.tokens);
  expect(readFileSync(path.join(project, 'out/acme.css'), 'utf8')).toBe(expected.css);
});

test('with those same peers it reads CSS and YAML, and writes every format and a page of every part', async () => {
  const project = path.join(inject('scratch'), 'finish');
  writeFileSync(path.join(project, 'theme.css'), ':root { --primary: #0a7d6b }');
  writeFileSync(path.join(project, 'DESIGN.md'), '---\ncolors:\n  primary: "#0a7d6b"\n---\n');
  const flags =
    '--name sea --out sea --force --dark --preview --format tokens-studio,tailwind,swift,android'.split(' ');
  for (const source of ['theme.css', 'DESIGN.md'])
    expect(detent(project, 'finish', source, ...flags)).toMatchObject({
      stderr: '',
      stdout: expect.stringContaining('#0a7d6b'),
    });
  const resolver = 'node_modules/detent/dist/tokens/detent.resolver.json';
  const ours = detent(
    project,
    'finish',
    resolver,
    ...'--name own --theme paper --token color.key'.split(' '),
  );
  expect(ours).toMatchObject({ status: 0, stderr: '' });

  const site = await serve(path.join(project, 'sea'));
  onTestFinished(() => site.close());
  const page = await site.open('sea.html');
  for (const part of listParts())
    expect(
      await page.locator(`[data-finish=sea-dark][data-volume=quiet] dt-${part}:defined`).count(),
      part,
    ).toBeGreaterThan(0);
});
