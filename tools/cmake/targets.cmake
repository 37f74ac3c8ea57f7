# Gives a target all sources in these folders. They are found, not listed. Those of another system are
# left out, and so are those that APART names, which the caller adds as it needs them.
function(korol_add_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;APART")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  list(JOIN arg_APART | apart)
  list(FILTER sources EXCLUDE REGEX "/(no_[a-z_]+|[a-z]+_posix|[a-z]+_windows|${apart}).cpp$")
  target_sources(${target} PRIVATE ${sources})
  # As one translation unit, the large headers are parsed once, and the hot code can be inlined.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Builds these files, one after another, into the target as `korol::embedded::NAME`, which is a string_view.
function(korol_embed target name)
  foreach(file ${ARGN})
    get_filename_component(file ${file} ABSOLUTE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} digits HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," part "${digits}")
    string(APPEND bytes "${part}\n")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <string_view>
namespace korol::embedded {
alignas(64) static constexpr char bytes[] = {@bytes@};
extern constinit const std::string_view @name@{bytes, sizeof bytes};
}
]])
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Adds a JavaScript module to `script`, after those that it imports and that are not yet `joined`.
function(korol_join_module file)
  list(APPEND joined ${file})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  get_filename_component(folder ${file} DIRECTORY)
  file(READ ${file} text)
  string(REGEX MATCHALL "\nimport {[^;]*" imports "${text}")
  foreach(import ${imports})
    string(REGEX REPLACE ".*\"(.*)\"" "\\1" import ${import})
    get_filename_component(import ${folder}/${import} ABSOLUTE)
    if(NOT import IN_LIST joined)
      korol_join_module(${import})
    endif()
  endforeach()
  string(REGEX REPLACE "\nimport {[^;]*;" "" text "${text}")
  string(REPLACE "\nexport " "\n" text "${text}")
  set(script "${script}${text}" PARENT_SCOPE)
  set(joined ${joined} PARENT_SCOPE)
endfunction()

# Embeds a module and all that it imports as one script, so that a page is one file. Their top-level names must differ.
function(korol_embed_module target name file)
  korol_join_module(${CMAKE_CURRENT_SOURCE_DIR}/${file})
  file(CONFIGURE OUTPUT ${name}.js @ONLY CONTENT "@script@")
  korol_embed(${target} ${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.js)
endfunction()

# Links `target` to a library that an option has asked for. If it is missing, that is an error: otherwise a user would
# get a lesser program, and not know it.
function(korol_link_optional target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OPTION;LIBRARY;HEADER;PACKAGE;FEATURE" "")
  if(TARGET ${arg_LIBRARY}::${arg_LIBRARY})
    # A cross build has compiled it.
    target_link_libraries(${target} PRIVATE ${arg_LIBRARY}::${arg_LIBRARY})
    return()
  endif()
  find_library(${arg_OPTION}_LIBRARY ${arg_LIBRARY})
  find_path(${arg_OPTION}_INCLUDE_DIR ${arg_HEADER})
  if(NOT ${arg_OPTION}_LIBRARY OR NOT ${arg_OPTION}_INCLUDE_DIR)
    message(FATAL_ERROR "lib${arg_LIBRARY} or its header ${arg_HEADER} is missing. Install ${arg_PACKAGE}, "
                        "or configure with -D${arg_OPTION}=OFF to build without ${arg_FEATURE}.")
  endif()
  target_include_directories(${target} SYSTEM PRIVATE ${${arg_OPTION}_INCLUDE_DIR})
  target_link_libraries(${target} PRIVATE ${${arg_OPTION}_LIBRARY})
endfunction()
