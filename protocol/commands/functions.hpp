#pragma once

#include "protocol/commands/command.hpp"

/// The functions of the command table.
namespace korol::commands {

using Function = Failure(const Call& call, Reply& reply);

Function kingmoves, attacks, moves, summary, fen, board;               // analysis.cpp
Function reset, clear, put, remove, drag, turn, castling, move, undo;  // editing.cpp
Function save, load;                                                   // storage.cpp
Function random, validate;                                             // reachability.cpp

/// The reply of every command that shows or changes the position.
void show_position(const Call& call, Reply& reply);

}  // namespace korol::commands
