/** How the image formats begin that a browser may decode. The phones' own are in the container of MP4. */
const BEGINNING =
  /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*|.{4}ftyp(hei|hev|mif1|msf1|avi))/s;

/** By its content, whatever its name. SVG is markup, and so is no image here. */
export async function isImage(file: Blob): Promise<boolean> {
  // Opening it as a story says what is wrong with a file that cannot be read.
  const start = await file
    .slice(0, 16)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return BEGINNING.test(String.fromCharCode(...new Uint8Array(start)));
}
