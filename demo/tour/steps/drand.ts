import {
  inspectTimelock,
  quicknet,
  timeOfRound,
  timelockDecrypt,
  timelockEncrypt,
  utf8ToBytes,
  verifyBls12381Beacon,
} from 'millerloop/drand';
import { abridged, check, timed, type Step } from '../step.js';

// Published by the League of Entropy.
const beacon = {
  round: 1000,
  signature:
    'b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39',
};

export default {
  title: 'A real drand quicknet beacon, and timelock encryption',
  async run(say) {
    check(verifyBls12381Beacon(quicknet, beacon), 'the beacon verifies');
    check(!verifyBls12381Beacon(quicknet, { ...beacon, round: 1001 }), 'another round does not');
    const due = timeOfRound(quicknet, beacon.round).toISOString();
    say(`round ${beacon.round} (${due}), ${abridged(beacon.signature)}, verifies`);

    const file = await timelockEncrypt(quicknet, beacon.round, utf8ToBytes('sealed bid: 42'));
    const text = new TextDecoder().decode(await timelockDecrypt(quicknet, beacon.signature, file));
    check(text === 'sealed bid: 42', 'the beacon opens the file');
    say(`its signature opens a file locked to round ${inspectTimelock(file).round}: "${text}"`);
    say(`verify ${timed(() => verifyBls12381Beacon(quicknet, beacon))}`);
  },
} satisfies Step;
