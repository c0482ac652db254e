import { bytesToHex, threshold, utf8ToBytes, vrf } from 'millerloop';
import { abridged, check, type Step } from '../step.js';

export default {
  title: 'Threshold signatures, used as a verifiable random function',
  run(say) {
    const message = utf8ToBytes('draw 7');
    const { suite } = vrf;
    const dealt = threshold.split(suite, suite.keyGen(), { threshold: 3, shares: 5 });
    const { shares, commitments } = dealt;

    const outputs = [shares.slice(0, 3), shares.slice(2)].map((signers) => {
      const partials = signers.map((share) => threshold.signShare(suite, share, message));
      const proof = threshold.combine(suite, partials, { commitments, message });
      check(vrf.verify(commitments[0], message, proof), 'the proof verifies under the group key');
      const output = bytesToHex(vrf.output(proof));
      say(`signers ${signers.map(({ id }) => id).join(', ')} of 5 draw ${abridged(output)}`);
      return output;
    });
    check(outputs[0] === outputs[1], 'any three signers draw the same');
  },
} satisfies Step;
