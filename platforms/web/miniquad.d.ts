// The globals of miniquad's gl.js that the page uses.

interface GameExports {
  memory: WebAssembly.Memory;
  /** These three are ours, in `src/platform/web/`. The rest are miniquad's. */
  start(): void;
  most_file_bytes(isProfile: boolean): number;
  record_music(): void;
  frame(): void;
  focus(hasFocus: boolean): void;
  key_down(place: number, modifiers: number, isRepeat: boolean): void;
  key_press(character: number): void;
  key_up(place: number, modifiers: number): void;
  resize(width: number, height: number): void;
}

interface Window {
  importObject: { env: WebAssembly.ModuleImports & { sapp_schedule_update(): void } };
  wasm_exports: GameExports;
  wasm_memory: WebAssembly.Memory;
  high_dpi: boolean;
  into_sapp_keycode(code: string): number;
}
