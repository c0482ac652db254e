// Labelled form controls. All are native elements, so they work by keyboard and with a screen reader.
import { html, type Attributes, type Child } from './dom.js';

/** A control on the page. Setting `value` does not call its listener. */
export interface Control<T> {
  readonly element: HTMLElement;
  value: T;
}

type Listener<T> = (value: T) => unknown;

let lastId = 0;
const uniqueId = () => `control-${++lastId}`;

function control<T>(
  element: HTMLElement,
  access: { get(): T; set(value: T): unknown },
  initial: T,
  onChange: Listener<T>,
): Control<T> {
  access.set(initial);
  element.addEventListener('input', () => onChange(access.get()));
  return Object.defineProperty({ element } as Control<T>, 'value', access);
}

function field(label: string, input: HTMLElement, beside?: Child) {
  input.id = uniqueId();
  const heading = html('div', { class: 'label' }, html('label', { for: input.id }, label), beside);
  return html('div', { class: 'field' }, heading, input);
}

export const button = (label: string, click: () => unknown, kind?: 'primary') =>
  html('button', { type: 'button', class: `button ${kind ?? ''}`, click }, label);

/** Controls side by side. */
export const row = (...children: Child[]) => html('div', { class: 'row' }, ...children);

export const hint = (...children: Child[]) => html('p', { class: 'hint' }, ...children);

export function textField(
  label: string,
  initial: string,
  onChange: Listener<string>,
  attributes: Attributes = {},
): Control<string> {
  const plain = { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' };
  const input = html('input', { type: 'text', maxlength: 500, ...plain, ...attributes });
  const access = { get: () => input.value, set: (text: string) => (input.value = text) };
  return control(field(label, input), access, initial, onChange);
}

export function slider(
  label: string,
  range: { min: number; max: number; step?: number; show?(value: number): string },
  initial: number,
  onChange: Listener<number>,
): Control<number> {
  const { min, max, step, show = String } = range;
  const reading = html('span', { class: 'reading', 'aria-hidden': 'true' });
  const refresh = () => (reading.textContent = input.ariaValueText = show(input.valueAsNumber));
  const input = html('input', { type: 'range', min, max, step, input: refresh });
  function set(value: number): void {
    input.valueAsNumber = value;
    refresh();
  }
  const access = { get: () => input.valueAsNumber, set };
  return control(field(label, input, reading), access, initial, onChange);
}

export function toggle(
  label: string,
  initial: boolean,
  onChange: Listener<boolean>,
): Control<boolean> {
  const input = html('input', { type: 'checkbox', role: 'switch' });
  const access = { get: () => input.checked, set: (on: boolean) => (input.checked = on) };
  return control(html('label', { class: 'toggle' }, input, label), access, initial, onChange);
}

/** A drop-down list. `options` maps each value to its label. */
export function menu<T extends string>(
  label: string,
  options: Record<T, string>,
  initial: T,
  onChange: Listener<T>,
): Control<T> {
  const items = Object.entries<string>(options).map(([value, text]) =>
    html('option', { value }, text),
  );
  const select = html('select', {}, ...items);
  const access = { get: () => select.value as T, set: (value: T) => (select.value = value) };
  return control(field(label, select), access, initial, onChange);
}

/** Radio buttons. `options` maps each value to its label. */
export function choice<T extends string>(
  label: string,
  options: Record<T, string>,
  initial: T,
  onChange: Listener<T>,
): Control<T> {
  const name = uniqueId();
  const inputs = Object.keys(options).map((value) => html('input', { type: 'radio', name, value }));
  const labels = inputs.map((input) => html('label', {}, input, options[input.value as T]));
  const element = html(
    'fieldset',
    { class: 'choice' },
    html('legend', { class: 'label' }, label),
    html('div', {}, ...labels),
  );
  const access = {
    get: () => inputs.find((input) => input.checked)?.value as T,
    set: (value: T) => inputs.forEach((input) => (input.checked = input.value === value)),
  };
  return control(element, access, initial, onChange);
}

/** A place to drop or pick files. If `onFiles` throws, its message appears here. */
export function dropZone(
  { label, note, multiple }: { label: string; note: string; multiple?: boolean },
  onFiles: (files: File[]) => Promise<unknown>,
): { element: HTMLElement; clear(): void } {
  const problem = html('p', { class: 'problem', role: 'alert' });
  const clear = () => problem.replaceChildren();
  function take(list?: FileList | null): void {
    const files = [...(list ?? [])];
    // Otherwise picking the same file again would go unnoticed.
    input.value = '';
    clear();
    if (files.length > 1 && !multiple) problem.textContent = 'Drop one file at a time.';
    else if (files.length > 0) {
      onFiles(files).catch((error: Error) => (problem.textContent = error.message));
    }
  }
  function hover(event: DragEvent): void {
    event.preventDefault();
    zone.classList.toggle('hovered', event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer?.files);
  }
  const input = html('input', { type: 'file', multiple, change: (): void => take(input.files) });
  const zone = html(
    'label',
    { class: 'drop-zone', dragover: hover, dragleave: hover, drop: hover },
    input,
    html('strong', {}, label),
    html('span', {}, note),
  );
  return { element: html('div', {}, zone, problem), clear };
}

/** A file's bytes. One above `limit` is refused before it is read. */
export async function readFile(file: File, limit: number): Promise<Uint8Array> {
  if (file.size > limit) {
    const [size, most] = [file.size, limit].map((count) => count.toLocaleString('en'));
    throw new Error(`${file.name} has ${size} bytes, and the limit is ${most}.`);
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be read. Is it a folder?`);
  });
  return new Uint8Array(buffer);
}

/** Makes listeners that each store their value in one field of `state`, and then call `update`. */
export const storeIn =
  <State>(state: State, update: () => unknown) =>
  <Key extends keyof State>(key: Key): Listener<State[Key]> =>
  (value) => {
    state[key] = value;
    return update();
  };
