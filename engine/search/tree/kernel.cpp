// The search below the root, in one tier: see engine/cpu/target.hpp. It is all integers, so all search the same nodes.

#include "engine/search/tree/kernel_prelude.hpp"

KOROL_BEGIN_TIER
#include "engine/search/tree/alpha_beta.hpp"
#include "engine/search/tree/depths.hpp"
#include "engine/search/tree/learning.hpp"
#include "engine/search/tree/nodes.hpp"
#include "engine/search/tree/pruning.hpp"
#include "engine/search/tree/quiescence.hpp"

namespace korol {
namespace {

Score search_root_move(SearchThread& thread, const RootTask& task) { return Tree{thread}.search_root_move(task); }

}  // namespace
}  // namespace korol
KOROL_END_TIER

namespace korol {

extern const SearchKernel KOROL_KERNEL;
constinit const SearchKernel KOROL_KERNEL{search_root_move};

}  // namespace korol
