# Links `target` to a library that an option has asked for. If it is missing, that is an error: otherwise a user would
# get a lesser program, and not know it.
function(korol_link_optional target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OPTION;LIBRARY;HEADER;PACKAGE;FEATURE" "")
  find_library(${arg_OPTION}_LIBRARY ${arg_LIBRARY})
  find_path(${arg_OPTION}_INCLUDE_DIR ${arg_HEADER})
  if(NOT ${arg_OPTION}_LIBRARY OR NOT ${arg_OPTION}_INCLUDE_DIR)
    message(FATAL_ERROR "lib${arg_LIBRARY} or its header ${arg_HEADER} is missing. Install ${arg_PACKAGE}, "
                        "or configure with -D${arg_OPTION}=OFF to build without ${arg_FEATURE}.")
  endif()
  target_include_directories(${target} SYSTEM PRIVATE ${${arg_OPTION}_INCLUDE_DIR})
  target_link_libraries(${target} PRIVATE ${${arg_OPTION}_LIBRARY})
endfunction()
