import { bytesToHex, kzg, utf8ToBytes } from 'millerloop';
import { fromBlobs, loadKzg, toBlobs } from 'millerloop/ethereum';
import { abridged, check, timed, type Step } from '../step.js';

export default {
  title: 'KZG commitments, and an Ethereum blob',
  async run(say) {
    const setup = kzg.Setup.insecureFromSecret(123456789n, 4);
    const commitment = kzg.commit(setup, [1, 2, 3]);
    const { value, proof } = kzg.open(setup, [1, 2, 3], 10);
    check(kzg.verify(setup, commitment, 10, value, proof), 'the opening verifies');
    check(!kzg.verify(setup, commitment, 10, value.add(1), proof), 'another value does not');
    say(`a 48-byte proof shows that the committed 1 + 2x + 3x² is ${value.toBigInt()} at 10`);

    const mainnet = await loadKzg();
    const sentence = 'Rollups post their data in blobs. ';
    const [blob] = toBlobs(utf8ToBytes(sentence.repeat(3700)));
    const blobCommitment = mainnet.blobToKzgCommitment(blob);
    const blobProof = mainnet.computeBlobKzgProof(blob, blobCommitment);
    const verify = () => mainnet.verifyBlobKzgProof(blob, blobCommitment, blobProof);
    check(verify(), "the blob's proof verifies");
    say(`a full blob has the commitment ${abridged(bytesToHex(blobCommitment))} on mainnet`);

    // The blob itself is the first 64 cells.
    const kept = Array.from({ length: 64 }, (_, i) => 64 + i);
    const [cells] = mainnet.recoverCellsAndKzgProofs(kept, mainnet.computeCells(blob).slice(64));
    const text = new TextDecoder().decode(fromBlobs([cells.slice(0, 64).map(bytesToHex).join('')]));
    check(text === sentence.repeat(3700), 'half of the cells give the data back');
    say(`the last 64 of its 128 cells give the data back: "${text.slice(0, sentence.length)}…"`);
    say(`commit ${timed(() => mainnet.blobToKzgCommitment(blob))}, check ${timed(verify)}`);
  },
} satisfies Step;
