/** What each sound is, written for Web Audio. It can be played live, or rendered to be measured. */

const VOLUME = 0.07;
const SILENT = 0.0001;
const MIDDLE_C = 261.63;
const MAJOR = [0, 2, 4, 5, 7, 9, 11];
/** The degree on which the last Door rings: the C two octaves above the middle one. */
const HOME = 14;
export const PHRASE_SECONDS = 18;

/** @typedef {{notes: number[], apart: number, ring: number, wave?: OscillatorType, level?: number}} Chime Hertz and seconds. */

/** @param {number} degree Of the C major scale, from middle C. */
const pitch = (degree) => MIDDLE_C * 2 ** (Math.floor(degree / 7) + MAJOR[((degree % 7) + 7) % 7] / 12);

/** @type {Record<string, Chime>} */
const CHIMES = {
  lift: { notes: [660], apart: 0, ring: 0.07, level: 0.3 },
  refuse: { notes: [233, 196], apart: 0.09, ring: 0.16, wave: "triangle" },
  dream: { notes: [880, 1109, 1319], apart: 0.08, ring: 0.6, level: 0.6 },
  nightmare: { notes: [147, 156, 104], apart: 0.1, ring: 1.1, wave: "triangle" },
  spell: { notes: [12, 15, 16, 19].map(pitch), apart: 0.05, ring: 0.7, level: 0.5 },
  alignment: { notes: [0, 4, 7, 11].map(pitch), apart: 0.11, ring: 1.2, wave: "triangle", level: 0.8 },
  won: { notes: [7, 8, 9, 10, 11, 12, 13, 14, 11, 14, 16].map(pitch), apart: 0.12, ring: 1.6, level: 0.8 },
  lost: { notes: [440, 349, 294, 220], apart: 0.28, ring: 1.3 },
};

/** @type {Record<string, number[]>} When each rustle of paper starts. */
const RUSTLES = { card: [0], shuffle: [0, 0.05, 0.1, 0.15, 0.2] };

/** The night's chords, as degrees: minor at dusk, and open at dawn. The last ten cards hang on one that wants to resolve. */
const CHORDS = {
  night: [
    [-2, 2, 5],
    [-4, 0, 5],
    [0, 4, 9],
  ],
  late: [-3, 0, 1, 6],
};

export const SOUNDS = [...Object.keys(CHIMES), ...Object.keys(RUSTLES)];

/** @type {(output: AudioNode, start: number, name: string) => void} */
export function scoreSound(output, start, name) {
  for (const offset of RUSTLES[name] ?? []) rustle(output, start + offset);
  if (name in CHIMES) chime(output, start, CHIMES[name]);
}

/**
 * Each Door rings one step higher, and the last one ends the scale.
 * @type {(output: AudioNode, start: number, stillShut: number) => void}
 */
export function scoreDoor(output, start, stillShut) {
  const note = pitch(HOME - stillShut);
  chime(output, start, { notes: [note], apart: 0, ring: 1.4, level: 1.3 });
  chime(output, start, { notes: [note / 2, note * 2], apart: 0.04, ring: 0.8, level: 0.35 });
}

/**
 * One slow breath of a chord.
 * @type {(output: AudioNode, start: number, night: import("../night.js").Night) => void}
 */
export function scorePhrase(output, start, { passed, isLate }) {
  const chord = isLate ? CHORDS.late : CHORDS.night[Math.min(2, Math.floor(passed * 3))];
  for (const [nth, degree] of chord.entries()) {
    // Two tones a little apart beat slowly, and faster as the night goes on.
    for (const beat of [0, 0.2 + 0.9 * passed]) {
      const tone = new OscillatorNode(output.context, { frequency: pitch(degree) + beat });
      const envelope = new GainNode(output.context, { gain: 0 });
      envelope.gain.setValueAtTime(0, start + nth);
      envelope.gain.linearRampToValueAtTime(VOLUME * 0.05, start + nth + 5);
      envelope.gain.linearRampToValueAtTime(0, start + PHRASE_SECONDS);
      tone.connect(envelope).connect(output);
      tone.start(start);
      tone.stop(start + PHRASE_SECONDS);
    }
  }
}

/** @type {(output: AudioNode, start: number, chime: Chime) => void} */
function chime(output, start, { notes, apart, ring, wave = "sine", level = 1 }) {
  for (const [nth, frequency] of notes.entries()) {
    const tone = new OscillatorNode(output.context, { frequency, type: wave });
    strike(tone, start + nth * apart, ring, level, tone).connect(output);
  }
}

/** @type {(output: AudioNode, start: number) => void} */
function rustle(output, start) {
  const { context } = output;
  const seconds = 0.09;
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  const noise = new AudioBufferSourceNode(context, { buffer });
  const paper = new BiquadFilterNode(context, { type: "bandpass", frequency: 2400, Q: 0.8 });
  strike(noise, start, seconds, 0.9, noise.connect(paper)).connect(output);
}

/** @type {(source: AudioScheduledSourceNode, start: number, seconds: number, level: number, heard: AudioNode) => AudioNode} */
function strike(source, start, seconds, level, heard) {
  const envelope = new GainNode(source.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME * level, start + 0.012);
  envelope.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
  source.start(start);
  source.stop(start + seconds);
  return heard.connect(envelope);
}
