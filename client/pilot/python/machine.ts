// The computer that Python believes it runs on. The interpreter is Pyodide's build of CPython, without
// Pyodide's JavaScript: WebAssembly can call only what it is handed, and this file is all of that.
// So no JavaScript object, network or disk is in reach, and all that a pilot can change is one block
// of memory, which is put back before each round.

/** What Python is made of, as the server sends it. */
export interface PythonFiles {
  interpreter: Uint8Array<ArrayBuffer>;
  /** The standard library, as a zip. */
  library: Uint8Array<ArrayBuffer>;
}

/** What lies outside the machine for one run. */
export interface Surroundings {
  /** The time in ms. */
  now(): number;
  random(): number;
  print(bytes: Uint8Array): void;
  /** Answers what Python has written to its pipe. Each part of the answer takes one read. */
  answer(request: Uint8Array[]): Uint8Array[];
}

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  __indirect_function_table: WebAssembly.Table;
  __wasm_call_ctors(): void;
  Py_InitializeEx(installsSignals: number): void;
  PyRun_SimpleString(code: number): number;
  malloc(length: number): number;
  sbrk(more: number): number;
}

const MAX_MEMORY_MB = 256;
const PAGE_BYTES = 65_536;
const LIBRARY = "/lib/python314.zip";
const [PIPE, FIRST_FILE] = [3, 4];
const [NO_SUCH_FILE, NOT_PERMITTED] = [44, 63];
const READ_ONLY_FILE = 0o100444;
/** With a fixed seed for hashes, a set has the same order each time. */
const ENVIRONMENT = ["HOME=/", "HASHSEED=0", "UTF8=1", "UNBUFFERED=1", "WARNINGS=ignore"];
/** Python calls these as it starts, and does well enough if they do nothing. */
const IDLE =
  /^(__hiwire_deduplicate_new|_emscripten_get_progname|_Py_emscripten_runtime|_tzset_js|_try_fcntl64|__syscall_fcntl64)$/;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export class Machine {
  private exports!: Exports;
  private stackTop = 0;
  private bytes = new Uint8Array();
  private view = new DataView(this.bytes.buffer);
  /** How far each open copy of the library has been read. */
  private positions: number[] = [];
  private unread: Uint8Array[] = [];

  private constructor(private library: Uint8Array, private outside: Surroundings) {}

  /** `outside` holds until the first run. */
  static async of({ interpreter, library }: PythonFiles, outside: Surroundings): Promise<Machine> {
    const machine = new Machine(library, outside);
    const { instance } = await WebAssembly.instantiate(interpreter, machine.imports());
    machine.exports = instance.exports as unknown as Exports;
    machine.stackTop = machine.exports.__stack_pointer.value;
    machine.grow(0);
    machine.exports.__wasm_call_ctors();
    return machine;
  }

  /** Starts Python, runs `code`, and returns the memory as it then is. */
  makeImage(code: string): Uint8Array {
    this.exports.Py_InitializeEx(0);
    if (!this.execute(code)) throw new Error("Python did not start.");
    return this.bytes.slice(0, this.exports.sbrk(0));
  }

  /** Runs `code` in a Python that is exactly as it was when `image` was made. */
  runFrom(image: Uint8Array, code: string, outside: Surroundings): void {
    this.grow(image.length);
    this.bytes.set(image);
    this.bytes.fill(0, image.length);
    this.exports.__stack_pointer.value = this.stackTop;
    [this.outside, this.positions, this.unread] = [outside, [], []];
    this.execute(code);
  }

  private execute(code: string): boolean {
    const text = encoder.encode(`${code}\0`);
    const at = this.exports.malloc(text.length);
    this.bytes.set(text, at);
    return this.exports.PyRun_SimpleString(at) === 0;
  }

  private grow(length: number): boolean {
    if (length > MAX_MEMORY_MB * 1e6) return false;
    const { memory } = this.exports;
    const lacking = length - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
    [this.bytes, this.view] = [new Uint8Array(memory.buffer), new DataView(memory.buffer)];
    return true;
  }

  private imports(): WebAssembly.Imports {
    const granted: WebAssembly.ModuleImports = { ...this.processCalls(), ...this.fileCalls() };
    const refused = (name: string) => () => {
      if (IDLE.test(name)) return 0;
      if (name.startsWith("__syscall_")) return -NOT_PERMITTED;
      if (/^(fd|clock)_/.test(name)) return NOT_PERMITTED;
      throw new Error(`Python cannot do that here (${name}).`);
    };
    const calls = new Proxy({}, { get: (_, name: string) => granted[name] ?? refused(name) });
    // These are the addresses of graphics functions, which nothing here uses.
    const nowhere = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
    const addresses = new Proxy({}, { get: () => nowhere });
    return { "env": calls, "wasi_snapshot_preview1": calls, "GOT.func": addresses };
  }

  /** The names and layouts are Emscripten's. A call returns 0 for success. */
  private processCalls() {
    const settings = ENVIRONMENT.map((setting) => encoder.encode(`PYTHON${setting}\0`));
    const functions: ((...given: number[]) => number)[] = [];
    const splitTime = (seconds: bigint, at: number) => {
      const date = new Date(Number(seconds) * 1000);
      const day = [date.getUTCDate(), date.getUTCMonth(), date.getUTCFullYear() - 1900];
      const time = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
      this.put(at, ...time, ...day, date.getUTCDay(), 0, 0, 0);
    };
    return {
      environ_sizes_get: (countAt: number, lengthAt: number) => {
        this.put(countAt, settings.length);
        return this.put(lengthAt, settings.reduce((sum, { length }) => sum + length, 0));
      },
      environ_get: (listAt: number, textAt: number) => {
        for (const [i, setting] of settings.entries()) {
          this.put(listAt + 4 * i, textAt);
          this.bytes.set(setting, textAt);
          textAt += setting.length;
        }
        return 0;
      },
      clock_time_get: (_clock: number, _precision: bigint, at: number) =>
        this.putLong(at, Math.round(this.outside.now() * 1e6)),
      emscripten_date_now: () => this.outside.now(),
      emscripten_get_now: () => this.outside.now(),
      _gmtime_js: splitTime,
      _localtime_js: splitTime,
      random_get: (at: number, length: number) => {
        for (let i = 0; i < length; i++) this.bytes[at + i] = this.outside.random() * 256;
        return 0;
      },
      emscripten_resize_heap: (length: number) => this.grow(length >>> 0),
      // CPython calls some C functions with too many arguments, which only JavaScript allows.
      _PyEM_TrampolineCall_JS: (index: number, a: number, b: number, c: number) =>
        (functions[index] ??= this.exports.__indirect_function_table.get(index))(a, b, c),
    };
  }

  /** There is one file, the library, beside the standard output and the pipe. */
  private fileCalls() {
    const { library } = this;
    const isLibrary = (at: number) =>
      decoder.decode(this.bytes.subarray(at, this.bytes.indexOf(0, at))) === LIBRARY;
    const describe = (at: number) => {
      this.bytes.fill(0, at, at + 96);
      this.put(at + 4, READ_ONLY_FILE);
      return this.putLong(at + 24, library.length);
    };
    return {
      __syscall_getcwd: (at: number) => encoder.encodeInto("/\0", this.bytes.subarray(at)).written,
      __syscall_stat64: (path: number, at: number) =>
        isLibrary(path) ? describe(at) : -NO_SUCH_FILE,
      __syscall_fstat64: (_file: number, at: number) => describe(at),
      __syscall_openat: (_folder: number, path: number) =>
        isLibrary(path) ? FIRST_FILE + this.positions.push(0) - 1 : -NOT_PERMITTED,
      fd_close: () => 0,
      fd_seek: (file: number, by: bigint, whence: number, at: number) => {
        if (file < FIRST_FILE) return NOT_PERMITTED;
        const from = [0, this.positions[file - FIRST_FILE], library.length][whence];
        return this.putLong(at, this.positions[file - FIRST_FILE] = from + Number(by));
      },
      fd_read: (file: number, list: number, _count: number, lengthAt: number) => {
        const [room] = this.buffers(list, 1);
        const rest = file < FIRST_FILE
          ? this.unread.shift() ?? new Uint8Array()
          : library.subarray(this.positions[file - FIRST_FILE]);
        const part = rest.subarray(0, room.length);
        room.set(part);
        if (file >= FIRST_FILE) this.positions[file - FIRST_FILE] += part.length;
        return this.put(lengthAt, part.length);
      },
      // A write to the pipe returns the length of its answer, so that one read can fetch that.
      fd_write: (file: number, list: number, count: number, lengthAt: number) => {
        const parts = this.buffers(list, count);
        if (file >= FIRST_FILE) return NOT_PERMITTED;
        if (file === PIPE) {
          this.unread = this.outside.answer(parts);
          return this.put(lengthAt, this.unread[0].length);
        }
        for (const part of parts) this.outside.print(part);
        return this.put(lengthAt, parts.reduce((sum, { length }) => sum + length, 0));
      },
    };
  }

  /** Reads a list of addresses and lengths. */
  private buffers(list: number, count: number): Uint8Array[] {
    const buffers = [];
    for (let at = list; at < list + 8 * count; at += 8) {
      const start = this.view.getUint32(at, true);
      buffers.push(this.bytes.subarray(start, start + this.view.getUint32(at + 4, true)));
    }
    return buffers;
  }

  private put(at: number, ...words: number[]): 0 {
    for (const [i, word] of words.entries()) this.view.setInt32(at + 4 * i, word, true);
    return 0;
  }

  private putLong(at: number, value: number): 0 {
    this.view.setBigInt64(at, BigInt(value), true);
    return 0;
  }
}
