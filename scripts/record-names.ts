/** `npm run names`: adds new public names to the record. It never takes one out. */
import { writeFileSync } from 'node:fs';
import { listPublicNames, readRecordedNames, recordFile } from './package/public-names.ts';

const recorded = readRecordedNames();
const added = listPublicNames().filter((name) => !recorded.includes(name));
writeFileSync(recordFile, `${[...new Set([...recorded, ...added])].sort().join('\n')}\n`);
console.log([...added, `Recorded ${added.length} new, ${recorded.length + added.length} in all.`].join('\n'));
