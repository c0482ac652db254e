import { bytesToHex, tripartite } from 'millerloop';
import { abridged, check, type Step } from '../step.js';

export default {
  title: 'Three parties agree on a key in one round',
  run(say) {
    const parties = ['A', 'B', 'C'].map((name) => ({ name, ...tripartite.keyPair() }));
    const keys = parties.map((own) => {
      const [first, second] = parties.filter((party) => party !== own);
      const key = bytesToHex(
        tripartite.sharedKey(own.secretKey, first.publicKey, second.publicKey),
      );
      say(`${own.name} derives ${abridged(key)}`);
      return key;
    });
    check(new Set(keys).size === 1, 'all three keys are equal');
  },
} satisfies Step;
