import { Fr, G1, G2, pairing } from 'millerloop';
import { abridged, check, timed, type Step } from '../step.js';

export default {
  title: 'The pairing is bilinear',
  run(say) {
    const [a, b] = [Fr.random(), Fr.random()];
    const [p, q] = [G1.random(), G2.random()];
    const inside = pairing(p.mul(a), q.mul(b));
    const outside = pairing(p, q).pow(a.mul(b));
    check(inside.equals(outside) && !inside.isOne(), 'e(aP, bQ) = e(P, Q)^ab');
    say(`e(aP, bQ)   = ${abridged(inside.toHex())}`);
    say(`e(P, Q)^ab  = ${abridged(outside.toHex())}`);
    say(
      `pairing ${timed(() => pairing(p, q))}, G1 mul ${timed(() => p.mul(a))}, ` +
        `G2 mul ${timed(() => q.mul(a))}, GT pow ${timed(() => inside.pow(a))}`,
    );
  },
} satisfies Step;
