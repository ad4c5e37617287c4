"""Fine-tunes a pretrained language model on prompts' examples, and has it answer many prompts.

It needs PyTorch, Transformers and a GPU. Each line that it prints is a prompt, a text, and the
text's mean log-probability.
"""

import random
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import AttentionInterface, AutoModelForCausalLM

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
END = 0
LEARNING_RATE, EXAMPLES_A_STEP = 1e-4, 256
TEMPERATURE = 0.85
# A token this much less likely than the best is never drawn.
FLOOR = 0.01
LONGEST = 42


def grouped_attention(_: Any, query: Any, key: Any, value: Any, *__: Any, **___: Any) -> Any:
    """For one new token. Heads that share keys go in as one head, so the keys are not copied."""
    rows, heads, _, width = query.shape
    shared = query.reshape(rows, key.shape[1], -1, width)
    mixed = functional.scaled_dot_product_attention(shared, key, value)
    return mixed.reshape(rows, 1, heads, width), None


class Teacher:
    def __init__(self, folder: Path, texts: Sequence[str]) -> None:
        """It writes only with the tokens that `texts` have."""
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
        self._body = model.model.to(DEVICE)
        used = {END, *(token for ids in self._encode(texts) for token in ids)}
        self._used = torch.tensor(sorted(used), device=DEVICE)

    def learn(self, examples: Sequence[Sequence[str]]) -> None:
        prompts = self._encode([f"{prompt}\n" for prompt, _ in examples])
        texts = self._encode([text for _, text in examples])
        steps = range(0, len(examples), EXAMPLES_A_STEP)
        optimiser = torch.optim.AdamW(self._body.parameters(), LEARNING_RATE, fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / 20, 1 - step / len(steps))
        )
        for start in steps:
            batch = slice(start, start + EXAMPLES_A_STEP)
            pairs = list(zip(prompts[batch], texts[batch], strict=True))
            ids = _padded([[END, *prompt, *text] for prompt, text in pairs], END)
            targets = _padded([[-1] * len(prompt) + [*text, END] for prompt, text in pairs], -1)
            with torch.autocast(DEVICE, torch.bfloat16):
                features = self._body(ids, use_cache=False).last_hidden_state[targets >= 0]
                places = torch.searchsorted(self._used, targets[targets >= 0])
                loss = functional.cross_entropy(self._logits(features), places)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self._body.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            if start % (50 * EXAMPLES_A_STEP) == 0:
                print(f"{start:,} examples, loss {loss:.3f}", file=sys.stderr)
        AttentionInterface.register("grouped", grouped_attention)
        self._body.config._attn_implementation = "grouped"
        for parameter in self._body.parameters():
            parameter.data = parameter.data.bfloat16()

    @torch.inference_mode()
    def answer(self, prompts: Sequence[str]) -> Iterator[tuple[str, str, float]]:
        """Every row starts at once, and is given its prompt a token at a time."""
        given = self._encode([f"{prompt}\n" for prompt in prompts])
        ids = torch.tensor([[END, *row] + [-1] * (LONGEST - len(row)) for row in given]).to(DEVICE)
        scores = torch.zeros(len(prompts), device=DEVICE)
        rows, cache = torch.arange(len(prompts), device=DEVICE), None
        going = torch.ones_like(rows, dtype=torch.bool)
        for place in range(1, LONGEST + 1):
            step = self._body(ids[rows, place - 1, None], past_key_values=cache, use_cache=True)
            cache = step.past_key_values
            logits = self._logits(step.last_hidden_state[:, 0]).log_softmax(-1)
            odds = (logits - logits.amax(-1, keepdim=True)).exp()
            drawn = torch.multinomial((odds * (odds > FLOOR)) ** (1 / TEMPERATURE), 1)
            free = ids[rows, place] < 0
            ids[rows, place] = torch.where(free, self._used[drawn[:, 0]] * going, ids[rows, place])
            scores[rows] += logits.gather(1, drawn)[:, 0] * (free & going)
            going &= ids[rows, place] != END
            if (left := int(going.sum())) <= len(prompts) // 100:
                break
            if left < 0.8 * len(rows):
                cache.batch_select_indices(going.nonzero()[:, 0])
                rows, going = rows[going], going[going]
        for prompt, start, row, score in zip(
            prompts, map(len, given), ids.tolist(), scores.tolist(), strict=True
        ):
            if END in (text := row[1 + start :]):
                text = text[: text.index(END)]
                yield prompt, self._tokenizer.decode(text), score / (len(text) + 1)

    def _logits(self, features: Any) -> Any:
        return (features @ self._body.embed_tokens.weight[self._used].T).float()

    def _encode(self, texts: Sequence[str]) -> list[list[int]]:
        return [encoding.ids for encoding in self._tokenizer.encode_batch_fast(texts)]


def _padded(rows: Sequence[Sequence[int]], padding: int) -> Any:
    return pad_sequence(list(map(torch.tensor, rows)), True, padding).to(DEVICE)


def _rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="a folder with SmolLM2-360M")
    parser.add_argument("work", type=Path, help="the folder that prompts.py wrote")
    parser.add_argument("--minutes", type=float, default=6)
    parser.add_argument("--batch", type=int, default=12_000)
    args = parser.parse_args()
    examples, weighted = _rows(args.work / "examples.tsv"), _rows(args.work / "prompts.tsv")
    prompts, weights = [row[0] for row in weighted], [float(row[1]) for row in weighted]
    # cuDNN would plan anew for every shape of batch.
    torch.backends.cuda.enable_cudnn_sdp(False)
    teacher = Teacher(args.model, [text for _, text in examples] + prompts)
    teacher.learn(examples)
    deadline = time.monotonic() + 60 * args.minutes
    while time.monotonic() < deadline:
        for prompt, text, score in teacher.answer(random.choices(prompts, weights, k=args.batch)):
            print(prompt, " ".join(text.split()), f"{score:.2f}", sep="\t")


if __name__ == "__main__":
    main()
