#include "engine/generate/placement.hpp"

#include "engine/chess/castling.hpp"
#include "engine/generate/game_statistics.hpp"

namespace korol {
namespace {

/// With so few captures to spend, evenly scattered pawns are hardly ever possible.
constexpr int few_captures = 4;

/// Quicker than picking from the set when it is dense, and it needs no population count.
Square random_square(SquareSet allowed, Rng& rng) {
    for (int tries = 0; tries < 8; ++tries) {
        if (const auto square = static_cast<Square>(rng.below(64)); allowed.contains(square)) return square;
    }
    return rng.pick(allowed);
}

Square square_for(const RandomRequest& request, Piece piece, int men, SquareSet allowed, Rng& rng) {
    return request.natural ? GameStatistics::shared().draw_square(piece, men, allowed, rng)
                           : random_square(allowed, rng);
}

class Placer {
public:
    Placer(const RandomRequest& request, const Pattern& pattern, const Material& material, Color mover, Rng& rng)
        : request_(request), pattern_(pattern), men_(count_men(material)), left_(material), mover_(mover), rng_(rng) {
        diagram_.turn = mover;
        for (const Color side : colors) captures_[side] = 16 - count_men(material[opposite(side)]);
    }

    Placement place(bool any_bishops) {
        const Query& query = request_.query;
        if (query.castling_rights() > 0) place_castling(query.castling_rights());
        if (query.with.has(Feature::en_passant)) place_en_passant();
        if (query.with.has(Feature::promotion)) put({mover_, Role::pawn}, SquareSet::rank(mover_, 6));
        const SquareSet fixed = taken_;
        for (const Pattern::Term& term : pattern_.required()) place_term(term);
        const SquareSet wanted = taken_;

        for (const Color side : colors) place_pawns(side);
        untangle_files(wanted);
        for (const Color side : colors) {
            for (const Role role : {Role::bishop, Role::king, Role::knight, Role::rook, Role::queen}) {
                while (left_[side][role] > 0) {
                    const SquareSet twins = diagram_.board.men(side, role);
                    put({side, role}, role == Role::bishop && !any_bishops && twins.any() ? ~shade_of(twins.first())
                                                                                          : SquareSet::all());
                }
            }
        }
        if (!diagram_.en_passant) offer_en_passant();
        offer_castling_rights();
        return {diagram_, fixed};
    }

private:
    /// If no allowed square is free, another has to do, and the rules will judge the result.
    Square put(Piece piece, SquareSet allowed) {
        const SquareSet free = allowed - taken_ - pattern_.forbidden_to(piece);
        const Square square = square_for(request_, piece, men_, free.any() ? free : ~(taken_ | back_ranks), rng_);
        diagram_.board.put(square, piece);
        taken_ |= square;
        --left_[piece.color][piece.role];
        return square;
    }

    void place_term(const Pattern::Term& term) {
        if (Pattern::holds(term, diagram_.board)) return;
        Pattern::Term open;
        for (auto [piece, squares] : term) {
            squares -= taken_ | pattern_.forbidden_to(piece) | (piece.role == Role::pawn ? back_ranks : SquareSet{});
            if (left_[piece.color][piece.role] > 0 && squares.any()) open.push_back({piece, squares});
        }
        if (open.empty()) return;
        const auto [piece, squares] = rng_.pick(open);
        put(piece, squares);
    }

    void place_castling(int rights) {
        const Wing first = rng_.pick(wings);
        put({mover_, Role::king}, SquareSet{Castling::standard(mover_, first).king});
        for (const Wing wing : wings) {
            if (wing == first || rights > 1)
                diagram_.castling |= put({mover_, Role::rook}, SquareSet{Castling::standard(mover_, wing).rook});
        }
    }

    void place_en_passant() {
        const Square victim = put({opposite(mover_), Role::pawn}, SquareSet::rank(mover_, 4));
        put({mover_, Role::pawn}, SquareSet{victim}.beside());
        diagram_.en_passant = victim + forward_step(mover_);
        taken_ |= *diagram_.en_passant | (*diagram_.en_passant + forward_step(mover_));
    }

    /// On a crowded board each pawn takes a home file first, and some then step aside by a capture.
    void place_pawns(Color side) {
        std::array<int, 8> homes{0, 1, 2, 3, 4, 5, 6, 7};
        int captures = captures_[side];
        const bool crowded = captures <= few_captures;
        if (crowded) rng_.shuffle(homes);
        const SquareSet placed = diagram_.board.men(side, Role::pawn);
        for (int file : homes) {
            if (crowded && placed.meets(SquareSet::file(file))) continue;
            if (left_[side][Role::pawn] == 0) return;
            for (; crowded && captures > 0 && rng_.below(8) < captures; --captures)
                file = std::clamp(file + (rng_.one_in(2) ? 1 : -1), 0, 7);
            put({side, Role::pawn}, (crowded ? SquareSet::file(file) : SquareSet::all()) - back_ranks);
        }
        while (left_[side][Role::pawn] > 0) put({side, Role::pawn}, ~back_ranks);
    }

    /// Two pawns that have passed each other cost captures, so the fewer there are, the more often they swap back.
    void untangle_files(SquareSet fixed) {
        const int captures = captures_[Color::white] + captures_[Color::black];
        Board& board = diagram_.board;
        for (int file = 0; file < 8 && captures <= 2 * few_captures; ++file) {
            const SquareSet white = (board.men(Color::white, Role::pawn) & SquareSet::file(file)) - fixed;
            const SquareSet black = (board.men(Color::black, Role::pawn) & SquareSet::file(file)) - fixed;
            if (!white.single() || !black.single() || white.first() < black.first() || rng_.below(16) < captures)
                continue;
            board.replace(white.first(), {Color::black, Role::pawn});
            board.replace(black.first(), {Color::white, Role::pawn});
        }
    }

    void offer_en_passant() {
        const Board& board = diagram_.board;
        const SquareSet in_reach = board.men(opposite(mover_), Role::pawn) & SquareSet::rank(mover_, 4) &
                                   board.men(mover_, Role::pawn).beside();
        const SquareSet passed = in_reach.forward(mover_) - board.occupied() - board.occupied().backward(mover_);
        if (passed.any() && rng_.one_in(3)) diagram_.en_passant = rng_.pick(passed);
    }

    void offer_castling_rights() {
        for (const Color side : colors) {
            for (const Wing wing : wings) {
                const auto [king, rook] = Castling::standard(side, wing);
                const bool in_place = diagram_.board.men(side, Role::king).contains(king) &&
                                      diagram_.board.men(side, Role::rook).contains(rook);
                if (in_place && rng_.one_in(2)) diagram_.castling |= rook;
            }
        }
    }

    const RandomRequest& request_;
    const Pattern& pattern_;
    int men_;
    Material left_;
    Color mover_;
    Rng& rng_;
    ByColor<int> captures_{};
    Diagram diagram_;
    SquareSet taken_;
};

/// The fewest men of the outline's material, and more where its pattern names them.
Material needed_material(const Outline& outline, Rng& rng) {
    Material named{};
    for (const Color side : colors) named[side][Role::king] = 1;
    // One man may meet several terms, and with few men he must.
    const bool may_share = !outline.pattern.empty() && rng.one_in(4);
    for (const Pattern::Term& term : outline.pattern.required()) {
        const auto [side, role] = rng.pick(term).piece;
        named[side][role] = std::min(named[side][role] + 1, may_share ? 1 : standard_set[role]);
    }
    if (!outline.material) return named;
    for (const Color side : colors) {
        for (const Role role : roles) {
            named[side][role] =
                std::clamp(named[side][role], outline.material->fewest[side][role], outline.material->most[side][role]);
        }
    }
    return named;
}

}  // namespace

SmallList<Piece, 30> spare_men(const Outline& outline, const Material& material) {
    SmallList<Piece, 30> box;
    for (const Color side : colors) {
        for (const Role role : roles) {
            const SquareSet room = role == Role::pawn ? ~back_ranks : SquareSet::all();
            const int in_set = standard_set[role] - (role == Role::pawn ? extra_pieces(material[side]) : 0);
            const int most = std::min({in_set, outline.material ? outline.material->most[side][role] : in_set,
                                       (room - outline.pattern.forbidden_to({side, role})).size()});
            for (int count = material[side][role]; count < most; ++count) box.push_back({side, role});
        }
    }
    return box;
}

Material draw_material(const RandomRequest& request, const Outline& outline, int men, Color mover, Rng& rng) {
    if (outline.material && outline.material->is_exact()) return outline.material->fewest;
    // Some requests need men that were left in none of those games.
    if (request.natural && !request.promoted && !outline.material && !rng.one_in(8) &&
        !GameStatistics::shared().materials(men).empty()) {
        const Material seen = rng.pick(GameStatistics::shared().materials(men));
        return rng.one_in(2) ? seen : with_colors_swapped(seen);
    }
    Material material = needed_material(outline, rng);
    SmallList<Piece, 30> box = spare_men(outline, material);
    for (int drawn = count_men(material); drawn < men && !box.empty(); ++drawn) {
        int choice = rng.below(static_cast<int>(box.size()));
        // Only a side with few pieces is ever stalemated.
        for (int tries = 0; request.query.status == Status::stalemate && tries < 6 && box[choice].color == mover;
             ++tries) {
            if (box[choice].role != Role::pawn || tries < 2) choice = rng.below(static_cast<int>(box.size()));
        }
        ++material[box[choice].color][box[choice].role];
        box.swap_remove(choice);
    }
    for (const Color side : colors) {
        int& pawns = material[side][Role::pawn];
        for (int promotions = request.promoted ? rng.between(0, std::min(pawns, 32 - men)) : 0; promotions > 0;
             --promotions) {
            --pawns;
            ++material[side][rng.pick(promotion_roles)];
        }
    }
    return material;
}

Placement place_men(const RandomRequest& request, const Pattern& pattern, const Material& material, Color mover,
                    Rng& rng) {
    return Placer{request, pattern, material, mover, rng}.place(request.promoted || has_extra_pieces(material));
}

void nudge(const RandomRequest& request, Placement& placement, Rng& rng) {
    Board& board = placement.diagram.board;
    const Square from = random_square(board.occupied() - placement.fixed, rng);
    SquareSet targets = ~(board.occupied() | placement.fixed);
    if (board.role_on(from) == Role::bishop) targets &= shade_of(from);
    if (board.role_on(from) == Role::pawn) {
        targets -= back_ranks;
        if (board.men(opposite(board.color_on(from))).size() >= 16 - few_captures) {
            targets &= rook_attacks(from, board.men(Role::pawn)) & SquareSet::file(file_of(from));
        }
    }
    if (targets.empty()) return;
    // A right must not follow a king that is carried along its rank.
    if (board.role_on(from) == Role::king) placement.diagram.castling -= board.men(board.color_on(from));
    board.relocate(from, square_for(request, board.piece_on(from), board.occupied().size(), targets, rng));
    repair(placement.diagram);
}

}  // namespace korol
