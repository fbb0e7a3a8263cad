// Undoes builder/packing.py while a file arrives. The page and the service worker share it.
import start, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";

const PIECE = 256 * 1024;
let started;

/** The stream fails if the file is cut short or damaged. */
export const gunzipped = (stream) => stream.pipeThrough(new DecompressionStream("gzip"));

/** `decoder` is a function that promises the decoder's wasm. */
export function unpacked(stream, decoder) {
  let brotli;
  return gunzipped(stream).pipeThrough(
    new TransformStream({
      async start() {
        started ??= start({ module_or_path: decoder() }).catch((error) => {
          started = null; // the service worker tries again later
          throw error;
        });
        await started;
        brotli = new DecompressStream();
      },
      transform(bytes, output) {
        for (let at = 0, isFull = true; isFull; ) {
          const piece = brotli.decompress(bytes.subarray(at), PIECE);
          const { buf } = piece;
          if (buf.length) output.enqueue(buf);
          at += piece.input_offset;
          isFull = piece.code === BrotliStreamResultCode.NeedsMoreOutput;
          piece.free();
        }
      },
      flush: () => brotli.free(),
    }),
  );
}

/** All its pieces. Firefox's `new Response(stream).blob()` can wait for ever on a stream that fails. */
export async function gathered(stream) {
  const pieces = [];
  await stream.pipeTo(new WritableStream({ write: (piece) => void pieces.push(piece) }));
  return pieces;
}
