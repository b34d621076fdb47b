import { BaseSequencer, type TestSpecification } from 'vitest/node';

const isShared = ({ moduleId }: TestSpecification) => /\/tests\/(contracts|visual)\//.test(moduleId);
const isLongest = ({ moduleId }: TestSpecification) => moduleId.includes('/tests/contracts/handheld/');

/** In a fresh clone Vitest starts with the largest files. The longest are small, and would run last and alone. */
export class LongFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const weight = (file: TestSpecification) => Number(isShared(file)) + Number(isLongest(file));
    return (await super.sort(files)).toSorted((one, other) => weight(other) - weight(one));
  }
}
