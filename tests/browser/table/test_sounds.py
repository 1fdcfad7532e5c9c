"""The sounds, rendered offline and measured. Nobody has listened to them."""

from itertools import pairwise

import numpy as np
import pytest

RATE = 16_000
RENDER = """async (rate) => {
    const score = await import("/static/table/sound/score.js");
    async function render(seconds, write) {
        const context = new OfflineAudioContext(1, rate * seconds, rate);
        write(context.destination);
        return (await context.startRendering()).getChannelData(0).join(" ");
    }
    const all = {};
    const nights = {dusk: {passed: 0}, deep: {passed: 0.5}, dawn: {passed: 0.8}, late: {passed: 0.95, isLate: true}};
    for (const name of score.SOUNDS) all[name] = await render(3.2, (output) => score.scoreSound(output, 0, name));
    for (let shut = 12; shut >= 0; shut--)
        all[`door ${shut}`] = await render(1.5, (output) => score.scoreDoor(output, 0, shut));
    for (const [name, night] of Object.entries(nights))
        all[`night ${name}`] = await render(score.PHRASE_SECONDS, (output) => score.scorePhrase(output, 0, night));
    all.together = await render(9, (output) => {
        for (const name of score.SOUNDS) score.scoreSound(output, 6, name);
        score.scoreDoor(output, 6, 0);
        score.scorePhrase(output, 0, nights.late);
    });
    return all;
}"""


def strongest_pitch(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)


@pytest.mark.server
def test_every_sound_is_heard_and_quiet_and_the_doors_climb_a_scale(visit):
    rendered = visit("desktop", "/settings").evaluate(RENDER, RATE)
    sounds = {name: np.array(samples.split(), float) for name, samples in rendered.items()}
    assert np.abs(sounds.pop("together")).max() < 0.8
    peaks = {name: np.abs(samples).max() for name, samples in sounds.items()}
    assert {name: peak for name, peak in peaks.items() if not 0.01 < peak < 0.25} == {}
    assert max(peak for name, peak in peaks.items() if name.startswith("night ")) < peaks["door 0"] / 3
    assert all(abs(samples[0]) < 1e-3 and abs(samples[-1]) < 1e-3 for samples in sounds.values())  # No clicks.

    doors = [strongest_pitch(sounds[f"door {shut}"]) for shut in range(7, -1, -1)]
    assert [round(12 * np.log2(higher / lower)) for lower, higher in pairwise(doors)] == [2, 2, 1, 2, 2, 2, 1]
