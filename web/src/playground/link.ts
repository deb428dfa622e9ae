// A scene in the fragment of an address, which no server sees: `#v1=` and its text, deflated and in URL-safe Base64.

const VERSION = "v1";
/** Far more than a link can be pasted with, and little enough to refuse a bomb at once. */
const MOST_BYTES = 16 << 20;

export async function fragmentOf(text: string): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#${VERSION}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Throws an `Error` that a user can read. */
export async function textOf(fragment: string): Promise<string> {
  const [, version, payload] = fragment.match(/^#(v\d+)=(.*)$/) ?? [];
  if (!version) throw new Error("This link names no scene of the gallery.");
  if (version !== VERSION) throw new Error("This link is from a later version of the playground.");
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(inflated.pipeThrough(limit)).text();
  } catch {
    const tooLarge = `The scene in this link is larger than the limit of ${MOST_BYTES >> 20} MiB.`;
    throw new Error(size > MOST_BYTES ? tooLarge : "This link is damaged or cut short.");
  }
}
