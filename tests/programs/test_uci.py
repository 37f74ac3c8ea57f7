"""What real GUIs and harnesses send, and what they need back."""

import re
import time

import pytest

from harness import IN_CHECK, MATE_IN_ONE, START, best_moves, results, transcript

INFO = re.compile(
    r"info depth \d+ seldepth \d+ multipv \d+ score (cp|mate) -?\d+( lowerbound)?( wdl \d+ \d+ \d+)? "
    r"nodes \d+ nps \d+ hashfull \d+ tbhits \d+ time \d+ pv( [a-h][1-8][a-h][1-8][qrbn]?)+"
)
ONE_MOVE = "7k/8/8/8/8/8/1r6/K6r w - - 0 1"


def scored(lines):
    return [line for line in lines if line.startswith("info depth")]


def pv(line):
    return line.split(" pv ")[1].split()


def field(line, name):
    return int(line.split(f" {name} ")[1].split()[0])


def test_the_handshake_holds_nothing_else():
    lines = transcript("xboard\n\ndebug on\nregister later\nuci\n")
    assert lines[0].startswith("id name Korol") and lines[1].startswith("id author") and lines[-1] == "uciok"
    declaration = re.compile(r"option name (.+) type (button|(spin|check|string|combo) default .+)")
    names = [declaration.fullmatch(line)[1] for line in lines[2:-1]]
    assert {"Move Overhead", "Threads", "Hash", "SyzygyPath", "UCI_ShowWDL", "Ponder", "UCI_Chess960"} <= set(names)
    assert not {"name", "type", "default", "min", "max", "var", "value"} & set(" ".join(names).lower().split())
    assert "option name BookFile type string default <empty>" in lines


def test_unknown_words_are_skipped_only_after_uci():
    assert results("joho isready\n")[0].startswith("ERROR joho:")
    assert results("uci\njoho isready\njoho\n")[-2:] == [
        "readyok",
        'ERROR joho: there is no command "joho"; help lists them',
    ]


def test_any_command_may_come_first():
    assert len(best_moves(transcript("setoption name Hash value 2\nucinewgame\ngo depth 2\n"))) == 1


def test_clear_hash_makes_a_search_repeat_itself():
    commands = "go depth 7\ngo depth 7\nsetoption name Clear Hash\ngo depth 7\n"
    first, second, third = (field(line, "nodes") for line in transcript(commands) if line.startswith("info depth 7"))
    assert first == third != second


def test_only_a_long_search_names_the_move_that_it_is_on(engine):
    assert not any("currmove" in line for line in transcript("go depth 3\n"))
    engine.send("setoption name MultiPV value 2", "go infinite searchmoves e2e4 d2d4")
    assert re.fullmatch(r"info currmove (e2e4|d2d4) currmovenumber [12]", engine.until("info currmove")[-1])


def test_eval_is_for_the_side_to_move():
    rook_up = "position fen r3k3/pppp4/8/8/8/8/PPPP4/R3K2R {}\neval\n"
    white, black = (field(results(rook_up.format(side))[0], "cp") for side in "wb")
    assert white > 200 and black < -200
    assert results(rook_up.format("b") + "eval json\n")[1] == f'eval {{"side":"black","cp":{black}}}'
    assert any(f"is +{-black / 100:.2f}." in line for line in transcript(rook_up.format("b") + "eval explain\n"))


def test_eval_knows_a_finished_game():
    dead, stalemate, mate = "4k3/8/8/8/8/8/8/4KB2 w", "7k/5Q2/6K1/8/8/8/8/8 b", "7k/6Q1/6K1/8/8/8/8/8 b"
    lines = results("".join(f"position fen {fen}\neval\n" for fen in (dead, stalemate, mate)))
    assert lines[:2] == ["eval cp 0", "eval cp 0"] and int(lines[2].split()[-1]) < -10_000
    assert not any("evaluation" in line for line in transcript(f"position fen {mate}\neval explain\n"))


def test_option_values():
    assert not transcript(
        "setoption name BookFile value\nsetoption name syzygypath value <empty>\n"
        "setoption name MOVE   overhead value 0\nsetoption name Ponder value TRUE\n"
    )
    assert '"No_Such__Book.bin"' in transcript("setoption name BookFile value No Such  Book.bin\n")[0]


@pytest.mark.parametrize(
    "words",
    ["name Nope value 1", "name Hash value x", "name Hash value 99999999999", "name Ponder value 7", "", "Hash"],
)
def test_a_bad_option_gets_one_error(words):
    error, ready = results(f"setoption {words}\nisready\n")
    assert error.startswith("ERROR setoption: ") and ready == "readyok"


def test_castling_is_written_by_the_option():
    setup = "position fen 4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1\nkingmoves\n"
    assert "e1c1" in results(setup)[0] and "e1g1" in results(setup)[0]
    assert "e1a1" in results("setoption name UCI_Chess960 value true\n" + setup)[0]
    for rights in ("KQ", "GB"):
        commands = f"setoption name UCI_Chess960 value true\nposition fen 4k3/8/8/8/8/8/8/1R1K2R1 w {rights} - 0 1"
        assert results(commands + "\nfen\n") == ["fen 4k3/8/8/8/8/8/8/1R1K2R1 w GB - 0 1"]
        assert results(commands + " moves d1g1\nfen\n") == ["fen 4k3/8/8/8/8/8/8/1R3RK1 b - - 1 1"]


def test_the_position_is_kept_after_go():
    assert best_moves(transcript(f"position fen {ONE_MOVE}\ngo depth 2\ngo depth 2\n")) == ["a1b2", "a1b2"]


def test_isready_is_answered_during_a_search(engine):
    engine.send("stop", "go infinite")
    lines = [line for _ in range(200) for line in engine.ping()] + engine.until("info depth")
    assert all(line == "readyok" or INFO.fullmatch(line) for line in lines)
    engine.send("stop")
    engine.until("bestmove")


@pytest.mark.parametrize("pair", [("go infinite", "stop"), ("go ponder wtime 300 btime 300", "ponderhit")])
def test_a_signal_in_the_same_write_is_not_lost(engine, pair):
    for _ in range(15):
        engine.send(*pair)
        engine.until("bestmove")
    assert engine.ping() == ["readyok"]


def test_each_go_is_answered_for_its_own_position():
    other = "k6R/1R6/8/8/8/8/8/7K b - - 0 1"
    commands = "".join(f"stop\nposition fen {fen}\ngo infinite\n" for fen in [ONE_MOVE, other] * 10)
    assert best_moves(transcript(commands)) == ["a1b2", "a8b7"] * 10


def test_commands_during_a_search_keep_their_order(engine):
    engine.send("go infinite", f"position fen {IN_CHECK}", "kingmoves")
    assert not best_moves(engine.until("info string kingmoves e1d1"))
    engine.send("setoption name Hash value 2", *["fen"] * 3000)
    assert not any("fen" in line for line in engine.ping())
    engine.send("stop")
    engine.until("bestmove")
    assert engine.ping().count(f"info string fen {IN_CHECK}") == 3000


@pytest.mark.parametrize("go, release", [("go infinite", "stop"), ("go ponder movetime 50", "ponderhit")])
def test_a_found_mate_is_held_back(engine, go, release):
    engine.send(f"position fen {MATE_IN_ONE}", go)
    lines = engine.until("info depth")
    time.sleep(0.3)
    lines += engine.ping()
    assert not best_moves(lines) and len(lines) < 20
    engine.send(release)
    assert best_moves(engine.until("bestmove")) == ["e1e8"]


def test_a_bare_go_is_unbounded(engine):
    engine.send("go", "wait")
    assert not best_moves(engine.until("info string ERROR wait"))


def test_end_of_input_finishes_a_bounded_search_and_stops_an_unbounded_one():
    lines = transcript("go depth 9\ngo infinite\ngo ponder depth 99\nfen")
    assert any(line.startswith("info depth 9 ") for line in lines)
    assert len(best_moves(lines)) == 3 and f"info string fen {START}" in lines


def test_wait_holds_back_quit():
    lines = transcript("go depth 9\nwait\nisready\nquit\nfen\n")
    assert lines[-3].startswith("info depth 9 ") and lines[-1] == "readyok"


def test_quit_ends_searches_that_have_not_started():
    assert len(best_moves(transcript("go depth 99\ngo depth 99\ngo perft 12\nbench\nquit\n"))) == 2


@pytest.mark.parametrize(
    "limits",
    [
        *("wtime 100", "btime 100", "wtime 0", "wtime -30", "wtime 1 winc 1000", "nodes 1", "movetime 0", "depth 0"),
        *("wtime 200 movestogo 1", "wtime 200 movestogo 0", "wtime 99 depth 99", "wtime 99999999 nodes 500"),
        *("depth 2 searchmoves 0000", "depth 2 searchmoves e2e5 a1a8"),
    ],
)
def test_tight_limits_give_a_scored_line_and_its_move(limits):
    *_, last, best = transcript(f"position fen {IN_CHECK}\ngo {limits}\n")
    assert INFO.fullmatch(last) and pv(last)[0] == best.split()[1] in ("e1d1", "e1d2", "e1f2")


def test_depth_nodes_and_searchmoves_are_obeyed():
    assert field(scored(transcript("go wtime 9999999 depth 3\n"))[-1], "depth") == 3
    assert field(scored(transcript("go wtime 9999999 nodes 20000\n"))[-1], "nodes") == 20000
    assert best_moves(transcript("go searchmoves e2e5 h2h3 depth 4\n")) == ["h2h3"]


@pytest.mark.parametrize("fen, score", [("R5k1/5ppp/8/8/8/8/8/K7 b", "mate 0"), ("7k/5Q2/8/8/8/8/8/K7 b", "cp 0")])
def test_a_finished_game(fen, score):
    assert transcript(f"position fen {fen}\ngo depth 5\n") == [f"info depth 0 score {score}", "bestmove 0000"]


@pytest.mark.parametrize(
    "position",
    ["startpos moves" + " g1f3 g8f6 f3g1 f6g8" * 2500, f"fen {START[:-3]} 100 80"],
    ids=["repeated", "fifty"],
)
def test_a_drawn_root_has_a_pv_of_one_move(position):
    assert {len(pv(line)) for line in scored(transcript(f"position {position}\ngo depth 6\n"))} == {1}


def test_multipv_comes_in_whole_sets_with_wdl():
    options = "setoption name MultiPV value 3\nsetoption name UCI_ShowWDL value true\nsetoption name Threads value 2\n"
    lines = scored(transcript(options + "go nodes 60000\n"))
    assert [field(line, "multipv") for line in lines] == [1, 2, 3] * (len(lines) // 3)
    assert all(sum(map(int, INFO.fullmatch(line)[3].split()[1:])) == 1000 for line in lines)
    assert len({pv(line)[0] for line in lines[-3:]}) == 3


def test_go_mate_stops_at_the_mate():
    *_, last, _ = transcript("position fen 7k/8/5K2/8/8/8/8/R7 w\ngo mate 2\n")
    assert " score mate 2 " in last and len(pv(last)) == 3


@pytest.mark.parametrize("moves", [2, 7])
def test_go_mate_ends_once_there_can_be_none(moves):
    note, last, best = transcript(f"position fen 8/8/8/4k3/8/8/4P3/4K3 w\ngo mate {moves}\nwait\n")[-3:]
    assert note == f"info string note there is no forced mate in {moves}" and pv(last)[0] == best.split()[1]


@pytest.mark.parametrize("moves", [3, 5])
def test_go_mate_shows_that_a_problem_is_cooked(moves):
    problem = "position fen 3r1rk1/1pp1qpp1/p1np4/4pPP1/6Q1/7R/6P1/6K1 w"
    lines = scored(transcript(f"setoption name MultiPV value {3 if moves == 3 else 2}\n{problem}\ngo mate {moves}\n"))
    last = lines[-3 if moves == 3 else -2 :]
    assert sorted(pv(line)[0] for line in last if " score mate 3 " in line) == ["g4h4", "g4h5"]


def test_go_mate_leads_several_lines_with_the_mate():
    lines = scored(transcript("setoption name MultiPV value 2\nposition fen kbK5/pp6/1P6/8/8/8/8/R7 w\ngo mate 2\n"))
    assert " multipv 1 score mate 2 " in lines[-2] and pv(lines[-2])[0] == "a1a6" != pv(lines[-1])[0]


@pytest.mark.parametrize("fen", ["k7/8/3KB3/8/8/8/8/8 w", "8/8/8/3k4/8/8/8/KQ6 w - - 99 80"])
def test_a_known_draw_is_certain(fen):
    assert (
        " wdl 0 1000 0 " in transcript(f"setoption name UCI_ShowWDL value true\nposition fen {fen}\ngo depth 4\n")[-2]
    )


def test_many_threads_keep_to_the_limit_on_nodes():
    assert 1000 <= field(scored(transcript("setoption name Threads value 8\ngo nodes 1000\n"))[-1], "nodes") < 2100


@pytest.mark.parametrize(
    ("threads", "go", "release"),
    [(4, "depth 1", ""), (1, "infinite depth 1", "stop"), (1, "ponder depth 1", "ponderhit")],
)
def test_a_thread_that_is_just_falling_asleep_is_woken(engine, threads, go, release):
    engine.send(f"setoption name Threads value {threads}")
    for _ in range(2000):
        engine.send(f"go {go}")
        engine.until("info depth 1 ")
        engine.send(release)
        assert engine.until("bestmove")[-1].split()[1] != "0000"


def test_searchmoves_says_what_it_leaves_out():
    left_out, all_searched, *_ = transcript("go depth 1 searchmoves e2e5\n")
    assert '"e2e5" is illegal' in left_out and "all are searched" in all_searched


def test_king_moves_only_gives_no_more_lines_than_multipv():
    options = "setoption name King Moves Only value true\nsetoption name MultiPV value 2\n"
    lines = scored(transcript(options + "position fen 4k3/8/8/8/8/8/8/Q3K3 w\ngo depth 2\n"))
    assert {field(line, "multipv") for line in lines} == {1, 2} and all(pv(line)[0][:2] == "e1" for line in lines)


def test_king_moves_only():
    option = "setoption name King Moves Only value true\n"
    lines = transcript(option + "position fen 4k3/8/8/8/8/8/3P1P2/Q3K3 w\ngo depth 3\n")
    assert sorted(pv(line)[0] for line in scored(lines)[-3:]) == ["e1d1", "e1e2", "e1f1"]
    lines = transcript(option + "go depth 1\n")
    assert "the king has no move" in lines[0] and best_moves(lines) != ["0000"]


@pytest.mark.parametrize("asked", [2, 3])
def test_king_moves_only_gives_a_gui_as_many_lines_as_it_asks_for(asked):
    options = f"setoption name King Moves Only value true\nsetoption name MultiPV value {asked}\n"
    lines = scored(transcript(f"{options}position fen 4k3/8/8/8/8/8/PP3P2/3QK3 w\ngo depth 3\n"))
    assert [int(line.split(" multipv ")[1].split()[0]) for line in lines] == 3 * list(range(1, asked + 1))


def test_report_king_moves():
    lines = transcript(f"setoption name Report King Moves value true\nposition fen {IN_CHECK}\ngo depth 6\n")
    assert lines.count("info string f1: no, the knight on d2 attacks it.") == 2
    assert lines[0].startswith("info depth 1") and lines[-2].startswith("info string Black attacks a8 b1")


UNDECIDED = "position fen rnbqkbrn/ppppppp1/6p1/8/8/8/PPPPPPPP/RNBQKB1R b - - 0 1"


@pytest.mark.parametrize(
    "command, result",
    [
        ("validate effort 100000", "validate undecided"),
        ("random men 32 kingmoves 8 status doublecheck", "ERROR random"),
    ],
)
def test_a_long_command_is_overtaken_and_stopped(command, result):
    ready, *_, last = transcript(f"{UNDECIDED}\n{command}\nisready\nstop\n")
    assert ready == "readyok" and last.startswith(f"info string {result}")
    assert any("was stopped" in line for line in transcript(f"{UNDECIDED}\n{command}\nquit\n"))


def test_a_usual_command_is_neither():
    assert results("random seed 1\nvalidate\nisready\nquit\n")[1:] == ["validate reachable", "readyok"]
    assert transcript(f"{UNDECIDED}\nvalidate effort 210\nwait\nquit\n") == ["info string validate undecided"]


def test_a_flood_behind_an_endless_search_stops_it_and_loses_nothing(engine):
    engine.send("go infinite", "ucinewgame", *["position startpos"] * 100_010, "fen")
    lines = engine.until("info string fen")
    assert len(best_moves(lines)) == 1 and "100000 commands" in lines[-2]


@pytest.mark.parametrize("origin", ["startpos foo", "foo startpos", f"fen {START} foo"])
def test_position_skips_unknown_words_with_a_note(origin):
    note, fen = transcript(f"position {origin} moves e2e4\nfen\n")
    assert note.endswith('ignores the unknown "foo"') and "/4P3/" in fen


def test_position_does_not_skip_moves():
    assert results("position startpos e2e4\n")[0].startswith("ERROR position")


def test_odd_bytes():
    commands = b"\xef\xbb\xbfisready\r\n\tposition  STARTPOS\tmoves \rFen\n\x1a\x00\xff\nisready"
    first, fen, error, last = results(commands)
    assert (first, fen, last) == ("readyok", f"fen {START}", "readyok") and error.startswith("ERROR")


def test_an_endless_line_is_skipped_and_leaves_no_stale_position():
    first, second = results("position startpos moves " + "x" * (3 << 20) + "\nfen\n")
    assert "1 MiB" in first and second.startswith("ERROR fen: there is no position")


def test_no_info_string_holds_a_bare_keyword():
    topics = "".join(f"help {topic}\n" for topic in ("", "go", "random", "stop", "wait", "validate", "bench"))
    for line in transcript(topics + "legend\nabout\ntime\nput a pv score\ngo depth time\nmove bestmove\n"):
        assert line == "bestmove 0000" or not {"pv", "score", "depth", "time", "bestmove"} & set(line.split()), line


def test_a_perft_with_a_table_counts_and_stops():
    table = "setoption name Perft Hash value 4\n"
    assert transcript(f"{table}go perft 5\n")[-1] == "Nodes searched: 4865609"
    assert transcript(f"{table}go perft 64\nstop\n") == []


def test_perft_prints_as_stockfish_does():
    assert transcript(f"position fen {IN_CHECK}\ngo perft 1\n") == [
        "e1d1: 1",
        "e1d2: 1",
        "e1f2: 1",
        "",
        "Nodes searched: 3",
    ]
    assert transcript("go perft 12\nstop\n") == []
