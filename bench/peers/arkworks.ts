// No JavaScript library has BW6-761, so native arkworks gives the scale.

let timings: Promise<Record<string, number>> | undefined;

async function runArkworks(): Promise<Record<string, number>> {
  const { spawnSync } = process.getBuiltinModule('child_process');
  const example = ['-p', 'millerloop-oracles', '--example', 'bw6_761_timings'];
  const cargo = [
    'scripts/launch.js',
    'with-rust',
    'cargo',
    'run',
    '--quiet',
    '--release',
    ...example,
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, cargo, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`Could not time arkworks: ${stderr}`);
  return JSON.parse(stdout);
}

/** Native arkworks's time for a BW6-761 operation. The first call compiles it. */
export async function arkworksTime(operation: string): Promise<Record<string, number>> {
  const time = (await (timings ??= runArkworks()))[operation];
  return { 'arkworks (native)': time };
}
