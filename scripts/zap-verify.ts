/** Solves every board in Zap's table again and plays each win through the engine, then every level against the clock. */
import { table } from '../originals/zap/engine/table.ts';
import { faultIn, listEntries } from '../originals/zap/table/entries.ts';
import { allLevels, claims, describeClaim, faultAtPace } from '../originals/zap/table/paces.ts';
import { workOutAll } from '../originals/zap/table/pool.ts';

function fail(faults: string[], total: string): void {
  console.error(`${faults.join('\n')}\n${faults.length} of ${total}.`);
  process.exitCode = 1;
}

const outcomes = await workOutAll(listEntries());
const faults = outcomes.flatMap((outcome) => faultIn(table, outcome) ?? []);

if (faults.length > 0) {
  fail(faults, `${outcomes.length} boards are wrong`);
} else {
  const longest = Math.max(...outcomes.map(({ capsules }) => capsules));
  console.log(
    `All ${outcomes.length} boards clear in the engine. The longest win takes ${longest} capsules.`,
  );
  for (const claim of claims) {
    const losses = allLevels.flatMap((level) => faultAtPace(level, claim) ?? []);
    if (losses.length > 0) fail(losses, `${allLevels.length} levels are lost`);
    else console.log(`All ${allLevels.length} levels clear ${describeClaim(claim)}.`);
  }
}
