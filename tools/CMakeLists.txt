foreach(file sheet.css page.css page.html lesson.js progress.js screen.js board.js page.js)
  file(READ web/${file} ${file})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS web/${file})
endforeach()
configure_file(tool/web_files.cpp.in web_files.cpp @ONLY)

add_executable(korol-tool
  tool/added_fields.cpp tool/analyse.cpp tool/analyst.cpp tool/book.cpp tool/bulk.cpp tool/convert.cpp
  tool/diagnostics.cpp tool/draw.cpp tool/extraction.cpp tool/find.cpp tool/finder.cpp
  tool/input_files.cpp tool/input_reader.cpp tool/inputs.cpp tool/invocation.cpp tool/load.cpp tool/main.cpp
  tool/output.cpp tool/perft.cpp tool/perft_debugger.cpp tool/perft_dialects.cpp tool/random.cpp
  tool/record_output.cpp tool/save.cpp tool/sheet.cpp tool/show.cpp tool/uci_client.cpp
  tool/html.cpp tool/lesson.cpp tool/lesson_plan.cpp tool/page.cpp tool/study.cpp ${CMAKE_CURRENT_BINARY_DIR}/web_files.cpp)
target_link_libraries(korol-tool PRIVATE korol_protocol Boost::filesystem Boost::program_options)
set_target_properties(korol-tool PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# Boost.Process brings in windows.h, whose macros must not reach other files.
target_sources(korol-tool PRIVATE tool/child_process.cpp)
set_source_files_properties(tool/child_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(KOROL_ARCHIVE)
  korol_link_optional(korol-tool OPTION KOROL_ARCHIVE LIBRARY archive HEADER archive.h
    PACKAGE libarchive-dev FEATURE "compressed input")
  # libarchive needs it too.
  find_package(ZLIB REQUIRED)
  target_link_libraries(korol-tool PRIVATE ZLIB::ZLIB)
  target_sources(korol-tool PRIVATE tool/archive.cpp tool/gzip.cpp)
else()
  target_sources(korol-tool PRIVATE tool/no_archive.cpp)
endif()

add_executable(korol-train EXCLUDE_FROM_ALL
  trainer/jobs.cpp trainer/main.cpp trainer/model.cpp trainer/openings.cpp trainer/sample.cpp trainer/self_play.cpp
  trainer/training.cpp trainer/win_model_fit.cpp)
target_link_libraries(korol-train PRIVATE korol_engine Boost::program_options fmt::fmt)
set_target_properties(korol-train PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# It runs where it is built, and nearly all of a fit is sums of vectors. Those may be added up in any order.
set_source_files_properties(trainer/model.cpp trainer/training.cpp PROPERTIES COMPILE_OPTIONS
  "-march=native;-fno-math-errno;-fno-trapping-math;-fno-signed-zeros;-fassociative-math")
