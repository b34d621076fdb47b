/** Returns a function that counts work done. A terminal gets one moving line; a log gets a line each tenth. */
export function progress(label: string, total: number): (count: number) => void {
  const started = performance.now();
  let done = 0;
  return (count) => {
    const tenthBefore = Math.floor((10 * done) / total);
    done += count;
    const seconds = (performance.now() - started) / 1000;
    const time =
      done < total
        ? `about ${Math.ceil((seconds / done) * (total - done))} s left`
        : `${seconds.toFixed(0)} s`;
    const line = `${label}: ${done} of ${total} pictures, ${time}`;
    if (process.stdout.isTTY) process.stdout.write(`\r${line.padEnd(70)}${done < total ? '' : '\n'}`);
    else if (Math.floor((10 * done) / total) > tenthBefore) console.log(line);
  };
}
