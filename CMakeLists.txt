cmake_minimum_required(VERSION 3.22)
project(korol VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "A chess engine that says where the king may go, and why not elsewhere")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(KOROL_WERROR "Treat warnings as errors" OFF)
option(KOROL_LIBEDIT "Use libedit in the console, if it is found" ON)
option(KOROL_SYZYGY "Use Fathom for Syzygy tablebases, if it is found" ON)
set(KOROL_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include_directories(${PROJECT_SOURCE_DIR})
# Leaving a member out of a designated initialiser is how this code asks for its default.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers $<$<BOOL:${KOROL_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # It warns falsely about std::string and std::optional (its bugs 105329 and 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  # It warns about the inside of libstdc++ 12's stable_sort.
  add_compile_options(-Wno-deprecated-declarations)
endif()
if(KOROL_SANITIZE)
  add_compile_options(-fsanitize=${KOROL_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${KOROL_SANITIZE})
endif()

find_package(Threads REQUIRED)
if(KOROL_CROSS_KIT)
  include(tools/cmake/cross_kit.cmake)
else()
  find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
  find_package(fmt 9 REQUIRED)
  find_package(nlohmann_json 3.11 REQUIRED)
  find_package(Iconv REQUIRED)
endif()

add_subdirectory(engine)
add_subdirectory(protocol)
add_subdirectory(tools)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
include(tools/cmake/packaging.cmake)
