"""Prepares the text, trains in TensorFlow, and writes the model. An interrupted run resumes."""

import json
import pickle
import shutil
import sys
import zlib
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from tutorbot_generator import tensorflow_process
from tutorbot_generator.model import Model
from tutorbot_generator.phrases import Phrases
from tutorbot_generator.training.corpus import text_files
from tutorbot_generator.training.dataset import prepare
from tutorbot_generator.training.examples import Dataset
from tutorbot_generator.training.job import Job, Progress, load, save
from tutorbot_runtime.errors import UserError


def train(job: Job, out: Path) -> Model:
    """Writes the model to `out` and its loss plot beside it. An earlier model becomes a backup."""
    if out.is_dir():
        raise UserError(f"{out} is a folder: name the model's file, such as {out / 'model.zip'}")
    base = Model.load(job.start_from) if job.start_from else None
    if base and base.training["units"] > job.level.units:
        raise UserError(f"{base.path} is larger than the {job.level.name} network")
    job = job.with_defaults(bool(base and base.training["units"] == job.level.units))
    job = replace(job, work=job.work / _fingerprint(job))
    job.work.mkdir(parents=True, exist_ok=True)
    out.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(job.work / "lock", timeout=0):
            dataset = _dataset(job, base)
            _fit(job)
            model = _assemble(job, dataset, base, out)
    except Timeout as error:
        raise UserError("the same training is already running") from error
    if out.exists():
        shutil.copyfile(out, out.with_name(f"{out.name}.previous"))
    model.save()
    _plot(model)
    return model


def plot_path(model: Model) -> Path:
    return model.path.with_name(f"{model.path.stem}-loss.png")


def _fingerprint(job: Job) -> str:
    """A checkpoint is resumed only by a run on the same text, from the same start."""
    groups = (
        job.corpora,
        job.dialogues,
        job.word_lists,
        [job.start_from] if job.start_from else [],
    )
    sums = [[zlib.crc32(file.read_bytes()) for file in text_files(paths)] for paths in groups]
    return (
        f"{job.level.name}-{zlib.crc32(json.dumps([sums, job.level.units, job.seed]).encode()):08x}"
    )


def _dataset(job: Job, base: Model | None) -> Dataset:
    if not job.dataset_file.exists():
        known = base.vocabulary if base else None
        save(
            job.dataset_file, prepare(job.level, job.corpora, job.dialogues, job.word_lists, known)
        )
    dataset: Dataset = load(job.dataset_file)
    print(
        f"{len(dataset.training):,} sentences to train on, {len(dataset.held_out):,} held out, "
        f"{len(dataset.vocabulary):,} words; checkpoints are in {job.work}",
        file=sys.stderr,
    )
    return dataset


def _fit(job: Job) -> None:
    with tensorflow_process.start("tutorbot_generator.training.fit") as process:
        try:
            process.communicate(pickle.dumps(job))
        finally:
            process.terminate()
    if process.returncode:
        raise UserError("training stopped early: the same command resumes it")


def _assemble(job: Job, dataset: Dataset, base: Model | None, out: Path) -> Model:
    progress: Progress = load(job.checkpoint_file).progress
    vocabulary = dataset.vocabulary
    # A short text needs the earlier model's phrases, or the gate would pass little.
    inherits = base and len(dataset.training) < base.training["sentences"] / 2
    phrases = Phrases(vocabulary, base.phrases.filter.to_bytes() if base and inherits else b"")
    phrases.add(dataset.training.sentences)
    record = {
        "level": job.level.name,
        "units": job.level.units,
        "sentences": len(dataset.training)
        + (base.training["sentences"] if base and inherits else 0),
        "tokens_seen": progress.tokens,
        "epochs": round(progress.epochs, 2),
        "minutes": round(progress.seconds / 60, 1),
        "history": progress.history,
        "started_from": base.training | {"history": []} if base else None,
    }
    return Model(out, job.graph_file.read_bytes(), vocabulary, phrases, record)


def _plot(model: Model) -> None:
    from matplotlib.figure import Figure

    tokens, training, held_out = zip(*model.training["history"], strict=True)
    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.plot(tokens, training, label="training, steered")
    if None not in held_out:
        axes.plot(tokens, held_out, label="held out, unsteered")
    axes.set(title=model.training["level"], xlabel="tokens seen", ylabel="loss (nats a token)")
    axes.legend()
    figure.savefig(plot_path(model))
