// Files that webpack emits beside the page. Importing one gives its URL.

declare module '*.wasm' {
  const url: string;
  export default url;
}

declare module '*.woff2' {
  const url: string;
  export default url;
}

declare module '*.svg' {
  const url: string;
  export default url;
}

declare module '*.png' {
  const url: string;
  export default url;
}

declare module '*.obj' {
  const url: string;
  export default url;
}

declare module '*.mtl' {
  const url: string;
  export default url;
}

declare module '*.glb' {
  const url: string;
  export default url;
}

declare module '*.jpg' {
  const url: string;
  export default url;
}

declare module '*.jpeg' {
  const url: string;
  export default url;
}

declare module '*.webp' {
  const url: string;
  export default url;
}

declare module '*.wav' {
  const url: string;
  export default url;
}

declare module '*.ogg' {
  const url: string;
  export default url;
}

declare module '*.mp3' {
  const url: string;
  export default url;
}

declare module '*.m4a' {
  const url: string;
  export default url;
}

declare module '*.flac' {
  const url: string;
  export default url;
}

// Imported for its effect: webpack links the style sheet from the page.
declare module '*.css' {}

interface WebpackHot {
  addStatusHandler(handler: (status: string) => void): void;
}

interface ImportMeta {
  /** There only under `npm start`. */
  readonly webpackHot?: WebpackHot;
}
