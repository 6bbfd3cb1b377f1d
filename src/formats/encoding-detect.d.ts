// The package's detectors alone. Its main module would add conversion tables of over 200 kB to the page.
declare module 'encoding-japanese/src/encoding-detect.js' {
  export function isUTF8(bytes: Uint8Array): boolean;
  export function isUTF16BE(bytes: Uint8Array): boolean;
  export function isUTF16LE(bytes: Uint8Array): boolean;
}
