"""Training, in two phases: a steady one on small images, and a slowing one on larger ones."""

from pathlib import Path

import numpy as np
import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from talking_stones.sight.ink import ink
from talking_stones.sight.network import Network
from training.examples import Examples
from training.model import Arrays, Model, averaged
from training.sketches import Share
from training.variations import vary

BATCH = 64
STEADY_SIDE, FINAL_SIDE = 64, 80
_RATES = (1e-3, 3e-3)  # Of the convolutions, and of the rest.
_PACE_GOING_ON = 0.6  # Of those rates, when it starts from earlier weights.
_WARM_UP = 30
_REPORT_EVERY = 100
_TRIES = 3  # Variations of each tuning sketch.


class Training:
    def __init__(self, examples: Examples, seed: int, start: Path | None, bfloat16: bool) -> None:
        torch.manual_seed(seed)
        torch.set_flush_denormal(True)
        self._examples, self._seed, self._step = examples, seed, 0
        self._bfloat16 = bfloat16
        self._model = Model(len(examples.classes))
        self._model.to(memory_format=torch.channels_last)
        self._reliability = [0.0] * len(examples.motifs)
        self._pace = _PACE_GOING_ON if start else 1.0
        self._start: Arrays = dict(np.load(start)) if start else {}
        if start:
            self._take_up(self._start)
        self._average = AveragedModel(
            self._model, multi_avg_fn=get_ema_multi_avg_fn(0.99), use_buffers=True
        )
        learnt = [weights for weights in self._model.parameters() if weights.requires_grad]
        groups = [
            {"params": [w for w in learnt if w.ndim == 4], "weight_decay": 0.1},
            {"params": [w for w in learnt if w.ndim != 4], "weight_decay": 0.0},
        ]
        self._optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)

    def _take_up(self, arrays: Arrays) -> None:
        classes, rng = self._examples.classes, np.random.default_rng(self._seed)
        labels = list(range(len(classes))) * _TRIES
        images = torch.from_numpy(self._examples.images(labels, rng, list(Share), FINAL_SIDE, 0.6))
        self._model.take_up(arrays, classes, images.unflatten(0, (_TRIES, -1)).transpose(0, 1))
        # They have learnt from the tuning sketches, so these can measure them no more.
        measured = dict(zip(arrays["motifs"], arrays["reliability"], strict=True))
        self._reliability = [float(measured.get(motif, 0)) for motif in self._examples.motifs]

    def run(self, steady: int, slowing: int, checkpoint: Path | None) -> None:
        """The tuning share is first used to measure, and joins in for the second phase."""
        if checkpoint and checkpoint.exists():
            self.resume(checkpoint)
        while self._step < steady + slowing:
            if self._step < steady:
                loss = self._learn([Share.TRAINING], STEADY_SIDE, 1, boldness=1)
            else:
                pace = 1 - (self._step - steady) / slowing
                shares = [Share.TRAINING, Share.TUNING]
                loss = self._learn(shares, FINAL_SIDE, pace, boldness=0.6 + 0.4 * pace)
            if self._step == steady:
                self.measure()
            if self._step % _REPORT_EVERY == 0:
                print(f"step {self._step} of {steady + slowing}: loss {loss:.2f}", flush=True)
                if checkpoint:
                    self._keep(checkpoint)

    def _learn(self, shares: list[Share], side: int, pace: float, boldness: float) -> float:
        # Seeded by the step, so that a resumed training is the same as an unbroken one.
        rng = np.random.default_rng([self._seed, self._step])
        torch.manual_seed(int(rng.integers(2**32)))
        images, labels = self._examples.batch(rng, BATCH, shares, side, boldness)
        for group, rate in zip(self._optimiser.param_groups, _RATES, strict=True):
            group["lr"] = rate * pace * self._pace * min(1, (self._step + 1) / _WARM_UP)
        with torch.autocast("cpu", enabled=self._bfloat16):
            scores = self._model(torch.from_numpy(images)).float()
        loss = torch.nn.functional.cross_entropy(scores, torch.tensor(labels), label_smoothing=0.1)
        self._optimiser.zero_grad()
        loss.backward()
        self._optimiser.step()
        self._average.update_parameters(self._model)
        self._step += 1
        return float(loss.item())

    @torch.no_grad()
    def measure(self) -> None:
        """How often each motif is among the first five, in variations of its tuning sketches."""
        self._average.eval()
        rng, motifs, places = np.random.default_rng(self._seed), self._examples.motifs, []
        for label, motif in enumerate(motifs):
            figures = self._examples.of(motif, [Share.TUNING])[:50] * _TRIES
            if figures:
                images = np.stack([ink(*vary(f, rng, 0.3), STEADY_SIDE) for f in figures])
                scores = self._average(torch.from_numpy(images))[:, : len(motifs)]
                own = (scores > scores[:, label, None]).sum(dim=1).tolist()
                places += own
                # One miss is added, so that a single lucky sketch proves little.
                self._reliability[label] = sum(place < 5 for place in own) / (len(own) + 1)
        first, five = (sum(place < n for place in places) / max(len(places), 1) for n in (1, 5))
        print(f"varied tuning sketches: {first:.1%} at once, {five:.1%} within five", flush=True)

    def save(self, path: Path, side: int = FINAL_SIDE) -> None:
        model, motifs = self._average.module, self._examples.motifs
        assert isinstance(model, Model)
        arrays = model.arrays()
        for name in arrays:
            if name.startswith("classes."):  # The other words are of no more use.
                arrays[name] = arrays[name][..., : self._examples.classes.index("") + 1]
        arrays |= {
            "motifs": np.array(motifs),
            "drawn": np.array(self._examples.drawn),
            "reliability": np.array(self._reliability),
            "side": np.array(side),
        }
        arrays = averaged(arrays, self._start) if self._start else arrays
        # What all pictures have in common, which is taken off before two are compared.
        rng, network = np.random.default_rng(self._seed), Network(arrays)
        batches = (self._examples.batch(rng, BATCH, list(Share), side, 0.3)[0] for _ in range(10))
        arrays["average"] = np.concatenate(list(map(network.features, batches))).mean(axis=0)
        with path.open("wb") as file:
            np.savez_compressed(file, **arrays)

    def _keep(self, checkpoint: Path) -> None:
        parts = [part.state_dict() for part in (self._model, self._average, self._optimiser)]
        partial = checkpoint.with_suffix(".partial")
        torch.save([self._step, self._reliability, parts], partial)
        partial.replace(checkpoint)

    def resume(self, checkpoint: Path) -> None:
        self._step, self._reliability, states = torch.load(checkpoint)
        for part, state in zip((self._model, self._average, self._optimiser), states, strict=True):
            part.load_state_dict(state)
