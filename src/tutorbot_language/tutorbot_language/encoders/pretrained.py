"""The pretrained models, both from sentence-transformers and under the Apache 2.0 licence."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutorbot_language.text import has_chinese

# A stray character in an English table does not call for the multilingual model.
CHINESE_SHARE = 0.02


@dataclass(frozen=True)
class Model:
    name: str
    width: int
    layers: tuple[int, ...]  # whose outputs are kept, counted from 1
    wording_share: float  # the weight of TF-IDF beside this model in the fused encoder

    @property
    def repository(self) -> str:
        return f"sentence-transformers/{self.name}"

    @property
    def folder_name(self) -> str:
        return f"{self.name}-int8-layers-{'-'.join(map(str, self.layers))}"


ENGLISH = Model("all-mpnet-base-v2", 768, (6, 10, 12), 0.2)
MULTILINGUAL = Model("paraphrase-multilingual-MiniLM-L12-v2", 384, (6, 10, 12), 0.35)


def model_for(texts: Sequence[str]) -> Model:
    return MULTILINGUAL if sum(map(has_chinese, texts)) > CHINESE_SHARE * len(texts) else ENGLISH
