"""Trains a small network to play Hex on a board of 5 by 5, by self-play, and rates it against `mcts`.

The network gives each action a value for the side to move. Many games are played in step, and each value that was
used is pulled towards what followed: the game's result, or else the best value of the next position.

    python3 self_play.py [ROUNDS]
"""

import sys
import time

import numpy as np
from numpy.typing import NDArray

import taikai

GAME = "hex:size=5"
OPPONENT = "mcts:playouts=100"
GAMES_IN_STEP = 256
STEPS_IN_A_ROUND = 32
ROUNDS = 400
HIDDEN = 256
EXPLORATION = 0.1  # the share of moves that are random
OPENING_PLIES = 7  # a tournament's games begin with so many random moves, so the network must meet such positions
OPENING_EXPLORATION = 0.7
LOOKING_AHEAD = 0.7  # how far a target trusts what was played later, rather than the next position's value
LEARNING_RATE = 3e-3

Floats = NDArray[np.float32]
Actions = NDArray[np.int64]


class Network:
    """One hidden layer. With choose(), it is a player."""

    def __init__(self, start: taikai.Position, chance: np.random.Generator) -> None:
        inputs, outputs = start.to_numpy().size, start.action_count
        weights = [chance.normal(0, inputs**-0.5, (inputs, HIDDEN)), np.zeros(HIDDEN),
                   chance.normal(0, 0.01, (HIDDEN, outputs)), np.zeros(outputs)]
        self.weights: list[Floats] = [each.astype(np.float32) for each in weights]

    def hidden(self, boards: Floats) -> Floats:
        return np.maximum(boards @ self.weights[0] + self.weights[1], 0)

    def values(self, boards: Floats, legal: NDArray[np.bool_]) -> Floats:
        return np.where(legal, self.hidden(boards) @ self.weights[2] + self.weights[3], -np.inf)

    def gradients(self, boards: Floats, actions: Actions, targets: Floats) -> list[Floats]:
        """Of the mean squared error of the values of these actions."""
        hidden = self.hidden(boards)
        outgoing = self.weights[2].T[actions]
        errors = ((hidden * outgoing).sum(axis=1) + self.weights[3][actions] - targets) / len(boards)
        at_outputs = np.zeros((len(boards), len(self.weights[3])), np.float32)
        at_outputs[np.arange(len(boards)), actions] = errors
        at_hidden = errors[:, None] * outgoing * (hidden > 0)
        return [boards.T @ at_hidden, at_hidden.sum(axis=0), hidden.T @ at_outputs, at_outputs.sum(axis=0)]

    def choose(self, position: taikai.Position) -> str:
        return position.move_for(int(self.values(position.to_numpy().ravel(), position.legal_mask()).argmax()))


class Adam:
    """Steps against the gradient, each weight at a pace of its own."""

    def __init__(self, weights: list[Floats]) -> None:
        self.weights = weights
        self.means = [np.zeros_like(each) for each in weights]
        self.squares = [np.zeros_like(each) for each in weights]

    def step(self, gradients: list[Floats], rate: float) -> None:
        for weight, mean, square, gradient in zip(self.weights, self.means, self.squares, gradients):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            weight -= rate * mean / (np.sqrt(square) + 1e-6)


def play_round(batch: taikai.Batch, network: Network, chance: np.random.Generator) -> tuple[Floats, Actions, Floats]:
    """Returns the boards that were met, the action in each, and the value that it should have had."""
    steps = []
    boards = batch.observations.reshape(len(batch), -1)
    values = network.values(boards, batch.legal)
    for _ in range(STEPS_IN_A_ROUND):
        is_opening = boards.sum(axis=1) < OPENING_PLIES
        explores = chance.random(len(batch)) < np.where(is_opening, OPENING_EXPLORATION, EXPLORATION)
        actions = np.where(explores, batch.random_actions(), values.argmax(axis=1))
        before, movers = boards, batch.sides
        batch.step(actions)
        boards = batch.observations.reshape(len(batch), -1)
        values = network.values(boards, batch.legal)
        # The next value is for whoever moves next, and counts for nothing if it is that of a new game.
        sign = np.where(batch.sides == movers, 1, -1) * ~batch.done
        steps.append((before, actions, explores, batch.rewards, sign, values.max(axis=1)))

    targets = []
    later_target, later_trust = np.zeros(len(batch)), np.zeros(len(batch))
    for _, _, explores, rewards, sign, best_next in reversed(steps):
        later_target = rewards + sign * (later_trust * later_target + (1 - later_trust) * best_next)
        later_trust = LOOKING_AHEAD * ~explores  # a random move says nothing of the position before it
        targets.append(later_target)
    return (np.concatenate([step[0] for step in steps]), np.concatenate([step[1] for step in steps]),
            np.concatenate(targets[::-1]).astype(np.float32))


def train(rounds: int) -> Network:
    chance = np.random.default_rng(1)
    batch = taikai.Batch(GAME, GAMES_IN_STEP, seed=1)
    network = Network(batch.start, chance)
    optimiser = Adam(network.weights)
    for done in range(rounds):
        boards, actions, targets = play_round(batch, network, chance)
        for part in np.split(chance.permutation(len(boards)), STEPS_IN_A_ROUND):
            gradients = network.gradients(boards[part], actions[part], targets[part])
            optimiser.step(gradients, LEARNING_RATE * (1 - done / rounds))
    return network


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else ROUNDS
    began = time.monotonic()
    network = train(rounds)
    moves = rounds * STEPS_IN_A_ROUND * GAMES_IN_STEP
    print(f"Trained on {moves:,} moves in {time.monotonic() - began:.0f} s.\n")
    print(taikai.tournament(game=GAME, players={"network": network, OPPONENT: OPPONENT, "random": "random"},
                            games=400, out="reports/self-play"))


if __name__ == "__main__":
    main()
