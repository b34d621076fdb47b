/** Solves every board in Zap's table again, and plays each win through the engine. */
import { table } from '../originals/zap/engine/table.ts';
import { faultIn, listEntries } from '../originals/zap/table/entries.ts';
import { workOutAll } from '../originals/zap/table/pool.ts';

const outcomes = await workOutAll(listEntries());
const faults = outcomes.flatMap((outcome) => faultIn(table, outcome) ?? []);

if (faults.length > 0) {
  console.error(`${faults.join('\n')}\n${faults.length} of ${outcomes.length} boards are wrong.`);
  process.exitCode = 1;
} else {
  const longest = Math.max(...outcomes.map(({ capsules }) => capsules));
  console.log(
    `All ${outcomes.length} boards clear in the engine. The longest win takes ${longest} capsules.`,
  );
}
