"""Files of weights, and the network for a rule set."""

import io
import zipfile
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import IO

import numpy as np

from dreamwalk.bots.fast.layout import layout_of
from dreamwalk.bots.fingerprints import fingerprint
from dreamwalk.bots.network import WEIGHT_UNIT, Network
from dreamwalk.bots.stages import not_for, stage_for
from dreamwalk.errors import DreamwalkError
from dreamwalk.text.rules import Rules


def file_of(network: Network) -> bytes:
    sections = network.sections
    arrays = {"sections": np.array(sections), "fingerprints": np.array([fingerprint(name) for name in sections])}
    for number, (weights, biases) in enumerate(network.layers):
        arrays[f"weights{number}"] = (weights * WEIGHT_UNIT).astype(np.int16)
        arrays[f"biases{number}"] = (biases * WEIGHT_UNIT).astype(np.int16)
    file = io.BytesIO()
    np.savez_compressed(file, allow_pickle=False, **arrays)
    return file.getvalue()


def read_network(file: IO[bytes], name: str) -> Network:
    try:
        with np.load(file, allow_pickle=False) as arrays:
            saved = {
                str(section): str(mark)
                for section, mark in zip(arrays["sections"], arrays["fingerprints"], strict=True)
            }
            layers = [(arrays[f"weights{n}"] / WEIGHT_UNIT, arrays[f"biases{n}"] / WEIGHT_UNIT) for n in range(3)]
        sizes = [len(layers[0][0]), *(len(biases) for _, biases in layers)]
        if [weights.shape for weights, _ in layers] != [(sizes[0], sizes[1]), (sizes[1], sizes[2]), (sizes[2], 2)]:
            raise ValueError("the layers do not fit each other")
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise DreamwalkError("bots.not-weights", file=name) from error
    check_features(saved, sizes[0], name)
    return Network(list(saved), layers)


def check_features(fingerprints: dict[str, str], width: int, file: str) -> None:
    """Refuse what was trained on inputs that are gone, or that mean something else now."""
    try:
        fits = layout_of(list(fingerprints)).width == width
    except KeyError:
        fits = False
    if not fits or any(fingerprint(section) != saved for section, saved in fingerprints.items()):
        raise DreamwalkError("bots.other-features", file=file)


@cache
def network_for(rules: Rules, trial: Path | None = None) -> Network:
    """Weights in the folder `trial` stand in for the shipped ones of the same name."""
    stage = stage_for(rules)
    if stage is None:
        raise not_for(rules)
    return _network(stage.name, trial)


@cache
def _network(stage: str, trial: Path | None) -> Network:
    folder = trial if trial and (trial / f"{stage}.npz").exists() else files(__package__) / "weights"
    with (folder / f"{stage}.npz").open("rb") as file:
        return read_network(file, f"{stage}.npz")
