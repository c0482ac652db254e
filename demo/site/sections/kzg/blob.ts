import type { Page } from '../../section.js';
import { button, dropZone, hint, readFile, row } from '../../ui/controls.js';
import { diagram } from '../../ui/diagram.js';
import { download, html } from '../../ui/dom.js';
import { formatBytes, formatCount, plural, shorten } from '../../ui/format.js';
import { stage } from '../../ui/stage.js';
import type { Recovery, StoredBlob } from './blob-tasks.js';
import { drawCells } from './cells.js';
import { CELLS, MAX_FILE_BYTES } from './nodes.js';
import { exhibit } from './strip.js';
import type * as tasks from './tasks.js';

const INDICES = Array.from({ length: CELLS }, (_, i) => i);
const HALF = CELLS / 2;

const CODE = `
import { loadKzg, toBlobs, utf8ToBytes } from 'millerloop/ethereum';

const kzg = await loadKzg();
const [blob] = toBlobs(utf8ToBytes('any bytes'));
const commitment = kzg.blobToKzgCommitment(blob);
const [cells, proofs] = kzg.computeCellsAndKzgProofs(blob);

const odd = [...cells.keys()].filter((i) => i % 2);
const [all] = kzg.recoverCellsAndKzgProofs(odd, odd.map((i) => cells[i]));
console.log(
  kzg.verifyCellKzgProofBatch([commitment], [0], [all[0]], [proofs[0]]),
); // true`;

const squares = Array.from({ length: 6000 }, (_, n) => `${n},${n * n}\n`).join('');
let file = { name: 'squares.csv', data: new TextEncoder().encode(squares) as Uint8Array };

function shuffled(items: number[]): number[] {
  const ranks = INDICES.map(() => Math.random());
  return items.toSorted((a, b) => ranks[a] - ranks[b]);
}

/** The heavy work waits for `quiet`, so that it does not disturb the first times shown above it. */
export function blobStage(page: Page, quiet: Promise<void>) {
  const worker = page.connect<typeof tasks>({ curve: 'bls12-381' });
  const figure = diagram('The 128 cells of a blob');
  const strip = html('div', { class: 'exhibits' });
  let blob: (StoredBlob & { name: string }) | undefined;
  let recovery: Recovery | undefined;
  let erased = new Set<number>();

  const kept = () => INDICES.filter((i) => !erased.has(i));
  /** After a recovery every cell is there again. */
  const missing = () => (recovery?.data ? [] : [...erased]);
  function erase(indices: number[]): void {
    [erased, recovery] = [new Set(indices), undefined];
    render();
  }
  function press(index: number): void {
    const others = missing().filter((i) => i !== index);
    erase(missing().includes(index) ? others : [...others, index]);
  }
  function eraseOneMore(): void {
    const gone = missing();
    erase([...gone, ...shuffled(INDICES.filter((i) => !gone.includes(i))).slice(0, 1)]);
  }

  const zone = dropZone(
    { label: 'Drop or choose a file', note: `Up to ${formatCount(MAX_FILE_BYTES)} bytes` },
    async ([dropped]) => {
      file = { name: dropped.name, data: await readFile(dropped, MAX_FILE_BYTES) };
      await commit();
    },
  );
  const erasers = [
    button('Erase half', () => erase(shuffled(INDICES).slice(0, HALF))),
    button('Erase one more', eraseOneMore),
  ];
  const recoverButton = button('Recover', () => recover(), 'primary');
  const save = button('Save the file', () => {
    if (blob && recovery?.data) download(blob.name, recovery.data.slice());
  });

  const otherCurve = page.curve === 'bls12-381' ? '' : ' Blobs are always on BLS12-381.';
  const view = stage({
    title: 'Lose half of a file, and get it back',
    description:
      'Ethereum reads a blob as a polynomial, and evaluates it at twice as many points. These make ' +
      `128 cells, each with its own proof. Any 64 of them determine the rest.${otherCurve}`,
    figure: [figure.element, strip],
    controls: [
      zone.element,
      row(...erasers),
      row(recoverButton, save),
      hint(
        'You can also press single cells. Faint ones hold only zeros, and recovered ones turn teal. The setup is that of Ethereum’s mainnet.',
      ),
    ],
  });

  function judge({ file: original }: StoredBlob): void {
    const left = `${CELLS - erased.size} of ${CELLS} cells are left`;
    if (recovery?.refusal) {
      view.verdict('bad', 'Cannot recover.', `The library says: ${recovery.refusal}.`);
    } else if (recovery && recovery.file?.digest !== original.digest) {
      view.verdict('bad', 'The recovered file differs.');
    } else if (recovery) {
      const count = plural(erased.size, 'cell');
      view.verdict('good', `Recovered ${count}.`, 'The file is the same, byte for byte.');
    } else if (erased.size > 0) {
      view.verdict('neutral', `${left}.`, 'Now try to recover the others.');
    } else view.verdict('good', 'Committed.', 'All the cells are there. Erase some.');
  }

  function render(): void {
    for (const eraser of erasers) eraser.disabled = !blob;
    recoverButton.disabled = !blob || erased.size === 0;
    save.disabled = !recovery?.data;
    const shades = blob?.shades ?? INDICES.map(() => undefined);
    figure.draw(drawCells({ shades, erased, isRecovered: Boolean(recovery?.data) }, press));
    const sizeOf = (value?: { size: number }) => (value ? formatBytes(value.size) : 'not yet');
    strip.replaceChildren(
      exhibit('Commitment', sizeOf(blob?.commitment), blob?.commitment),
      exhibit(shorten(blob?.name ?? 'File', 22), sizeOf(blob?.file), blob?.file),
      exhibit('Recovered', sizeOf(recovery?.file), recovery?.file),
    );
    if (!blob) return view.verdict('neutral', 'Committing…', 'It makes 128 proofs, in a worker.');
    judge(blob);
    view.steps([...blob.steps, ...(recovery?.steps ?? [])]);
    view.code(CODE);
  }

  const commit = view.live(async () => {
    const { name, data } = file;
    blob = undefined;
    erase([]);
    await quiet;
    blob = { ...(await worker.call('storeBlob', data)), name };
    erase([]);
  });
  const recover = view.live(async () => {
    const asked = erased;
    view.verdict('neutral', 'Recovering…');
    const result = await worker.call('recoverBlob', kept());
    // The user may have changed the cells or the file meanwhile.
    if (erased === asked) recovery = result;
    render();
  });

  commit();
  return view.element;
}
