import '../stories/manual/fonts.css';
import '../stories/manual/listing.css';
import './manager.css';
import React from 'react';
import { AddonPanel } from 'storybook/internal/components';
import { STORY_RENDERED } from 'storybook/internal/core-events';
import { addons, types, type API } from 'storybook/manager-api';
import { create } from 'storybook/theming';
import { settingsEvent, settingsParameter } from '../stories/stage/carried-settings.ts';
import { copyEvent } from './panels/channel.ts';
import { CodePanel, PromptPanel, receiveCopy } from './panels/panels.tsx';
import { keepAddressTidy } from './tidy-address.ts';

const ink = '#1f2226';
const muted = '#5f5c55';
const accent = '#b93d0a';
const paper = '#f7f5f0';
const rule = '#d9d5cb';

addons.setConfig({
  theme: create({
    base: 'light',
    brandTitle: '<span class="detent-brand"><img src="./favicon.svg" alt="" />Detent</span>',
    brandUrl: './',
    brandTarget: '_self',
    fontBase: 'Barlow, system-ui, sans-serif',
    fontCode: '"IBM Plex Mono", ui-monospace, monospace',
    colorPrimary: accent,
    colorSecondary: accent,
    appBg: '#edeae3',
    appContentBg: paper,
    appPreviewBg: paper,
    appHoverBg: '#e2ded4',
    appBorderColor: rule,
    appBorderRadius: 6,
    textColor: ink,
    textMutedColor: muted,
    barBg: paper,
    barTextColor: muted,
    barHoverColor: accent,
    barSelectedColor: accent,
    buttonBg: paper,
    buttonBorder: rule,
    booleanBg: '#e2ded4',
    inputBg: '#fffefb',
    inputBorder: '#8f8b81',
    inputTextColor: ink,
  }),
  layout: { panelPosition: 'right', rightPanelWidth: 480, navSize: 240 },
  selectedPanel: 'detent/code',
});

keepAddressTidy();

/** On a phone held sideways, the sidebar and the panel would leave a story no room. */
function makeRoomWhenShort(api: API): void {
  const short = matchMedia('(height < 500px)');
  const fit = (): void => {
    api.toggleNav(!short.matches);
    api.togglePanel(!short.matches);
  };
  short.addEventListener('change', fit);
  if (short.matches) fit();
}

/** Beside the panel, a laptop has room only for a wide game's phone layout, and none for keys beside a game. */
function makeRoomForWideGames(api: API): void {
  let isMoved = false;
  api.on(STORY_RENDERED, () => {
    const needsRoom = Boolean(api.getCurrentParameter('isWide')) && innerWidth < 1700;
    if (needsRoom === isMoved) return;
    api.togglePanelPosition(needsRoom ? 'bottom' : 'right');
    if (needsRoom && api.getIsPanelShown()) api.setSizes({ bottomPanelHeight: 190 });
    isMoved = needsRoom;
  });
}

function carrySettings(api: API): void {
  api.on(settingsEvent, (settings: string | null) => {
    if (settings === (api.getQueryParam(settingsParameter) ?? null)) return;
    api.applyQueryParams({ [settingsParameter]: settings }, { replace: true });
  });
}

addons.register('detent', (api) => {
  makeRoomWhenShort(api);
  makeRoomForWideGames(api);
  carrySettings(api);
  api.on(copyEvent, receiveCopy);
  const panels = [
    ['detent/code', 'Code', CodePanel],
    ['detent/prompt', 'Prompt', PromptPanel],
  ] as const;
  for (const [id, title, Panel] of panels) {
    addons.add(id, {
      type: types.PANEL,
      title,
      render: ({ active = false }) => (
        <AddonPanel active={active}>
          <Panel />
        </AddonPanel>
      ),
    });
  }
  // Tabs stand in the order they were added, and a narrow panel shows only the first few.
  const tabs = addons.getElements(types.PANEL);
  for (const [id, tab] of Object.entries(tabs)) {
    if (id.startsWith('detent/') || id.includes('controls')) continue;
    delete tabs[id];
    tabs[id] = tab;
  }
});
