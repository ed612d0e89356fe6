// The speaker, on Web Audio. A browser allows no sound before a gesture, so no music is fetched before one.

const RATE = 44100; // that of the files, so that layers keep their exact lengths
const LATEST_MS = 200; // a sound that is decoded later than this after its cue is dropped
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend"];

export class Speaker {
  context = null;
  playing = null; // the name of the piece
  #decoder = new OfflineAudioContext(2, 1, RATE);
  #sounds = new Map(); // by name: { ready, buffer }
  #voices = new Map(); // by channel
  #wanted = []; // the piece and its layers
  #start = 0; // seconds into the piece
  #loops = [];
  #faders = [];
  #volumes = [0, 0, 0];
  #hushed = new Set();

  constructor() {
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake(), true);
    document.addEventListener("visibilitychange", () => this.hush("hidden", document.hidden));
  }

  /** Called at every gesture, since a phone stops the context again for a call or an alarm. */
  wake() {
    if (navigator.userActivation?.hasBeenActive === false || this.#hushed.size) return;
    if (!this.context) {
      const context = (this.context = new AudioContext({ sampleRate: RATE }));
      this.#faders = this.#volumes.map((gain) => new GainNode(context, { gain }));
      this.#faders.forEach((fader) => fader.connect(context.destination));
      this.#startLoops();
    }
    if (this.context.state !== "running") this.context.resume().catch(() => {});
  }

  /** All is silent while there is any reason for it. */
  hush(reason, on) {
    if (on) this.#hushed.add(reason);
    else this.#hushed.delete(reason);
    if (this.#hushed.size) this.context?.suspend();
    else if (this.context) this.wake();
  }

  /** Answers null for what cannot be fetched or decoded, and play goes on without it. */
  async #decode(name) {
    try {
      const response = await fetch(site.files[name]);
      return await this.#decoder.decodeAudioData(await response.arrayBuffer());
    } catch {
      return null;
    }
  }

  #sound(name) {
    if (!this.#sounds.has(name)) {
      const sound = { ready: this.#decode(name).then((buffer) => (sound.buffer = buffer)) };
      this.#sounds.set(name, sound);
    }
    return this.#sounds.get(name);
  }

  prepare(names) {
    // A piece's layers are long, and come with the piece.
    for (const name of JSON.parse(names)) if (!site.music.includes(name)) this.#sound(name);
  }

  play(channel, name, volume, pan) {
    if (!this.context || this.#hushed.size) return 0;
    const [sound, cued] = [this.#sound(name), performance.now()];
    const start = () => {
      const { context } = this;
      const source = new AudioBufferSourceNode(context, { buffer: sound.buffer });
      // The panner spreads one channel's power over two, where the desktop plays it whole on both.
      const gain = volume * (sound.buffer.numberOfChannels === 1 ? Math.SQRT2 : 1);
      source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
      this.#voices.get(channel)?.stop();
      this.#voices.set(channel, source);
      source.start();
    };
    if (sound.buffer) start();
    else sound.ready.then((buffer) => buffer && performance.now() - cued < LATEST_MS && start());
    return sound.buffer?.duration ?? 0;
  }

  loop(names, start) {
    this.#start = start;
    this.#wanted = JSON.parse(names);
    if (this.context) this.#startLoops();
  }

  /** A decoded piece takes some 50 MB, so only the one that is playing is kept. */
  async #startLoops() {
    const wanted = this.#wanted;
    this.#loops.splice(0).forEach((source) => source.stop());
    this.playing = null;
    const buffers = await Promise.all(wanted.map((name) => name && this.#decode(name)));
    if (wanted !== this.#wanted || !buffers[0]) return;
    const together = this.context.currentTime + 0.05;
    buffers.forEach((buffer, n) => {
      if (!buffer) return;
      const source = new AudioBufferSourceNode(this.context, { buffer, loop: true });
      source.connect(this.#faders[n]);
      source.start(together, n ? 0 : this.#start);
      this.#loops.push(source);
    });
    this.playing = wanted[0];
  }

  balance(...volumes) {
    this.#volumes = volumes;
    this.#faders.forEach((fader, n) => fader.gain.setTargetAtTime(volumes[n], this.context.currentTime, 0.015));
  }
}
