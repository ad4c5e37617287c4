"""Fine-tunes a pretrained encoder by low-rank adaptation. It needs PyTorch and Transformers."""

import json
import random
import re
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import snapshot_download
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch.nn.functional import linear
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel

from tutorbot_runtime.bert.conversion import pruned_tokenizer

RANK, BATCH_TOKENS = 16, 512
# Several times faster where the processor has it, and far slower where it is emulated.
DTYPE = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32

# Token ids, and whatever the loss needs to know of them.
Example = tuple[list[int], Any]
Loss = Callable[[Any, Sequence[Example]], Any]


def arguments(description: str, epochs: int, rate: float) -> Any:
    parser = ArgumentParser(description=description)
    parser.add_argument("output", type=Path)
    parser.add_argument("--start", type=Path, help="an adapter to go on from")
    parser.add_argument("--epochs", type=int, default=epochs)
    parser.add_argument("--learning-rate", type=float, default=rate)
    return parser.parse_args()


class _Adapted(torch.nn.Module):
    def __init__(self, frozen: Any) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = torch.nn.Parameter(torch.randn(RANK, frozen.in_features) * 0.03)
        self.up = torch.nn.Parameter(torch.zeros(frozen.out_features, RANK))

    def forward(self, x: Any) -> Any:
        return self.frozen(x) + linear(linear(x, self.down.to(DTYPE)), self.up.to(DTYPE))


class Network(torch.nn.Module):
    """The first `layers` of the encoder, adapted above `frozen`, with one logit for each label."""

    def __init__(self, repository: str, layers: int, frozen: int, labels: list[str]) -> None:
        super().__init__()
        files = ["config.json", "tokenizer.json", "model.safetensors"]
        folder = Path(snapshot_download(repository, allow_patterns=files))
        self.settings = {"repository": repository, "layers": layers, "labels": labels}
        tokenizer, kept = pruned_tokenizer(folder / "tokenizer.json")
        self.tokenizer = Tokenizer.from_str(tokenizer)
        self.bert = AutoModel.from_pretrained(
            folder,
            num_hidden_layers=layers,
            dtype=DTYPE,
            add_pooling_layer=False,
            attn_implementation="eager",
            # Drawing its random numbers would take a fifth of the time.
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        ).requires_grad_(False)
        words = self.bert.embeddings.word_embeddings.weight
        words.data = words.data[kept]
        for layer in self.bert.encoder.layer[frozen:]:
            for name, module in list(layer.named_modules()):
                if isinstance(module, torch.nn.Linear):
                    layer.set_submodule(name, _Adapted(module))
        self.dropout = torch.nn.Dropout(0.1)
        self.head = torch.nn.Linear(self.bert.config.hidden_size, len(labels))

    def forward(self, batch: Sequence[Example]) -> Any:
        pad = self.bert.config.pad_token_id
        ids = pad_sequence([torch.tensor(ids) for ids, _ in batch], True, pad)
        return self.head(self.dropout(self.bert(ids, ids != pad).last_hidden_state.float()))

    def learn(self, draw: Callable[[], list[Example]], loss: Loss, args: Any) -> None:
        """`draw` gives the examples of one epoch."""
        if args.start:
            self.load(args.start)
        batches = [batch for _ in range(args.epochs) for batch in batched(draw())]
        adapters = [each for each in self.bert.parameters() if each.requires_grad]
        groups = [
            {"params": adapters},
            {"params": self.head.parameters(), "lr": 2 * args.learning_rate},
        ]
        optimiser = torch.optim.AdamW(groups, args.learning_rate, fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / 30, 1.0, 1.5 * (1 - step / len(batches)))
        )
        self.train()
        recent = 0.0
        for step, batch in enumerate(batches, 1):
            value = loss(self(batch), batch)
            value.backward()
            torch.nn.utils.clip_grad_norm_(self.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            recent += value.item() / 50
            if step % 50 == 0:
                print(f"step {step} of {len(batches)}, loss {recent:.4f}", file=sys.stderr)
                recent = 0.0
                self.save(args.output)
        self.save(args.output)

    def save(self, path: Path) -> None:
        tensors = {name: each.detach().half() for name, each in self._learnt().items()}
        save_file(tensors, path, {"settings": json.dumps(self.settings)})

    @torch.no_grad()
    def load(self, path: Path) -> None:
        """The head's rows go by label, since more text brings more labels."""
        with safe_open(path, "pt") as file:
            rows = {
                label: row
                for row, label in enumerate(json.loads(file.metadata()["settings"])["labels"])
            }
        saved = load_file(path)
        for name, own in self._learnt().items():
            if not name.startswith("head"):
                own.copy_(saved[name])
                continue
            for row, label in enumerate(self.settings["labels"]):
                if label in rows:
                    own[row] = saved[name][rows[label]]

    def _learnt(self) -> dict[str, Any]:
        """By the names that `tutorbot_runtime.bert` reads."""
        return {
            re.sub(r"^bert\.(.*)\.(up|down)$", r"\1.weight.\2", name): each
            for name, each in self.named_parameters()
            if each.requires_grad
        }


def batched(examples: list[Example]) -> list[list[Example]]:
    """Of like length, so that little is padded."""
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda each: (len(each[0]), random.random())):
        if len(example[0]) * len(batches[-1]) >= BATCH_TOKENS:
            batches.append([])
        batches[-1].append(example)
    return random.sample(batches, len(batches))
