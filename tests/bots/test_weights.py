"""The shipped weights, and the files that are refused in their place."""

import io
from importlib.resources import files

import numpy as np
import pytest

from dreamwalk import DreamwalkError, Game
from dreamwalk.bots import fingerprints
from dreamwalk.bots.fast.afterstates import Afterstates
from dreamwalk.bots.fast.layout import Section, module_of, sections_of
from dreamwalk.bots.loading import file_of, network_for, read_network
from dreamwalk.bots.stages import STAGES
from dreamwalk.game import playthrough_of

SHIPPED = {
    file.name.removesuffix(".npz"): file.read_bytes() for file in (files("dreamwalk.bots") / "weights").iterdir()
}
SECTIONS = [section for module in ("base", *STAGES["second-coop"].modules) for section in sections_of(module)]


def changed(**arrays):
    with np.load(io.BytesIO(SHIPPED["first-edition"])) as original:
        file = io.BytesIO()
        np.savez(file, **{**original, **arrays})
    return io.BytesIO(file.getvalue())


def test_the_weights_are_small_and_were_trained_on_every_module_that_their_stage_claims():
    assert sum(map(len, SHIPPED.values())) <= 5_000_000
    trained = {
        name: set(map(module_of, read_network(io.BytesIO(data), name).sections)) for name, data in SHIPPED.items()
    }
    assert trained == {name: {"base", *stage.modules} for name, stage in STAGES.items()}


@pytest.mark.parametrize("section", SECTIONS, ids=lambda section: section.name)
def test_every_input_varies_in_its_fingerprint(section):
    """But for a module's first, which only says that it is in play."""
    written = fingerprints.written(section, fingerprints.probes_of(section.module))
    rows = np.frombuffer(written, np.uint8).reshape(-1, section.width)
    constant = np.flatnonzero(rows.min(axis=0) == rows.max(axis=0)).tolist()
    assert constant == ([0] if section.name == section.module != "base" else [])
    assert rows.any(axis=0).all()


def test_a_feature_that_changes_only_once_a_door_is_gained_refuses_the_old_weights(monkeypatch):
    [base] = sections_of("base")

    def blind_to_doors(rows, state, survey):
        survey.missing = state.rules.doors_needed
        base.write(rows, state, survey)

    monkeypatch.setattr(fingerprints, "sections_of", lambda _: [Section("base", base.width, blind_to_doors)])
    monkeypatch.setattr(fingerprints, "fingerprints_of", fingerprints.fingerprints_of.__wrapped__)
    with pytest.raises(DreamwalkError, match="was trained on other features"):
        read_network(io.BytesIO(SHIPPED["first-edition"]), "base.npz")


@pytest.mark.parametrize(
    "arrays", [{"fingerprints": ["0" * 64] * 5}, {"sections": ["book"] * 5}, {"sections": ["no/such"] * 5}]
)
def test_weights_for_other_features_are_refused(arrays):
    with pytest.raises(DreamwalkError, match=r"old\.npz was trained on other features"):
        read_network(changed(**arrays), "old.npz")


@pytest.mark.parametrize(
    "file",
    [
        io.BytesIO(b""),
        io.BytesIO(b"dreamwalk 1\n"),
        io.BytesIO(SHIPPED["first-edition"][:50_000]),
        changed(weights1=np.zeros((3, 3))),
        changed(weights0=np.array([{"a": "pickle"}])),
    ],
    ids=["empty", "text", "cut short", "layers that do not fit", "a pickle inside"],
)
def test_what_is_not_weights_is_refused(file):
    with pytest.raises(DreamwalkError, match=r"odd\.npz is not a file of Dreamwalk's weights"):
        read_network(file, "odd.npz")


def test_saving_keeps_every_weight():
    network = read_network(io.BytesIO(SHIPPED["first-edition"]), "base")
    copy = read_network(io.BytesIO(file_of(network)), "copy")
    for layer, copied in zip(network.layers, copy.layers, strict=True):
        assert all(map(np.array_equal, layer, copied))


def test_a_value_does_not_depend_on_the_batch_it_is_in():
    states = [playthrough_of(Game("book towers premonitions", seed)).state for seed in range(30)]
    network = network_for(states[0].rules)

    def values(some):
        batch = Afterstates(network.layout, len(some), False)
        for state in some:
            batch.add_decision(state)
        return network.values(batch)

    assert np.array_equal(values(states), np.concatenate([values([state]) for state in states]))
