find_package(Boost 1.74 REQUIRED COMPONENTS unit_test_framework)

add_executable(korol-tests main.cpp support/samples.cpp support/slow_rules.cpp support/specimens.cpp)
target_compile_definitions(korol-tests PRIVATE KOROL_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_link_libraries(korol-tests PRIVATE korol_program Boost::unit_test_framework)
# The AVX-512 tier's lane count without its instructions, so that every machine tests that width.
korol_add_kernels(korol-tests eight_lane 8 FOLDERS eval perft endings/solver)
target_compile_options(korol_eight_lane_perft PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)

# Phrases are found, not listed, so that no language can lack one unnoticed.
file(GLOB phrase_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/protocol/language/phrases/*.hpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${phrase_files})
foreach(file ${phrase_files})
  file(READ ${file} text)
  string(REGEX MATCHALL "> [a-z0-9_]+{" names "${text}")
  list(TRANSFORM names REPLACE "> (.*){" "{\"\\1\", say::\\1},\n")
  string(APPEND KOROL_SPECIMENS ${names})
endforeach()
configure_file(support/all_specimens.cpp.in all_specimens.cpp @ONLY)
target_sources(korol-tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/all_specimens.cpp)

add_executable(faulty-engine support/faulty_engine.cpp)
target_link_libraries(faulty-engine PRIVATE korol_system)

add_executable(core-alone support/core_alone.cpp)
target_link_libraries(core-alone PRIVATE korol_no_system korol_frontends)

add_executable(korol-fuzz fuzz/targets.cpp)
target_link_libraries(korol-fuzz PRIVATE korol_program nlohmann_json::nlohmann_json)
if(KOROL_SANITIZE MATCHES fuzzer)
  target_link_options(korol-fuzz PRIVATE -fsanitize=fuzzer)
else()
  target_sources(korol-fuzz PRIVATE fuzz/replay.cpp)
endif()

# The tests' own code is mostly macros, which are slow to optimise and gain nothing by it.
set_target_properties(korol-tests faulty-engine core-alone korol-fuzz PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
foreach(target korol-tests faulty-engine core-alone korol-fuzz)
  target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Og>)
endforeach()

# FOLDER/NAME_test.cpp holds NAME_suite. Files are found, not listed, so that none can be left out.
file(GLOB suite_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} engine/*_test.cpp protocol/*_test.cpp)
target_sources(korol-tests PRIVATE ${suite_files})
foreach(file ${suite_files})
  string(REGEX MATCH "(.*)/(.*)_test.cpp" _ ${file})
  add_test(NAME ${CMAKE_MATCH_1}/${CMAKE_MATCH_2} COMMAND korol-tests --run_test=${CMAKE_MATCH_2}_suite)
endforeach()

file(GLOB fuzz_targets RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/corpus fuzz/corpus/*)
foreach(target ${fuzz_targets})
  file(GLOB corpus CONFIGURE_DEPENDS fuzz/corpus/${target}/*)
  add_test(NAME fuzz/${target} COMMAND korol-fuzz ${corpus})
  set_tests_properties(fuzz/${target} PROPERTIES ENVIRONMENT KOROL_FUZZ=${target})
endforeach()

# Without pytest these fail, rather than go missing unnoticed.
find_program(PYTEST NAMES pytest-3 pytest)
file(GLOB program_tests CONFIGURE_DEPENDS programs/test_*.py)
foreach(file ${program_tests})
  string(REGEX REPLACE ".*/test_(.*).py" "programs/\\1" name ${file})
  add_test(NAME ${name} COMMAND ${PYTEST} -q -p no:cacheprovider ${file})
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "KOROL_BUILD=${PROJECT_BINARY_DIR};KOROL_SANITIZE=${KOROL_SANITIZE}")
endforeach()
add_test(NAME guards COMMAND ${PYTEST} -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/guards)
