add_executable(korol-pack EXCLUDE_FROM_ALL packer/main.cpp)
target_link_libraries(korol-pack PRIVATE korol_no_system korol_frontends)
if(EMSCRIPTEN)
  return()
endif()

add_executable(korol-tool)
korol_add_sources(korol-tool FOLDERS tool APART archive gzip)
target_link_libraries(korol-tool PRIVATE korol_system Boost::filesystem Boost::program_options)
# Boost.Process brings in windows.h, whose macros must not reach other files.
set_source_files_properties(tool/engines/child_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(KOROL_ARCHIVE)
  korol_link_optional(korol-tool OPTION KOROL_ARCHIVE LIBRARY archive HEADER archive.h
    PACKAGE libarchive-dev FEATURE "compressed input")
  # libarchive needs it too.
  if(NOT TARGET ZLIB::ZLIB)
    find_package(ZLIB REQUIRED)
  endif()
  target_link_libraries(korol-tool PRIVATE ZLIB::ZLIB)
  target_sources(korol-tool PRIVATE tool/io/archive.cpp tool/io/gzip.cpp)
else()
  target_sources(korol-tool PRIVATE tool/io/no_archive.cpp)
endif()

add_executable(korol-train EXCLUDE_FROM_ALL)
korol_add_sources(korol-train FOLDERS trainer)
target_link_libraries(korol-train PRIVATE korol_system Boost::program_options fmt::fmt)
# It runs where it is built, and nearly all of a fit is sums of vectors. Those may be added up in any order.
set_source_files_properties(trainer/model.cpp trainer/ending_model.cpp trainer/training.cpp PROPERTIES COMPILE_OPTIONS
  "-march=native;-ffp-contract=fast;-fno-math-errno;-fno-trapping-math;-fno-signed-zeros;-fassociative-math")
