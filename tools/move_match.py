#!/usr/bin/env python3
"""Says how often UCI engines, each set to the rating of the player, make the move that the player made."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.engine
import chess.pgn

OPENING_PLIES = 10


def games_in(path: Path) -> Iterator[chess.pgn.Game]:
    with path.open() as file:
        while game := chess.pgn.read_game(file):
            yield game


def ratings_of(game: chess.pgn.Game) -> dict[chess.Color, int]:
    return {chess.WHITE: int(game.headers["WhiteElo"]), chess.BLACK: int(game.headers["BlackElo"])}


def matches(engine: chess.engine.SimpleEngine, game: chess.pgn.Game) -> Iterator[bool]:
    """For each ply."""
    board = game.board()
    ratings = ratings_of(game)
    lowest = engine.options["UCI_Elo"].min or 0
    for move in game.mainline_moves():
        engine.configure({"UCI_LimitStrength": True, "UCI_Elo": max(ratings[board.turn], lowest)})
        yield engine.play(board, chess.engine.Limit(time=1)).move == move
        board.push(move)


def share(found: list[bool]) -> str:
    return f"{sum(found) / len(found):.1%} of {len(found)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engines", nargs="+")
    parser.add_argument("--games", type=Path, required=True, help="a PGN file with both players' ratings")
    parser.add_argument("--below", type=int, default=1400, help="take the games in which both are rated under this")
    parser.add_argument("--every", type=int, default=1, help="take only every so many games of the file")
    parser.add_argument("--tries", type=int, default=3, help="of each position")
    arguments = parser.parse_args()

    taken = list(games_in(arguments.games))[arguments.every - 1 :: arguments.every]
    games = [game for game in taken if max(ratings_of(game).values()) < arguments.below]
    for program in arguments.engines:
        with chess.engine.SimpleEngine.popen_uci(program) as engine:
            found = [list(matches(engine, game)) for game in games * arguments.tries]
        opening = [same for game in found for same in game[:OPENING_PLIES]]
        later = [same for game in found for same in game[OPENING_PLIES:]]
        print(f"{program}: {share(opening + later)}; in the opening {share(opening)}, and later {share(later)}")


if __name__ == "__main__":
    main()
