#include "engine/reach/validate.hpp"

namespace korol {

Verdict validate(const Diagram& given, int effort, const Checkpoint& go_on) {
    constexpr int refutation_steps = 3'000'000;
    const Diagram diagram = without_idle_en_passant(given);
    if (const auto impossibility = refute_quickly(diagram)) return *impossibility;

    const Position target = *Position::from(diagram);
    Rng rng{target.key()};
    const auto prove = [&](int first, int end) -> std::optional<Proof> {
        for (int number = first; number < std::min(end, effort) && (number < default_effort || go_on()); ++number) {
            if (auto proof = attempt_proof(target, number, patient, rng)) return proof;
        }
        return std::nullopt;
    };

    // Most positions are proved at once, which is cheaper than failing to refute them.
    constexpr int first_attempts = 2;
    if (auto proof = prove(0, first_attempts)) return std::move(*proof);
    if (const auto impossibility = refute(diagram, refutation_steps)) return *impossibility;
    constexpr int further_attempts = 20;
    if (auto proof = prove(first_attempts, further_attempts)) return std::move(*proof);
    if (effort < further_attempts) return Undecided{};
    if (const auto impossibility = refute_deeply(diagram, refutation_steps)) return *impossibility;
    if (auto proof = prove(further_attempts, effort)) return std::move(*proof);
    return Undecided{};
}

}  // namespace korol
