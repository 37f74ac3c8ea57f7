# Under a sanitizer, the search and the solver are too slow to test unless they are optimised.
if(KOROL_SANITIZE)
  add_compile_options($<$<CONFIG:Debug>:-O1>)
endif()

add_library(korol_engine STATIC)
korol_add_sources(korol_engine FOLDERS . APART kernel tablebase threads)
set(KOROL_NETWORK ${CMAKE_CURRENT_SOURCE_DIR}/eval/network.nnue CACHE FILEPATH "The network to build in")
set(KOROL_ENDING_NETWORK ${CMAKE_CURRENT_SOURCE_DIR}/eval/endings.nnue CACHE FILEPATH "That of endings")
korol_embed(korol_engine network ${KOROL_NETWORK})
korol_embed(korol_engine ending_network ${KOROL_ENDING_NETWORK})

# Builds the kernel.cpp of each folder once more into `owner`, exporting <name>_<folder>. No build gets a -m flag: see
# cpu/target.hpp.
function(korol_add_kernels owner name lanes)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "DEFINE" "FOLDERS")
  foreach(folder ${arg_FOLDERS})
    get_filename_component(job ${folder} NAME)
    set(kernel ${name}_${job})
    add_library(korol_${kernel} OBJECT ${PROJECT_SOURCE_DIR}/engine/${folder}/kernel.cpp)
    target_compile_definitions(korol_${kernel} PRIVATE KOROL_KERNEL=${kernel} KOROL_LANES=${lanes} ${arg_DEFINE})
    # GCC cannot align the Windows stack for AVX (its bug 54412).
    target_compile_options(korol_${kernel} PRIVATE -Wno-psabi $<$<BOOL:${MINGW}>:-Wa,-muse-unaligned-vector-move>)
    target_sources(${owner} PRIVATE $<TARGET_OBJECTS:korol_${kernel}>)
  endforeach()
endfunction()

set(tiered eval perft endings/solver search/tree)
korol_add_kernels(korol_engine baseline 2 FOLDERS ${tiered})
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  korol_add_kernels(korol_engine avx2 4 DEFINE KOROL_AVX2 FOLDERS ${tiered})
  korol_add_kernels(korol_engine avx512 8 DEFINE KOROL_AVX512 FOLDERS ${tiered})
endif()

# What the engine leaves to an operating system. Where there is none, the no_ files take the place of these.
add_library(korol_system_calls OBJECT base/threads.cpp)
target_link_libraries(korol_system_calls PUBLIC Threads::Threads)
if(KOROL_SYZYGY)
  korol_link_optional(korol_system_calls OPTION KOROL_SYZYGY LIBRARY fathom HEADER tbprobe.h
    PACKAGE libfathom-dev FEATURE "Syzygy tablebases")
  target_sources(korol_system_calls PRIVATE endings/tablebase.cpp)
else()
  target_sources(korol_system_calls PRIVATE endings/no_tablebase.cpp)
endif()
# The engine refers to these objects, so they go into the program itself, and not into a library before it.
add_library(korol_engine_system INTERFACE)
target_link_libraries(korol_engine_system INTERFACE $<TARGET_OBJECTS:korol_system_calls> korol_system_calls korol_engine)

if(KOROL_SANITIZE)
  # Of an inline function the linker keeps the first copy that it meets. The engine's are the optimised ones.
  target_link_options(korol_engine INTERFACE LINKER:--whole-archive,$<TARGET_FILE:korol_engine>,--no-whole-archive)
endif()
