"""Fine-tunes a pretrained model to say how sensible a text is, and how unfit for a child.

It needs PyTorch, Transformers and a GPU. Labels and scores are lines of a text and two numbers
from 0 to 1. A large model learns from few labels and scores many texts; a small one learns from
those scores, and is exported for the gate.
"""

import random
import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import torch
from onnxruntime.quantization import quantize_dynamic
from tokenizers import Tokenizer
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import AutoModelForSequenceClassification

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
SCORED_AT_ONCE = 2048
WORD_STEP = 0.025


class Judge(torch.nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self.model = AutoModelForSequenceClassification.from_pretrained(
            folder, num_labels=2, dtype=torch.float32
        ).to(DEVICE)
        # A model that reads from left to right gives its verdict at a last token of its own.
        is_causal = self.model.config.model_type == "llama"
        self._form = "<|endoftext|>{}\n" if is_causal else "{}"

    def forward(self, ids: Any) -> Any:
        with torch.autocast(DEVICE, torch.bfloat16, enabled=ids.is_cuda):
            return self.model(ids, use_cache=False).logits.float()

    def learn(self, rows: Sequence[Sequence[str]], epochs: int, rate: float, size: int) -> None:
        labels = torch.tensor([list(map(float, row[1:])) for row in rows], device=DEVICE)
        texts = [row[0] for row in rows]
        batches = [batch for _ in range(epochs) for batch in self._batches(texts, size)]
        optimiser = torch.optim.AdamW(self.parameters(), rate, fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min(20 * (step + 1) / len(batches), 1 - step / len(batches))
        )
        self.train()
        for step, (places, ids) in enumerate(batches):
            loss = binary_cross_entropy_with_logits(self(ids.to(DEVICE)), labels[places])
            (loss * len(places) / size).backward()
            torch.nn.utils.clip_grad_norm_(self.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            if step % max(1, len(batches) // 10) == 0:
                print(f"step {step} of {len(batches)}, loss {loss:.3f}", file=sys.stderr)
        self.eval()

    @torch.inference_mode()
    def score(self, texts: Sequence[str]) -> list[list[float]]:
        scores = torch.zeros(len(texts), 2, device=DEVICE)
        for places, ids in self._batches(texts, SCORED_AT_ONCE):
            scores[places] = self(ids.to(DEVICE)).sigmoid()
        return scores.tolist()

    def export(self, path: Path) -> None:
        self.to("cpu", torch.float32).model.set_attn_implementation("eager")
        # Coarser word vectors do as well, and pack into less.
        words = self.model.get_input_embeddings().weight.data
        words.copy_((words / WORD_STEP).round() * WORD_STEP)
        with TemporaryDirectory() as folder, ZipFile(path, "w", ZIP_DEFLATED) as archive:
            full, small = Path(folder, "full.onnx"), Path(folder, "judge.onnx")
            ids = torch.ones((1, 8), dtype=torch.int64)
            names = {"input_names": ["ids"], "dynamic_axes": {"ids": {1: "length"}}}
            torch.onnx.export(self, (ids,), full, dynamo=False, **names)
            quantize_dynamic(full, small, per_channel=True, reduce_range=True)
            archive.write(small, small.name)
            archive.writestr("tokenizer.json", self._tokenizer.to_str())

    def _batches(self, texts: Sequence[str], size: int) -> list[tuple[list[int], Any]]:
        """A batch's texts are of one length, so nothing is padded."""
        encoded = self._tokenizer.encode_batch_fast(list(map(self._form.format, texts)))
        by_length = defaultdict(list)
        for place in random.sample(range(len(texts)), len(texts)):
            by_length[len(encoded[place])].append(place)
        groups = [group for places in by_length.values() for group in _chunks(places, size)]
        random.shuffle(groups)
        return [(group, torch.tensor([encoded[place].ids for place in group])) for group in groups]


def _chunks(places: list[int], size: int) -> Iterator[list[int]]:
    return (places[start : start + size] for start in range(0, len(places), size))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="a folder with the pretrained model")
    parser.add_argument("labels", type=Path)
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--learning-rate", type=float, default=3e-5)
    parser.add_argument("--batch", type=int, default=128)
    parser.add_argument("--export", type=Path, metavar="ZIP")
    args = parser.parse_args()
    # cuDNN would plan anew for every shape of batch.
    torch.backends.cuda.enable_cudnn_sdp(False)
    judge = Judge(args.model)
    rows = [line.split("\t") for line in args.labels.read_text("utf-8").splitlines()]
    judge.learn(rows, args.epochs, args.learning_rate, args.batch)
    if args.export:
        judge.export(args.export)
        return
    judge.bfloat16()
    torch.cuda.empty_cache()
    texts = sys.stdin.read().splitlines()
    for text, (sense, unfitness) in zip(texts, judge.score(texts), strict=True):
        print(f"{text}\t{sense:.3f}\t{unfitness:.3f}")


if __name__ == "__main__":
    main()
