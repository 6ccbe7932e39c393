"""Train the digit model, write it and score it on the held-out photos."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch

from sudoku_gui.assets import asset
from training import network, scoring
from training.glyphs import Glyphs
from training.photos import COLLECTIONS, real_cells
from training.synthetic import invent

SEED = 1
INVENTED_A_BATCH = 88
REAL_A_BATCH = {"printed": 6, "filled": 26, "handwritten": 8}


def main():
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("--photos", type=Path, required=True, help="the labelled photos")
    parser.add_argument("--fonts", type=Path, required=True, help="holds print/, script/ and hand/")
    parser.add_argument("--output", type=Path, default=asset("digits.onnx"))
    parser.add_argument("--invented", type=int, default=160_000, help="how many cells to invent")
    parser.add_argument("--steps", type=int, default=9_500, help="how many batches to learn from")
    options = parser.parse_args()
    for name in COLLECTIONS:
        if not (options.photos / name).is_dir():
            parser.error(f"no photos in {options.photos / name}; see docs/digit-model.md")

    # The order of sums, and so the model, would otherwise depend on the number of cores.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(SEED)
    rng = np.random.default_rng(SEED)

    print("cutting real cells", flush=True)
    sources = [
        (real_cells(options.photos / name, held_out=False), count)
        for name, count in REAL_A_BATCH.items()
    ]
    print("inventing cells", flush=True)
    sources.append((invent(Glyphs(options.fonts), options.invented, rng), INVENTED_A_BATCH))
    model = network.build()
    network.train(model, sources, options.steps, rng)
    network.export(model, options.output)
    for name in COLLECTIONS:
        held_out = real_cells(options.photos / name, held_out=True)
        print(f"{name}: {scoring.describe(options.output, held_out)}")


if __name__ == "__main__":
    main()
