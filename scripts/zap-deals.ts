/** Rewrites Zap's table of proven boards. */
import { writeFileSync } from 'node:fs';
import { faultIn, listEntries, sourceOf, tableOf } from '../originals/zap/table/entries.ts';
import { workOutAll } from '../originals/zap/table/pool.ts';

const outcomes = await workOutAll(listEntries());
const table = tableOf(outcomes);
const faults = outcomes.flatMap((outcome) => faultIn(table, outcome) ?? []);

if (faults.length > 0) {
  console.error(`${faults.join('\n')}\nThe table is left as it was.`);
  process.exitCode = 1;
} else {
  writeFileSync(new URL('../originals/zap/engine/table.ts', import.meta.url), sourceOf(table));
  console.log(`Wrote ${outcomes.length} boards to originals/zap/engine/table.ts.`);
}
