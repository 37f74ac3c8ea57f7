#pragma once

#include <chrono>

#include "engine/search/score.hpp"

/// Every margin and threshold of the search. A change to any of them needs a match, and most change the bench count.
/// A score is in the network's units. A divisor turns a history score, or a larger unit, into the unit of its formula.
namespace korol::parameters {

// Aspiration windows
inline constexpr Depth aspiration_min_depth = 4;
inline constexpr Score aspiration_margin = 11;
inline constexpr int aspiration_score_divisor = 32;
inline constexpr Depth aspiration_max_reduction = 3;

// The exhaustive search for a short mate, after each iteration of an analysis
inline constexpr int short_mate_moves = 4;
inline constexpr Depth short_mate_min_depth = 12;
inline constexpr int short_mate_min_nodes = 5000;
inline constexpr int short_mate_node_divisor = 64;

// Hash cutoffs and replacement
inline constexpr int hash_cutoff_max_clock = 89;
inline constexpr Depth hash_keep_margin = 4;
inline constexpr Depth hash_keep_pv_margin = 2;
inline constexpr Depth hash_depth_per_age = 4;

// Static evaluation: it would fade to nothing at this halfmove clock
inline constexpr int fifty_move_scale = 200;

// Reverse futility pruning
inline constexpr Depth reverse_futility_max_depth = 6;
inline constexpr Score reverse_futility_margin = 40;
inline constexpr Score reverse_futility_per_depth = 70;

// Null-move pruning
inline constexpr Depth null_move_min_depth = 2;
inline constexpr Score null_move_margin = 95;
inline constexpr Score null_move_discount_per_depth = 26;
inline constexpr Depth null_move_reduction = 4;
inline constexpr int null_move_depth_divisor = 4;
inline constexpr Score null_move_extra_reduction_lead = 340;
inline constexpr Depth null_move_verification_depth = 12;
inline constexpr Depth null_move_lone_piece_verification_depth = 6;

// ProbCut
inline constexpr Score probcut_margin = 160;
inline constexpr Score probcut_improving = 40;
inline constexpr Depth probcut_reduction = 4;

// Internal iterative reduction
inline constexpr Depth iir_min_depth = 4;

// Late move pruning
inline constexpr int late_move_count = 4;

// History pruning
inline constexpr Depth history_pruning_max_depth = 4;
inline constexpr int history_pruning_per_depth = 3200;

// Futility pruning
inline constexpr Depth futility_max_depth = 8;
inline constexpr Score futility_margin = 60;
inline constexpr Score futility_per_depth = 70;
inline constexpr Depth noisy_futility_max_depth = 5;
inline constexpr Score noisy_futility_margin = 120;
inline constexpr Score noisy_futility_per_depth = 90;
inline constexpr int noisy_history_divisor = 64;

// SEE pruning
inline constexpr Score see_noisy_per_depth = 72;
inline constexpr Score see_quiet_per_depth_squared = 23;
inline constexpr Score see_check_margin = 50;
inline constexpr Score see_check_per_depth = 100;

// Singular extensions
inline constexpr Depth singular_min_depth = 5;
inline constexpr Depth singular_hash_depth_margin = 3;
inline constexpr Score singular_margin_per_two_plies = 3;
inline constexpr Score double_extension_margin = 20;
inline constexpr int max_double_extensions = 6;
inline constexpr Depth negative_extension = 2;
inline constexpr Score shallow_singular_margin = 25;

// Late move reductions, in fractions of a ply
inline constexpr int lmr_ply = 1024;
inline constexpr Depth lmr_min_depth = 2;
inline constexpr int lmr_base = 1180;
inline constexpr int lmr_log_factor = 480;
inline constexpr int lmr_history_divisor = 12;
inline constexpr int lmr_noisy = -870;
inline constexpr int lmr_noisy_hash_move = 700;
inline constexpr int lmr_gives_check = -880;
inline constexpr int lmr_pv = -850;
inline constexpr int lmr_old_pv_fails_low = 700;
inline constexpr int lmr_old_pv_deep = -500;
inline constexpr int lmr_cut_node = 1200;
inline constexpr int lmr_not_improving = 670;
inline constexpr int lmr_killer = -1150;
inline constexpr int lmr_many_cutoffs = 880;
inline constexpr int lmr_min_cutoffs = 4;
inline constexpr Score deeper_margin = 38;
inline constexpr Score deeper_per_depth = 3;
inline constexpr Depth hindsight_min_reduction = 3;

// Quiescence search
inline constexpr Score delta_margin = 150;
inline constexpr int quiescence_max_moves = 2;
inline constexpr int quiescence_max_evasions = 1;
inline constexpr Depth quiescence_min_depth = -8;

// Move ordering
inline constexpr int butterfly_eighths = 5;
inline constexpr int victim_weight = 9;
inline constexpr int capture_history_divisor = 4;
inline constexpr int good_capture_see_divisor = 64;
inline constexpr int safe_check_bonus = 17000;
inline constexpr int escape_bonus = 15000;

// History updates
inline constexpr int history_bonus_per_depth = 550;
inline constexpr int history_bonus_offset = -100;
inline constexpr int history_max_bonus = 3000;
inline constexpr int history_malus_per_cent = 133;
inline constexpr int gain_bonus_rate = 15;
inline constexpr int gain_bonus_offset = 190;
inline constexpr int gain_max_bonus = 900;

// The bonus for a move that leaves no good reply: it grows with each of these that is passed
inline constexpr Depth refutation_min_depth = 6;
inline constexpr int refutation_min_number = 9;
inline constexpr Score refutation_margin = 80;
inline constexpr Score refutation_margin_before = 60;
inline constexpr int refutation_divisor = 3;

// Correction history
inline constexpr int correction_pawn_weight = 3;
inline constexpr int correction_piece_weight = 2;
inline constexpr int correction_move_weight = 2;
inline constexpr int correction_divisor = 686;
inline constexpr int correction_rate = 2;
inline constexpr int correction_max_bonus = 4096;

// Solved endings
inline constexpr int endings_max_root_men = 8;

// Time management: the limits
inline constexpr int default_moves_to_go = 22;
inline constexpr int max_moves_to_go = 30;
inline constexpr int reserve_overheads = 8;
inline constexpr int hard_limit_tenths = 5;
inline constexpr int last_move_hard_limit_tenths = 8;
inline constexpr int soft_limit_divisor = 8;
inline constexpr int hard_limit_per_soft_limit = 5;
/// Kept in hand, since solving can only be broken off between its steps.
inline constexpr std::chrono::milliseconds solving_step{5};
/// With five men, a step may fetch hundreds of megabytes from the system, or write a table to the disk.
inline constexpr std::chrono::milliseconds large_solving_step{200};

// Time management: the factors of the soft limit
inline constexpr double soft_limit_scale = 0.76;
inline constexpr double instability_base = 1.35;
inline constexpr double instability_per_iteration = 0.07;
inline constexpr int instability_max_iterations = 8;
inline constexpr double node_share_base = 2.3;
inline constexpr double node_share_weight = 1.95;
inline constexpr double score_drop_weight = 0.01;
inline constexpr double score_drop_min_factor = 0.9;
inline constexpr double score_drop_max_factor = 1.5;

}  // namespace korol::parameters
