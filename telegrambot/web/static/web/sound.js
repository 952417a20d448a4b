// The big screen's sounds. They are all made here, from oscillators and noise.

let audio = null;

// From `at` seconds on, it swells for `attack` and dies away until `length`.
function envelope({ at, length, volume, attack = 0.005 }) {
  const [gain, start] = [new GainNode(audio, { gain: 0 }), audio.currentTime + at];
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + attack);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + length);
  gain.connect(audio.destination);
  return gain;
}

function tone(frequency, { at = 0, length = 0.4, volume = 0.2, type = "sine", to = frequency, attack } = {}) {
  const [oscillator, start] = [new OscillatorNode(audio, { type, frequency }), audio.currentTime + at];
  oscillator.frequency.setValueAtTime(frequency, start);
  oscillator.frequency.exponentialRampToValueAtTime(to, start + length);
  oscillator.connect(envelope({ at, length, volume, attack }));
  oscillator.start(start);
  oscillator.stop(start + length);
}

function rustle(frequency, { at = 0, length = 0.2, volume = 0.3 } = {}) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  buffer.getChannelData(0).forEach((_zero, index, samples) => (samples[index] = Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  source.connect(filter).connect(envelope({ at, length, volume, attack: length / 5 }));
  source.start(audio.currentTime + at);
}

// A bell's overtones are not multiples of its note, and the higher ones die first.
function bell(frequency, at, length) {
  [0.5, 1, 1.19, 1.5, 2, 2.74].forEach((ratio, n) => tone(frequency * ratio, { at, length: length / (1 + n / 3), volume: 0.09 }));
}

const thump = (at) => tone(120, { at, to: 45, length: 0.25, volume: 0.5 });
const melody = (notes, step, options) => notes.forEach((note, n) => tone(note, { at: n * step, type: "triangle", ...options }));

const CUES = {
  join: () => melody([587, 880], 0.09),
  knock: () => [0, 0.16].forEach((at) => tone(260, { at, to: 130, length: 0.12, volume: 0.45 })),
  turn: () => melody([440, 659], 0.14, { length: 0.7 }),
  tick: () => tone(1200, { length: 0.06, volume: 0.12 }),
  card: () => rustle(2600),
  quiet() {
    [0, 0.2, 0.4].forEach((at) => rustle(3200, { at }));
    [330, 494].forEach((note) => tone(note, { at: 0.6, length: 1.8, volume: 0.14, attack: 0.2 }));
  },
  death() {
    [0, 0.22, 0.8, 1.02].forEach(thump);
    bell(220, 1.5, 4);
  },
  arrest() {
    melody([740, 554, 740, 554], 0.3, { length: 0.5 });
    rustle(900, { at: 1.25, length: 0.4, volume: 0.6 });
    thump(1.3);
  },
  reveal() {
    [147, 208, 294].forEach((note) => tone(note, { type: "sawtooth", length: 2.2, volume: 0.05, attack: 0.9 }));
    bell(294, 0.9, 3);
  },
  result: () => melody([392, 494, 587, 784, 988], 0.13, { length: 1.6, volume: 0.15 }),
};

export const isOn = () => audio?.state === "running";

/** A browser lets it start only once somebody has touched the page. */
export function turnOn(changed) {
  audio ??= Object.assign(new AudioContext(), { onstatechange: changed });
  audio.resume();
}

export function turnOff() {
  audio?.close();
  audio = null;
  window.speechSynthesis?.cancel();
}

export function play(cue) {
  if (isOn()) CUES[cue]?.();
}

/** Only with a voice of this device, since any other would send the players' names to its maker. */
export function speak(text, language) {
  const voice = window.speechSynthesis?.getVoices().find((each) => each.localService && each.lang.startsWith(language));
  if (!isOn() || !voice) return;
  const words = text.replace(/[\p{Extended_Pictographic}\uFE0F]/gu, "");
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }));
}
