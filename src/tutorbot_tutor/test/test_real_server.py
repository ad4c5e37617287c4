"""A conversation through llama.cpp's own server, on loopback, with the smallest real model."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import suppress

import httpx
import numpy as np
import onnx  # noqa: F401  It gives NumPy the bfloat16 that the weights are in.
import pytest
from safetensors.numpy import load_file

from tutorbot_runtime.models import cached_model, download
from tutorbot_tutor.conversation.rules import rules
from tutorbot_tutor.conversation.writers import MODEL
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.turn import Turn
from tutorbot_tutor.tutor import Tutor

pytestmark = pytest.mark.skipif(
    not shutil.which("llama-server"), reason="llama.cpp (0.9 GB, from conda-forge) is not on PATH"
)


def write_gguf(folder):
    import gguf

    files = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
    download(os.environ["TUTORBOT_LANGUAGE_MODEL"], files, source := folder / "source")
    config = json.loads((source / "config.json").read_bytes())
    layers, heads = config["num_hidden_layers"], config["num_attention_heads"]
    shared = config["num_key_value_heads"]
    writer = gguf.GGUFWriter(folder / "model.gguf", "llama")
    writer.add_block_count(layers)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(shared)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    vocabulary, special = tokenizer["model"]["vocab"], {t["id"] for t in tokenizer["added_tokens"]}
    kinds = gguf.TokenType.NORMAL, gguf.TokenType.CONTROL
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    writer.add_token_types([kinds[at in special] for at in range(len(vocabulary))])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    for name, stored in load_file(source / "model.safetensors").items():
        weight = stored.astype(np.float32)
        if count := {"q_proj": heads, "k_proj": shared}.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring pairs, where the checkpoint rotates halves.
            halves = weight.reshape(count, 2, -1, weight.shape[1])
            weight = halves.swapaxes(1, 2).reshape(weight.shape)
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weight)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    shutil.rmtree(source)


@pytest.fixture
def server(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    model, url = cached_model("test-gguf", write_gguf) / "model.gguf", f"http://127.0.0.1:{port}"
    options = ["--host", "127.0.0.1", "--port", str(port), "--api-key", "made-up"]
    options += ["--ctx-size", "1024", "--parallel", "1", "--threads", "1"]

    def is_up():
        with suppress(httpx.TransportError):
            return httpx.get(f"{url}/health", trust_env=False).is_success

    with subprocess.Popen(["llama-server", "--model", model, *options]) as process:
        try:
            while not is_up():
                assert process.poll() is None
                time.sleep(0.2)
            monkeypatch.setenv("TUTORBOT_LANGUAGE_SERVER", f"{url}/v1")
            monkeypatch.setenv("TUTORBOT_LANGUAGE_SERVER_KEY", "made-up")
            yield process
        finally:
            process.kill()


def test_it_asks_the_questions_until_it_dies(server, tutor, monkeypatch):
    monkeypatch.setitem(vars(rules()), "patience_s", 600)
    own = Tutor(tutor.store, seed=1)
    learner = find_or_add(own.store, "Winnie", level="intermediate")

    def say(text):
        return own.teach(learner.id, Turn("answer", text)).response

    say("let's talk")
    turns = ["I have a cat.", "I went to the beach.", "I made a cake.", "I play tennis."]
    assert any(say(each).source == MODEL for each in turns)
    server.kill()
    server.wait()
    response = say("I like pizza.")
    assert response.source != MODEL
    assert response.reply.endswith("?")
