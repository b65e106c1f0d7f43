"""Gradient descent and its relatives: methods that take a learning rate α."""

from itertools import count

import numpy as np

from ...common.arrays import Floats
from .task import Record, Task

MOMENTUM = 0.9
FIRST_BATCH = 16
STEPS_PER_DOUBLING = 100


def gradient_descent(task: Task, theta: Floats, record: Record) -> None:
    """θ ← θ − α·∇J."""
    for step in count():
        gradient = task.objective.gradient(theta)
        record(theta, task.objective.cost(theta), gradient, step)
        theta = theta - task.alpha * gradient


def mini_batch(task: Task, theta: Floats, record: Record) -> None:
    """θ ← θ − α·∇J on a few random rows.

    With a fixed batch it would jitter around the optimum for ever, so the batch keeps doubling.
    """
    random = np.random.default_rng(0)
    rows = len(task.objective.blocks)
    batch, passes = FIRST_BATCH, 0.0
    for step in count(1):
        gradient = task.objective.gradient(theta)  # to show; with a smaller batch, the method never sees it
        record(theta, task.objective.cost(theta), gradient, passes)
        if batch < rows:
            gradient = task.objective.on(random.choice(rows, batch, replace=False)).gradient(theta)
        theta = theta - task.alpha * gradient
        passes += min(batch / rows, 1)
        if step % STEPS_PER_DOUBLING == 0:
            batch = min(2 * batch, rows)


def momentum(task: Task, theta: Floats, record: Record) -> None:
    """v ← 0.9·v + ∇J, then θ ← θ − α·v."""
    velocity = np.zeros_like(theta)
    for step in count():
        gradient = task.objective.gradient(theta)
        record(theta, task.objective.cost(theta), gradient, step)
        velocity = MOMENTUM * velocity + gradient
        theta = theta - task.alpha * velocity


def adam(task: Task, theta: Floats, record: Record) -> None:
    """θ ← θ − α·mean(∇J) / √mean(∇J²), both being running means (Kingma and Ba, 2015)."""
    mean, mean_square = np.zeros_like(theta), np.zeros_like(theta)
    for step in count(1):
        gradient = task.objective.gradient(theta)
        record(theta, task.objective.cost(theta), gradient, step - 1)
        mean = MOMENTUM * mean + (1 - MOMENTUM) * gradient
        mean_square = 0.999 * mean_square + 0.001 * gradient**2
        size = np.sqrt(mean_square / (1 - 0.999**step)) + 1e-8
        theta = theta - task.alpha * mean / (1 - MOMENTUM**step) / size
