# Under a sanitizer, the search and the solver are too slow to test unless they are optimised.
if(KOROL_SANITIZE)
  add_compile_options($<$<CONFIG:Debug>:-O1>)
endif()

add_library(korol_engine STATIC
  analysis/attacks.cpp analysis/evasions.cpp analysis/illegal_move.cpp analysis/king_moves.cpp
  analysis/perft_stats.cpp analysis/summary.cpp
  base/parallel.cpp base/zeroed_array.cpp
  chess/diagram.cpp chess/game.cpp chess/geometry.cpp chess/movegen.cpp chess/position.cpp
  cpu/perft.cpp cpu/perft_table.cpp cpu/tier.cpp
  endings/best_play.cpp endings/commentary.cpp endings/exits.cpp endings/pawn_ideas.cpp endings/prober.cpp
  endings/rights.cpp endings/setup.cpp endings/solver.cpp endings/table.cpp endings/tables.cpp
  eval/network.cpp
  generate/casual_game.cpp generate/game_statistics.cpp generate/natural_position.cpp
  generate/placement.cpp generate/random_position.cpp
  query/conflict.cpp query/matcher.cpp query/query.cpp
  reach/validate.cpp reach/retract/retraction.cpp
  reach/refute/cage.cpp reach/refute/confinement.cpp reach/refute/impossibility.cpp reach/refute/parity.cpp
  reach/refute/pawn_files.cpp reach/refute/pawn_flow.cpp reach/refute/proof_kernel.cpp
  reach/prove/final_moves.cpp reach/prove/pawn_fates.cpp reach/prove/pawn_plan.cpp reach/prove/piece_matching.cpp
  reach/prove/prover.cpp reach/prove/route.cpp reach/prove/route_search.cpp reach/prove/scheduler.cpp
  search/alpha_beta.cpp search/casual_player.cpp search/depths.cpp search/hash_table.cpp
  search/iterative_deepening.cpp search/mate_search.cpp
  search/move_picker.cpp search/nodes.cpp search/probes.cpp search/pruning.cpp search/quiescence.cpp
  search/root_moves.cpp search/score.cpp search/searcher.cpp search/see.cpp search/skill.cpp
  search/time_manager.cpp)
target_link_libraries(korol_engine PUBLIC Threads::Threads)
# As one translation unit, the search and the prover can inline the rules.
set_target_properties(korol_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

set(KOROL_NETWORK ${CMAKE_CURRENT_SOURCE_DIR}/eval/network.nnue CACHE FILEPATH "The network to build in")
set_source_files_properties(eval/network.cpp PROPERTIES
  COMPILE_DEFINITIONS KOROL_NETWORK="${KOROL_NETWORK}" OBJECT_DEPENDS ${KOROL_NETWORK})

# Builds cpu/kernels.cpp once more into `owner`, exporting <name>_kernels. No build gets a -m flag: see that file.
function(korol_add_kernels owner name lanes)
  add_library(korol_${name} OBJECT ${PROJECT_SOURCE_DIR}/engine/cpu/kernels.cpp)
  target_compile_definitions(korol_${name} PRIVATE KOROL_KERNELS=${name}_kernels KOROL_LANES=${lanes} ${ARGN})
  target_compile_options(korol_${name} PRIVATE -Wno-psabi)
  if(MINGW)
    # GCC cannot align the Windows stack for AVX (its bug 54412).
    target_compile_options(korol_${name} PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
  target_sources(${owner} PRIVATE $<TARGET_OBJECTS:korol_${name}>)
endfunction()

korol_add_kernels(korol_engine baseline 2)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  korol_add_kernels(korol_engine avx2 4 KOROL_AVX2)
  korol_add_kernels(korol_engine avx512 8 KOROL_AVX512)
endif()

if(KOROL_SYZYGY)
  korol_link_optional(korol_engine OPTION KOROL_SYZYGY LIBRARY fathom HEADER tbprobe.h
    PACKAGE libfathom-dev FEATURE "Syzygy tablebases")
  target_sources(korol_engine PRIVATE endings/tablebase.cpp)
else()
  target_sources(korol_engine PRIVATE endings/no_tablebase.cpp)
endif()

if(KOROL_SANITIZE)
  # Of an inline function the linker keeps the first copy that it meets. The engine's are the optimised ones.
  target_link_options(korol_engine INTERFACE LINKER:--whole-archive,$<TARGET_FILE:korol_engine>,--no-whole-archive)
endif()
