import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { commands, userEvent } from 'vitest/browser';
import { browserSettles, frames, inside, sendKey, tapKey, useStage } from '../../tests/support/games.ts';
import { blankLevel } from './editor/draft.ts';
import { formatLevel, levels, parseLevel } from './engine/index.ts';
import { mount } from './index.ts';
import { readText } from './library/files.ts';
import { linkTo, readLink } from './library/link.ts';
import releasedStorage from './library/storage-v1.json' with { type: 'json' };

const key = 'detent:mirror-delivery:levels';
const stage = useStage();
beforeEach(async () => {
  stage.style.width = '100%';
  // A mouse left over the screen would move the editor's cursor.
  await commands.mouse({ x: 0, y: 0 });
});

const saved = () => JSON.parse(localStorage.getItem(key) ?? '{"data":[]}').data.map(({ level }) => level);
const said = (game) => inside(game, '.announcer').textContent.trim();

async function press(...codes) {
  for (const code of codes) tapKey(code);
  frames.run(0.05);
  await browserSettles();
}

async function open(options = {}, ...codes) {
  const game = mount(stage, { seed: 1, motion: 'reduce', ...options });
  game.element.focus();
  await press(...codes);
  return game;
}

async function answer(game, action, value) {
  if (value !== undefined) inside(game, '.dialog-field').value = value;
  inside(game, `[data-action=${action}]`).click();
  await browserSettles();
  await press();
}

async function importText(game, text) {
  await press('KeyI');
  await answer(game, 'import', text);
}

function tile(game, column, row) {
  const { left, top, width } = inside(game, 'dt-pixel-panel').getBoundingClientRect();
  return { x: left + ((column + 0.5) * width) / 40, y: top + ((row + 1.5) * width) / 40 };
}

describe('the editor', () => {
  it('draws with the mouse, undoes, redoes, and plays what was drawn', async () => {
    const game = await open({}, 'ArrowLeft', 'Enter', 'ArrowRight', 'ArrowRight');
    await commands.mouse(tile(game, 10, 15), 'down', tile(game, 14, 15), 'up');
    expect(saved()[0].rows[15].slice(9, 16)).toBe('.^^^^^.');
    await press('KeyU');
    expect(saved()).toEqual([blankLevel('My level')]);
    await press('KeyR', 'Enter');
    expect([game.hooks.status, game.hooks.state.map.rows[15][12]]).toEqual(['playing', '^']);
    await press('Escape', 'KeyL');
    expect(inside(game, '.case').dataset.scene).toBe('editor');
    await press('Escape');
    expect([inside(game, '.case').dataset.scene, said(game)]).toEqual(['list', 'My level']);
  });

  it('undoes with Ctrl+Z, and redoes with Shift too', async () => {
    await open({}, 'ArrowLeft', 'KeyE', 'Space');
    const tiles = [false, true].map(
      (shiftKey) => (tapKey('KeyZ', { ctrlKey: true, shiftKey }), saved()[0].rows[12][20]),
    );
    expect(tiles).toEqual(['.', '=']);
  });

  it('draws with the pad, once or while it moves, and asks for no frames at rest', async () => {
    await open({ motion: 'full' }, 'ArrowLeft', 'KeyE', 'Space');
    await press('KeyD', 'KeyD', 'KeyH');
    sendKey('keydown', 'KeyD');
    frames.run(0.42, 50);
    sendKey('keyup', 'KeyD');
    await press('KeyH', 'KeyD');
    expect(saved()[0].rows[12]).toMatch(/^\.{20}=\.={4,5}\.+$/);
    frames.run(1);
    expect(frames.waiting.size).toBe(0);
  });

  it('edits a copy of a built-in level, with its crates, time and name', async () => {
    const game = await open({ level: 1 }, 'KeyE', 'KeyC');
    await answer(game, 'confirm', '1 9');
    expect(inside(game, 'dialog [role=alert]').textContent).toContain('from 1 to 5');
    await answer(game, 'confirm', '1, 4.5');
    expect(saved()).toEqual([{ ...levels[1], name: 'Market Street (2)', weights: [1, 4.5] }]);
    await press('KeyT');
    await answer(game, 'confirm', '2:05');
    await press('KeyN');
    await userEvent.keyboard('Lane{Enter}');
    await press();
    expect(saved()).toEqual([{ ...levels[1], name: 'Lane', weights: [1, 4.5], seconds: 125 }]);
  });

  it('says whether the pilot can finish, or what is missing', async () => {
    const game = await open({}, 'ArrowLeft', 'KeyE', 'KeyK');
    // The editor asks for frames until the pilot has finished.
    for (let second = 0; second < 60 && frames.waiting.size > 0; second++) frames.run(1);
    await press();
    expect(said(game)).toMatch(/^The pilot finishes in 0:\d\d of 1:30$/);
    await commands.mouse(tile(game, 9, -1), 'down', 'up');
    await commands.mouse(
      tile(game, 34, 20),
      'down',
      tile(game, 35, 20),
      tile(game, 35, 21),
      tile(game, 34, 21),
      'up',
    );
    await press('Enter');
    expect([game.hooks.status, said(game)]).toEqual(['waiting', 'Missing: a delivery zone']);
  });

  it('says when a level could not be saved, and keeps it for now', async () => {
    const game = await open({}, 'ArrowLeft', 'KeyE');
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await press('Space');
    await press();
    expect(said(game)).toContain('Not saved');
    await press('Escape', 'Enter');
    expect(game.hooks.state.map.rows[12][20]).toBe('=');
  });
});

describe('saved levels', () => {
  const mine = { ...levels[2], name: 'Mine' };

  it('open in version 1', async () => {
    localStorage.setItem(
      key,
      JSON.stringify({
        version: 1,
        data: [
          { id: '1-2', level: { ...JSON.parse(formatLevel(mine)), format: undefined, version: undefined } },
        ],
      }),
    );
    const game = await open({}, 'ArrowLeft', 'ArrowLeft', 'Enter');
    expect(game.hooks.state.map).toEqual(mine);
  });

  it('are not hidden by a bad entry, which is kept', async () => {
    const bad = { id: 'bad', level: { ...mine, seconds: 0 } };
    localStorage.setItem(key, JSON.stringify({ version: 1, data: [bad, { id: 'good', level: mine }] }));
    const game = await open({}, 'ArrowLeft', 'ArrowLeft');
    expect(said(game)).toBe('Mine');
    await importText(game, formatLevel(mine));
    expect(saved()).toEqual([bad.level, mine, { ...mine, name: 'Mine (2)' }]);
  });

  it('come back from a library that the first release damaged, with its tally and sound', async () => {
    Object.assign(localStorage, releasedStorage);
    const [first, unnamed, later] = ['', '~1', '~2'].map(
      (suffix) => JSON.parse(releasedStorage[key + suffix]).data[0].level,
    );
    const all = [first, { ...unnamed, name: 'My level' }, later];
    const game = await open({}, 'ArrowLeft');
    expect([inside(game, '.wins').textContent, inside(game, 'dt-switch').checked]).toEqual([
      'Luke 0 · Crow 1',
      true,
    ]);
    for (const level of all.toReversed()) {
      await press('ArrowLeft', 'Enter');
      expect(game.hooks.state.map).toEqual(level);
      await press('Escape', 'KeyL');
    }
    await importText(game, formatLevel(mine));
    expect(saved()).toEqual([...all, mine]);
  });

  it('are exported as JSON and as a link, and deleted only after asking', async () => {
    const game = await open({ shareUrl: 'https://example.com/play/' });
    await importText(game, formatLevel(mine));
    await press('KeyJ');
    expect(parseLevel(inside(game, '.dialog-field').value)).toEqual(mine);
    await answer(game, 'link');
    const link = inside(game, '.dialog-field').value;
    expect([link.split('#')[0], readLink(link)]).toEqual(['https://example.com/play/', mine]);
    await answer(game, 'close');
    await press('KeyD');
    await answer(game, 'cancel');
    expect(saved()).toEqual([mine]);
    await press('KeyD');
    await answer(game, 'delete');
    expect(saved()).toEqual([]);
  });

  it('are never replaced by an import, nor touched by one that fails', async () => {
    const game = await open();
    await importText(game, formatLevel(mine));
    await importText(game, linkTo({ ...mine, seconds: 5 }, ''));
    expect(saved()).toEqual([mine, { ...mine, seconds: 5, name: 'Mine (2)' }]);

    const before = localStorage.getItem(key);
    await press('KeyI');
    for (const text of [
      '',
      formatLevel(mine).slice(0, 200),
      linkTo(mine, '').slice(0, 90),
      'x'.repeat(300_000),
    ]) {
      await answer(game, 'import', text);
      expect(inside(game, 'dialog [role=alert]').textContent).toMatch(
        /^(There is nothing|That is|The link is damaged)/,
      );
      expect(inside(game, '.dialog-field').value).toBe(text);
    }
    expect(localStorage.getItem(key)).toBe(before);
  });

  it('are not lost to another tab’s save', async () => {
    const [first, second] = [await open(), await open()];
    await importText(second, formatLevel(mine));
    first.element.focus();
    await press('KeyE', 'Space');
    await press();
    expect(saved().map(({ name }) => name)).toEqual(['Mine', 'First Day (2)']);
  });

  it('keep both versions of a level that two tabs have open, and say so', async () => {
    localStorage.setItem(
      key,
      JSON.stringify({ version: 1, data: [{ id: '1-2', level: blankLevel('Mine') }] }),
    );
    const first = await open({}, 'ArrowLeft', 'ArrowLeft', 'KeyE');
    await open({}, 'ArrowLeft', 'ArrowLeft', 'KeyE', 'KeyD', 'Space');
    first.element.focus();
    await press('Space');
    await press();
    expect(said(first)).toBe('Also changed in another tab. Both are kept: this is Mine (2)');
    await press('KeyA', 'Space');
    expect(saved().map(({ name, rows }) => [name, rows[12].slice(19, 22)])).toEqual([
      ['Mine', '..='],
      ['Mine (2)', '==.'],
    ]);
  });

  it('get a name that can be read back, whatever the page calls a new one', async () => {
    await open({ messages: { myLevel: '' } }, 'ArrowLeft', 'KeyE', 'Space');
    expect(saved().map(({ name }) => name)).toEqual(['My level']);
  });

  it('show markup in a name as text', async () => {
    const name = '<img src=x onerror="alert(1)">';
    const game = await open();
    await importText(game, formatLevel({ ...mine, name }));
    await press('KeyD');
    expect(inside(game, 'dialog').textContent).toContain(name);
    expect(game.element.shadowRoot.querySelector('img')).toBeNull();
  });

  it('come from the page’s address, but are saved only when played, and once', async () => {
    onTestFinished(() => history.replaceState(null, '', location.pathname + location.search));
    history.replaceState(null, '', linkTo(mine, location.href));
    await open({ storage: 'other' });
    const game = await open();
    expect([localStorage.length, said(game)]).toEqual([0, 'A shared level. Play it to keep it']);
    await press('Enter');
    expect([saved(), game.hooks.state.map]).toEqual([[mine], mine]);
    const reloaded = await open();
    await press('Enter');
    expect([saved(), reloaded.hooks.state.map, localStorage.length]).toEqual([[mine], mine, 1]);
  });

  it('in a link do not end a run, or take over a game that the page gave a level', async () => {
    onTestFinished(() => history.replaceState(null, '', location.pathname + location.search));
    const playing = await open({}, 'Enter');
    history.replaceState(null, '', linkTo(mine, location.href));
    window.dispatchEvent(new HashChangeEvent('hashchange'));
    expect([playing.hooks.status, playing.hooks.state.level]).toEqual(['playing', 0]);
    const fixed = await open({ level: 3 });
    await press('Enter');
    expect([fixed.hooks.state.level, saved()]).toEqual([3, []]);
  });

  it('in a link wait for the run to be left, and are then offered', async () => {
    onTestFinished(() => history.replaceState(null, '', location.pathname + location.search));
    const game = await open({}, 'Enter');
    history.replaceState(null, '', linkTo(mine, location.href));
    window.dispatchEvent(new HashChangeEvent('hashchange'));
    await press();
    expect(said(game)).toBe('A shared level will open when you leave this one.');
    await press('Escape', 'KeyL');
    await press('Enter');
    expect(game.hooks.state.map).toEqual(mine);
  });
});

describe('a file', () => {
  const text = '["Café"]';
  const codes = Array.from(text, (character) => character.charCodeAt(0));

  it.each([
    ['UTF-8 with a mark', `\uFEFF${text}`],
    ['UTF-16', new Uint16Array([0xfeff, ...codes])],
  ])('is read in %s', async (_, content) => {
    expect(await readText(new Blob([content]))).toBe(text);
  });

  it('in Windows-1252 opens whole but for its accents, and the player is told', async () => {
    const bytes = Uint8Array.from(formatLevel(blankLevel('Café')), (letter) => letter.charCodeAt(0));
    vi.spyOn(HTMLInputElement.prototype, 'click').mockImplementation(function () {
      const chosen = new DataTransfer();
      chosen.items.add(new File([bytes], 'café.json'));
      this.files = chosen.files;
      this.dispatchEvent(new Event('change'));
    });
    const game = await open({}, 'KeyI');
    await answer(game, 'chooseFile');
    await expect.poll(saved).toEqual([blankLevel('Caf\uFFFD')]);
    await press();
    expect(said(game)).toContain('letters of its name were lost');
  });

  it('is refused unread past the limit', async () => {
    await expect(readText(new Blob([new Uint8Array(256_001)]))).rejects.toThrow('256 kB');
  });
});
