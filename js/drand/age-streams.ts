// Runs `age-encryption` over a file in little memory. It is asynchronous and the caller may reuse
// its buffer, so each call needs a copy of its input. The output then overwrites that copy, behind
// the point that age has read to.
import type { Decrypter, Encrypter } from 'age-encryption';
import { MillerloopError } from '../core/errors.js';
import type { AgeFile } from './age-file.js';
import { ArmorWriter, maxArmorLength } from './armor.js';

// After its header, an age file has a nonce, and then chunks that each end in a tag.
const NONCE_SIZE = 16;
const CHUNK_SIZE = 0x1_0000;
const TAG_SIZE = 16;
// A header with one tlock stanza takes at most 340 bytes.
const HEADER_ROOM = 1024;
// The armor of one MiB more is longer than V8's longest string.
const MAX_PLAINTEXT_SIZE = 377 * 2 ** 20;

function allocate(size: number, name: string): Uint8Array {
  try {
    return new Uint8Array(size);
  } catch (cause) {
    throw new MillerloopError('OUT_OF_MEMORY', `${name} is too large for the free memory`, {
      cause,
    });
  }
}

function* chunksOf(parts: Uint8Array[]): Generator<Uint8Array> {
  for (const part of parts) {
    for (let at = 0; at < part.length; at += CHUNK_SIZE) yield part.subarray(at, at + CHUNK_SIZE);
  }
}

/** One chunk at a time, as age queues all the output of whatever it is given. */
function streamOf(parts: Uint8Array[]): ReadableStream<Uint8Array> {
  const chunks = chunksOf(parts);
  return new ReadableStream({
    pull(controller) {
      const { done, value } = chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
}

async function drain(stream: ReadableStream<Uint8Array>, use: (chunk: Uint8Array) => void) {
  const reader = stream.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) use(next.value);
}

/** The armored file of `plaintext`, as that is at the call. */
export async function encryptToArmor(encrypter: Encrypter, plaintext: Uint8Array): Promise<string> {
  const { length } = plaintext;
  if (length > MAX_PLAINTEXT_SIZE) {
    throw new MillerloopError(
      'LIMIT_EXCEEDED',
      `plaintext has ${length} bytes; the limit is ${MAX_PLAINTEXT_SIZE} (377 MiB)`,
    );
  }
  const overhead = HEADER_ROOM + NONCE_SIZE + TAG_SIZE * Math.ceil(length / CHUNK_SIZE);
  const buffer = allocate(maxArmorLength(length + overhead), 'plaintext');
  // Armor is longer than its input, so it stays behind a copy that ends where the buffer does.
  const copy = buffer.subarray(buffer.length - length);
  copy.set(plaintext);
  try {
    const writer = new ArmorWriter(buffer);
    await drain(await encrypter.encrypt(streamOf([copy])), (chunk) => writer.write(chunk));
    return writer.finish();
  } finally {
    copy.fill(0);
  }
}

/** Copies a file in two parts, of which `front` is exactly as long as the plaintext. */
function copyOf(file: AgeFile): { front: Uint8Array; back: Uint8Array } {
  const size = file.size();
  const payloadSize = Math.max(0, size - file.headerSize - NONCE_SIZE);
  const tagsSize = TAG_SIZE * Math.ceil(payloadSize / (CHUNK_SIZE + TAG_SIZE));
  const front = allocate(Math.max(0, payloadSize - tagsSize), 'ciphertext');
  const back = allocate(size - front.length, 'ciphertext');
  let at = 0;
  for (const block of file.blocks()) {
    const room = Math.max(0, front.length - at);
    front.subarray(at).set(block.subarray(0, room));
    back.set(block.subarray(room), Math.max(0, at - front.length));
    at += block.length;
  }
  return { front, back };
}

/** The plaintext of `file`, as that is at the call. */
export async function decryptFile(decrypter: Decrypter, file: AgeFile): Promise<Uint8Array> {
  const { front, back } = copyOf(file);
  let length = 0;
  try {
    await drain(await decrypter.decrypt(streamOf([front, back])), (chunk) => {
      front.set(chunk, length);
      length += chunk.length;
      chunk.fill(0);
    });
    return front;
  } catch (cause) {
    front.fill(0);
    if (cause instanceof MillerloopError) throw cause;
    throw new MillerloopError('DECRYPTION_FAILED', 'ciphertext was changed or cut off', { cause });
  }
}
