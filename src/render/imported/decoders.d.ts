// Emscripten's scripts for two decoders, which come with no types.

declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function create(options: { wasmBinary: ArrayBuffer }): Promise<object>;
}

declare module '@babylonjs/core/assets/Basis/basis_transcoder.js' {
  interface Ktx2File {
    isValid(): boolean;
    getWidth(): number;
    getHeight(): number;
    /** Both give 0 if they fail. */
    startTranscoding(): number;
    transcodeImage(
      into: Uint8Array,
      level: number,
      layer: number,
      face: number,
      format: number,
      alphaForOpaque: number,
      firstChannel: number,
      secondChannel: number,
    ): number;
    close(): void;
    delete(): void;
  }

  export interface Basis {
    initializeBasis(): void;
    KTX2File: new (bytes: Uint8Array) => Ktx2File;
  }

  export default function create(options: { wasmBinary: ArrayBuffer }): Promise<Basis>;
}
