import { kitMarkup } from '../bench.ts';
import { interleave, type Trial } from '../cost.ts';
import { buttonPeers, openPeer } from '../peers.ts';
import { atMost, beside, total, type Row } from '../report.ts';
import type { Tab } from '../tab.ts';

export function createKeys(tab: Tab, tag: string, count: number): Trial {
  const create = (wanted: { tag: string; count: number }) => {
    const main = document.querySelector('main')!;
    for (let at = 0; at < wanted.count; at++) {
      main.append(Object.assign(document.createElement(wanted.tag), { textContent: `Key ${at}` }));
    }
  };
  return async () => {
    const cost = await tab.measure(async () => {
      await tab.page.evaluate(create, { tag, count });
      await tab.painted();
    });
    await tab.show('');
    await tab.collectGarbage();
    return cost;
  };
}

export const keys: Row = {
  title: 'create and paint 1,000 keys, against native buttons',
  async measure(bench) {
    const subjects = [
      { name: 'Native', tag: 'button', tab: await bench.open('') },
      { name: 'Detent', tag: 'dt-key', tab: await bench.open(kitMarkup) },
    ];
    for (const peer of buttonPeers) subjects.push({ ...peer, tab: await openPeer(bench, peer) });
    const trials = subjects.map(({ tab, tag }) => createKeys(tab, tag, 1000));
    const costs = await interleave(bench.rounds, trials);
    return subjects.map(({ name }, index) => {
      const [cost, native] = [costs[index]!, costs[0]!];
      const worse = Math.max(cost.main / native.main, total(cost) / total(native));
      const target = name === 'Detent' ? atMost(worse, 5, 'x, on both counts') : undefined;
      return { name, figures: beside(cost, native), target };
    });
  },
};
