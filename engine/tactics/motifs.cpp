// One function for each motif. Each looks at one of the attacker's moves, and at what the line then makes of it.

#include "engine/tactics/motifs.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "engine/tactics/alignment.hpp"
#include "engine/tactics/safety.hpp"

namespace korol::tactics {
namespace {

using Found = std::optional<Tactic>;

/// One of the attacker's moves.
struct Blow {
    const Replay& line;
    int ply;
    Move move = line.move(ply);
    Square landing = line.landing(ply);
    const Board& before = line.board(ply);
    const Position& position = line.position(ply + 1);
    const Board& board = position.board();
    SquareSet ours = board.men(line.attacker()), theirs = board.men(line.defender());
    SquareSet their_pieces = theirs - board.men(Role::pawn);
    Square their_king = board.king(line.defender());

    [[nodiscard]] bool mates() const { return ply + 1 == line.size() && line.ends_in_mate(); }
    /// The attacker's next move, if that is a capture.
    [[nodiscard]] std::optional<Move> next_capture() const {
        return ply + 2 < line.size() && line.is_capture(ply + 2) ? std::optional{line.move(ply + 2)} : std::nullopt;
    }
    /// The first ply that takes one of these men, within the attacker's next two moves. A move that only takes back
    /// does not count, since a defender may put the loss off by trades elsewhere.
    [[nodiscard]] std::optional<int> harvest(SquareSet targets) const {
        int first = line.size();
        for (const Square target : targets) first = std::min(first, line.capture_of(target, ply + 1).value_or(first));
        int moves_before = 0;
        for (int own = ply + 2; own < first; own += 2)
            moves_before += int{!line.is_capture(own - 1) || !line.is_taken_at_once(own - 1)};
        return first < line.size() && moves_before < 2 ? std::optional{first} : std::nullopt;
    }
    /// Whether that capture, or the next, leaves the attacker better off than before this move.
    [[nodiscard]] bool pays(int capture) const {
        const auto is_better = [&](int later) { return line.gain(std::min(later, line.size())) > line.gain(ply); };
        return is_better(capture + 2) || is_better(capture + 4) || line.ends_in_mate();
    }
    /// Taking it with this man would pay.
    [[nodiscard]] bool is_prey(Square target, Square hunter) const {
        return worth(board, target) > worth(board, hunter) || is_loose(board, target);
    }
};

Found mate(const Blow& blow) {
    if (!blow.mates()) return std::nullopt;
    return Tactic{Motif::mate, blow.ply, blow.position.checkers(), SquareSet{blow.their_king}};
}

Found renamed(Found tactic, Motif motif) {
    if (tactic) tactic->motif = motif;
    return tactic;
}

Found smothered_mate(const Blow& blow) {
    const bool is_smothered = blow.position.checkers().meets(blow.board.men(Role::knight)) &&
                              (king_attacks(blow.their_king) - blow.theirs).empty();
    return is_smothered ? renamed(mate(blow), Motif::smothered_mate) : std::nullopt;
}

/// The king's own men shut it in on its first rank, with no help from the attacker's other men.
Found back_rank_mate(const Blow& blow) {
    const SquareSet back_rank = SquareSet::rank(blow.line.defender(), 0);
    const SquareSet checkers = blow.position.checkers();
    for (const Square flight : king_attacks(blow.their_king) - back_rank) {
        if (!blow.theirs.contains(flight) || (enemies_of(blow.board, flight) - checkers).any()) return std::nullopt;
    }
    const bool is_on_rank = back_rank.contains(blow.their_king) && checkers.meets(back_rank);
    return is_on_rank ? renamed(mate(blow), Motif::back_rank_mate) : std::nullopt;
}

Found double_check(const Blow& blow) {
    if (!blow.position.checkers().several()) return std::nullopt;
    return Tactic{Motif::double_check, blow.ply, blow.position.checkers(), SquareSet{blow.their_king}};
}

Found fork(const Blow& blow) {
    const Square forker = blow.landing;
    SquareSet targets;
    for (const Square target : blow.board.attacks_from(forker) & blow.their_pieces) {
        const bool hits_back = blow.board.attacks_from(target).contains(forker) &&
                               (is_loose(blow.board, forker) || worth(blow.board, target) <= worth(blow.board, forker));
        if (target == blow.their_king || (blow.is_prey(target, forker) && !hits_back)) targets |= target;
    }
    const auto harvest = targets.several() ? blow.harvest(targets) : std::nullopt;
    if (!harvest || !blow.pays(*harvest)) return std::nullopt;
    const bool takes_it_himself = blow.line.move(*harvest).from() == forker;
    if (is_en_prise(blow.board, forker) && !takes_it_himself) return std::nullopt;
    return Tactic{Motif::fork, blow.ply, SquareSet{forker}, targets, {}, harvest};
}

/// The move opens a slider's line: on the king, or on a man that the slider then takes.
Found discovered_attack(const Blow& blow) {
    if (blow.move.is_castling() || blow.position.checkers().several()) return std::nullopt;
    if (const SquareSet hidden = blow.position.checkers() - blow.landing; hidden.any())
        return Tactic{Motif::discovered_attack, blow.ply, hidden, SquareSet{blow.their_king}};

    const auto capture = blow.next_capture();
    if (!capture || capture->from() == blow.landing || !blow.theirs.contains(capture->to()) ||
        capture->to() == blow.line.landing(blow.ply + 1) ||
        !between(capture->from(), capture->to()).contains(blow.move.from()) ||
        !blow.board.attacks_from(capture->from()).contains(capture->to()))
        return std::nullopt;
    return Tactic{Motif::discovered_attack, blow.ply, SquareSet{capture->from()},
                  SquareSet{capture->to()}, {},       blow.ply + 2};
}

/// The man in front has to step aside, and the one behind is taken.
Found skewer(const Blow& blow) {
    const auto capture = blow.next_capture();
    if (!capture) return std::nullopt;
    for (const auto [slider, front, back] : alignments(blow.board, blow.line.attacker())) {
        if (capture->from() == slider && capture->to() == back && blow.line.move(blow.ply + 1).from() == front &&
            worth(blow.board, front) > worth(blow.board, back) && is_en_prise(blow.board, front) &&
            blow.pays(blow.ply + 2))
            return Tactic{Motif::skewer, blow.ply, SquareSet{slider}, front | back, front, blow.ply + 2};
    }
    return std::nullopt;
}

/// The move pins a piece or attacks one that is pinned, and that or the man behind it is won on the line of the pin.
std::optional<int> win_by_pin(const Blow& blow, Alignment pin) {
    const auto [slider, front, back] = pin;
    const Board& board = blow.board;
    const bool is_hit =
        board.attacks_from(blow.landing).contains(front) || between(slider, front).contains(blow.move.from());
    if (!is_hit || !blow.their_pieces.contains(front) || (back != blow.their_king && !is_en_prise(board, front)))
        return std::nullopt;
    const auto taken = blow.harvest(front | back);
    const bool is_won = taken && (ray(back, slider) | back).contains(blow.line.move(*taken).to()) && blow.pays(*taken);
    return is_won ? taken : std::nullopt;
}

/// The pinned man takes all the same, and the one behind him falls.
std::optional<int> punish_pin(const Blow& blow, Alignment pin) {
    const bool is_punished = blow.next_capture() == Move{pin.slider, pin.back} &&
                             blow.line.move(blow.ply + 1) == Move{pin.front, blow.landing} && blow.pays(blow.ply + 2);
    return is_punished ? std::optional{blow.ply + 2} : std::nullopt;
}

/// But for the pin to his king, he would win one of the attacker's men, or parry the mate.
bool is_disarmed(const Blow& blow, Alignment pin) {
    const auto [slider, front, back] = pin;
    if (back != blow.their_king) return false;
    const SquareSet reach = blow.board.attacks_from(front) - ray(back, slider);
    for (const Square man : reach& blow.ours) {
        if (blow.is_prey(man, front)) return true;
    }
    const SquareSet checkers = blow.position.checkers();
    if (!blow.mates() || checkers.several()) return false;
    return reach.meets(checkers) || (blow.their_pieces.contains(front) && reach.meets(between(checkers.first(), back)));
}

Found pin(const Blow& blow) {
    for (const Alignment each : alignments(blow.board, blow.line.attacker())) {
        const auto [slider, front, back] = each;
        if (worth(blow.board, back) <= worth(blow.board, front) || !blow.is_prey(back, slider)) continue;
        const auto won = win_by_pin(blow, each);
        if (const auto harvest = won ? won : punish_pin(blow, each); harvest || is_disarmed(blow, each))
            return Tactic{Motif::pin, blow.ply, SquareSet{slider}, front | back, front, harvest};
    }
    return std::nullopt;
}

/// The move takes the only guard of a man who is taken next, perhaps with mate.
Found remove_defender(const Blow& blow) {
    const Replay& line = blow.line;
    const auto capture = blow.next_capture();
    if (!capture || !line.is_capture(blow.ply) || capture->from() == blow.landing) return std::nullopt;
    const Square guard = blow.move.victim_square();
    const Square target = capture->to();
    const bool has_stayed = blow.theirs.contains(target) && target != line.landing(blow.ply + 1);
    if (!has_stayed || !blow.before.attacks_from(guard).contains(target)) return std::nullopt;
    const bool mates = blow.ply + 3 == line.size() && line.ends_in_mate();
    if (!mates && !(is_loose(line.board(blow.ply + 2), target) && blow.pays(blow.ply + 2))) return std::nullopt;
    return Tactic{Motif::remove_defender, blow.ply, SquareSet{blow.landing}, SquareSet{target}, guard, blow.ply + 2};
}

/// Wherever it goes, it is taken, and for less than it is worth.
bool is_trapped(const Position& position, Square piece) {
    const Board& board = position.board();
    if (position.in_check() || position.safety().pinned.contains(piece) || !is_en_prise(board, piece)) return false;
    return std::ranges::none_of(legal_moves(position, SquareSet{piece}), [&](Move flight) {
        return (position.is_capture(flight) && worth(board, flight.to()) >= worth(board, piece)) ||
               !is_en_prise(position.after(flight).board(), flight.to());
    });
}

Found trapped_piece(const Blow& blow) {
    for (const Square piece : blow.their_pieces - blow.their_king) {
        const auto harvest = blow.harvest(SquareSet{piece});
        if (harvest && is_trapped(blow.position, piece))
            return Tactic{Motif::trapped_piece, blow.ply, enemies_of(blow.board, piece), SquareSet{piece}, {}, harvest};
    }
    return std::nullopt;
}

/// The line begins by taking a piece for nothing. To take back in a trade is not that.
Found hanging_piece(const Blow& blow) {
    const Replay& line = blow.line;
    if (blow.ply != 0 || !line.is_capture(0) || blow.move.is_en_passant()) return std::nullopt;
    const Role victim = blow.before.role_on(blow.landing);
    const bool is_kept = line.size() < 3 || line.gain(3) >= line.gain(1);
    if (victim == Role::pawn || !is_loose(blow.before, blow.landing) || line.takes_back() || !is_kept)
        return std::nullopt;
    return Tactic{Motif::hanging_piece, 0, SquareSet{blow.landing}, SquareSet{blow.landing}, {}, 0};
}

Found promotion(const Blow& blow) {
    if (!blow.move.is_promotion()) return std::nullopt;
    return Tactic{Motif::promotion, blow.ply, SquareSet{blow.landing}, {}};
}

constexpr EnumArray<Motif, Found (*)(const Blow&), motif_count> detectors{
    smothered_mate,  back_rank_mate, mate,          double_check, fork, discovered_attack, skewer, pin,
    remove_defender, trapped_piece,  hanging_piece, promotion};

}  // namespace

std::vector<Tactic> find_motifs(const Replay& line) {
    std::vector<Tactic> tactics;
    for (int ply = 0; ply < line.size(); ply += 2) {
        const Blow blow{line, ply};
        for (const auto detect : detectors) {
            const Found found = detect(blow);
            // A pin may last for several moves.
            const auto is_same = [&](const Tactic& old) {
                return old.motif == Motif::pin && found->motif == Motif::pin && old.targets == found->targets;
            };
            if (found && std::ranges::none_of(tactics, is_same)) tactics.push_back(*found);
        }
    }
    return tactics;
}

}  // namespace korol::tactics
