"""Ways to turn a sentence into a vector."""

from tutorbot_language.encoders.base import Encoder
from tutorbot_runtime.errors import UserError

NAMES = ("ids", "onehot", "hashed", "tfidf", "neural", "fused")
DEFAULT = "fused"


def make_encoder(name: str, for_examples: bool = False, chinese: bool = False) -> Encoder:
    """With `for_examples`, a pretrained model's inner layers are used too, which takes examples.

    `chinese` says that Chinese will be encoded, even if none of the fitted texts is.
    """
    from tutorbot_language.encoders import fused, hashed, neural, tfidf, vocabularies

    pretrained = neural.LayeredEncoder if for_examples else neural.NeuralEncoder
    match name:
        case "ids":
            return vocabularies.IdEncoder()
        case "onehot":
            return vocabularies.OneHotEncoder()
        case "hashed":
            return hashed.HashedEncoder()
        case "tfidf":
            return tfidf.TfidfEncoder()
        case "neural":
            return pretrained(chinese)
        case "fused":
            return fused.FusedEncoder(pretrained(chinese), tfidf.TfidfEncoder())
    raise UserError(f"no encoder is called {name}: choose from {', '.join(NAMES)}")
