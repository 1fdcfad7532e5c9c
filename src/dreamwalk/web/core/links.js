/** What chats and mail programs do to a link, and how to undo it or give them no cause. */

const PUNCTUATION_AFTER = /([.,;:!?)\]'*]|%22|%3E|%C2%BB|%E2%80%(9D|99|A6)){1,8}$/;
const TRACKING_AFTER = /^([^?#]*[?#][^?]*)\?(fbclid|gclid|igsh|utm_[a-z]+)=.*$/;
const ENCODED_ANCHOR = /^([^#]*)%23([a-z][\w-]*)$/;
/** More than any record may have, so that a small link cannot unpack to fill the memory. */
const MOST_UNPACKED_BYTES = 2_000_000;
/** Base64's two signs may be read as markup or dropped, so they are spelled with the letter Z. */
const SPELLED = "Z+/";

/**
 * A screen's address as it was before it travelled.
 * @param {string} address From its first "/".
 */
export function mended(address) {
  let text = address.replace(PUNCTUATION_AFTER, "").replace(TRACKING_AFTER, "$1").replaceAll("&amp;", "&");
  // No path of ours has a "%", so this one was encoded: its second "#", and perhaps all the rest once more.
  if (/^[^?#]*%/.test(text)) {
    const isEncodedAgain = !/%(?!2[356BCF]|3[ADF])/i.test(text);
    text = isEncodedAgain ? decodeURIComponent(text) : text.replace("%23", "#");
  }
  return text.replace(ENCODED_ANCHOR, "$1#$2");
}

/**
 * Text as letters and digits alone, and several times shorter if it is a record.
 * @param {string} text
 */
export async function packText(text) {
  const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"))).blob();
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join(""))
    .replaceAll("=", "")
    .replace(/[Z+/]/g, (sign) => `Z${SPELLED.indexOf(sign)}`);
}

/**
 * @param {string} packed Spaces do not count, since a mail program may have broken the line.
 * @returns {Promise<string | null>} Null if it is cut short or changed, which its checksum tells.
 */
export async function unpackText(packed) {
  let size = 0;
  const limit = new TransformStream({
    transform(part, out) {
      size += part.length;
      if (size > MOST_UNPACKED_BYTES) throw new RangeError("Too long for a link");
      out.enqueue(part);
    },
  });
  try {
    const base64 = packed.replace(/\s/g, "").replace(/Z(\d)/g, (_, place) => SPELLED[place]);
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return await new Response(unpacked).text();
  } catch {
    return null;
  }
}
