import type { CurveName } from 'millerloop';
import type { Section } from '../../section.js';
import { CURVE_LABELS, entryOf } from '../../shell/choices.js';
import { button, dropZone, readFile, textField, toggle } from '../../ui/controls.js';
import { diagram } from '../../ui/diagram.js';
import { html } from '../../ui/dom.js';
import { plural, shorten } from '../../ui/format.js';
import { stage, type Stage } from '../../ui/stage.js';
import { drawEquation } from './drawing.js';
import type * as tasks from './tasks.js';
import './style.css';

const MAX_FILE_BYTES = 256 * 2 ** 20;
const MAX_FILES = 5;
const EDITABLE_SIGNALS = 4;

const code = (curve: CurveName) => `
import { readFileSync } from 'node:fs';
import { groth16 } from '${entryOf(curve)}';

// The files of snarkjs, as bytes, as text or parsed.
const key = groth16.prepare(readFileSync('verification_key.json'));
const signals = readFileSync('public.json');
const proof = readFileSync('proof.json');

console.log(groth16.verify(key, signals, proof)); // true`;

function judge(view: Stage, result: tasks.Verification): void {
  const { signals, expectedSignals, terms } = result;
  const refuse = (cause: string) => view.verdict('bad', 'Refused.', cause);
  if (result.isValid) {
    const size = `The proof is three points, ${result.proofSize} bytes for a circuit of any size.`;
    view.verdict('good', 'Valid.', size);
  } else if (signals.length !== expectedSignals) {
    refuse(`The key takes ${plural(expectedSignals, 'public signal')}, not ${signals.length}.`);
  } else if (!terms.left || !terms.factors[2]) {
    refuse('The proof’s points are not in the groups of the key’s curve.');
  } else if (!terms.factors[1]) {
    refuse('A signal must be a whole number below the order of the groups.');
  } else refuse('The two sides differ: this is no proof for these signals and this key.');
}

function describeSources({ names, curve }: tasks.Bundle) {
  const rows = {
    Key: names.key,
    Proof: names.proof,
    Signals: names.signals,
    Curve: CURVE_LABELS[curve],
  };
  return Object.entries(rows).flatMap(([term, name]) => [
    html('dt', {}, term),
    html('dd', {}, shorten(name, 60)),
  ]);
}

export default {
  order: 6,
  name: 'Groth16',
  title: 'Check a proof without learning the secret',
  summary:
    'A Groth16 proof shows that someone knows inputs that satisfy a circuit, and reveals nothing ' +
    'else. The sample says “I know two factors of 3233”. The verifier folds the public signals ' +
    'into one point L, and checks one equation of pairings.',

  mount(page) {
    const worker = page.connect<typeof tasks>();
    const figure = diagram('The equation that a Groth16 verifier checks');
    const fields = html('div', { class: 'signals' });
    const sources = html('dl', { class: 'sources' });
    const awaited = html('p', { class: 'hint', role: 'status', hidden: true });
    let bundle: tasks.Bundle | undefined;
    let shown: tasks.Bundle | undefined;
    let edits: tasks.Check['edits'] = {};

    function use(next: tasks.Bundle, needs?: string): Promise<void> {
      [bundle, edits, tampered.value] = [next, {}, false];
      awaited.hidden = !needs;
      awaited.textContent = `Now add the ${needs} file, to make a proof.`;
      return update();
    }

    function showFields(signals: string[]): void {
      const editable = signals.slice(0, EDITABLE_SIGNALS).map((signal, i) => {
        const name =
          signals.length === 1 ? 'Public signal' : `Public signal ${i + 1} of ${signals.length}`;
        return textField(name, signal, (text) => {
          edits[i] = text;
          update();
        }).element;
      });
      fields.replaceChildren(...editable);
    }

    const zone = dropZone(
      {
        label: 'Drop or choose snarkjs files',
        note: 'A key, a proof and signals in JSON. Or a .zkey and a .wtns, to prove.',
        multiple: true,
      },
      async (files) => {
        if (files.length > MAX_FILES) throw new Error(`Drop at most ${MAX_FILES} files at a time.`);
        const uploads = await Promise.all(
          files.map(async (file) => ({
            name: file.name,
            bytes: await readFile(file, MAX_FILE_BYTES),
          })),
        );
        await started;
        if (!bundle) return;
        view.verdict('neutral', 'Working on the files…');
        const added = await worker.call('add', { bundle, uploads }).catch((error) => {
          awaited.hidden = true;
          update();
          throw error;
        });
        await use(added.bundle, added.needs);
      },
    );
    const tampered = toggle('Change a point of the proof', false, () => update());

    const view = stage({
      title: 'The verifier’s equation',
      figure: figure.element,
      controls: [
        fields,
        tampered.element,
        zone.element,
        awaited,
        sources,
        button('Go back to the sample', () => restart()),
      ],
    });
    const update = view.live(async () => {
      const current = bundle;
      if (!current) return;
      const result = await worker.call('verify', {
        bundle: current,
        edits,
        tampered: tampered.value,
      });
      if (shown !== current) showFields(result.signals);
      shown = current;
      sources.replaceChildren(...describeSources(current));
      figure.draw(drawEquation(result));
      judge(view, result);
      view.steps(result.steps);
      view.code(code(current.curve));
    });
    const restart = view.live(async () => {
      zone.clear();
      await use(await worker.call('sample', undefined));
    });

    page.root.append(view.element);
    const started = restart();
  },
} satisfies Section;
