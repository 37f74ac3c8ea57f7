# Each file NAME.cpp of this folder is a language, and defines NAME().
file(GLOB language_files CONFIGURE_DEPENDS language/languages/*.cpp)
foreach(file ${language_files})
  get_filename_component(name ${file} NAME_WE)
  string(APPEND KOROL_LANGUAGE_DECLARATIONS "const Language& ${name}();\n")
  string(APPEND KOROL_LANGUAGE_ADDRESSES "&${name}(), ")
endforeach()
configure_file(language/languages.cpp.in languages.cpp @ONLY)

# In a browser the download counts, and the time goes into the engine.
if(EMSCRIPTEN)
  add_compile_options(-Oz)
endif()

# A layer is a folder, and links only to those that it builds on.
function(korol_layer folder)
  add_library(korol_${folder} STATIC)
  korol_add_sources(korol_${folder} FOLDERS ${folder} APART line_editor)
  list(TRANSFORM ARGN PREPEND korol_ OUTPUT_VARIABLE below)
  target_link_libraries(korol_${folder} PUBLIC ${below})
endfunction()

# The core, which needs no files and no threads.
korol_layer(text engine)
korol_layer(language text)
korol_layer(streams language)
korol_layer(notation language)
korol_layer(boards language)
korol_layer(formats streams notation)
korol_layer(reports boards notation)
korol_layer(review formats reports)
korol_layer(teaching review)
korol_layer(commands teaching)
korol_layer(session commands)
korol_layer(frontends session)
korol_layer(worker frontends)

target_link_libraries(korol_text PUBLIC fmt::fmt Boost::headers PRIVATE utf8proc::utf8proc)
target_sources(korol_language PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/languages.cpp)
target_link_libraries(korol_streams PRIVATE Iconv::Iconv)
target_link_libraries(korol_formats PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(korol_teaching PRIVATE nlohmann_json::nlohmann_json)
korol_embed(korol_teaching sheet_css teaching/web/sheet.css)
korol_embed(korol_teaching review_css teaching/web/review.css)
korol_embed(korol_teaching page_css boards/web/board.css teaching/web/page.css)
korol_embed(korol_teaching page_html teaching/web/page.html)
korol_embed_module(korol_teaching page_js teaching/web/page.js)
korol_embed(korol_frontends board_css boards/web/board.css
  frontends/web/layout.css frontends/web/controls.css frontends/web/marks.css frontends/web/screens.css)
korol_embed(korol_frontends board_html frontends/web/page.html)
korol_embed_module(korol_frontends board_js frontends/web/main.js)
target_compile_definitions(korol_commands PRIVATE KOROL_VERSION="${PROJECT_VERSION}")
korol_embed(korol_commands repertoire ${PROJECT_SOURCE_DIR}/book/repertoire.txt)
korol_embed(korol_session openings ${PROJECT_SOURCE_DIR}/book/openings.txt)
# Bulk work spends its time in these. In units so large, GCC stops inlining even the comparison of two strings.
foreach(layer notation formats reports)
  target_compile_options(korol_${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>)
endforeach()

# A program links one of these two as well: what stands in for an operating system, or a real one.
add_library(korol_no_system OBJECT EXCLUDE_FROM_ALL
  streams/no_spool_file.cpp ../engine/base/no_threads.cpp ../engine/endings/no_tablebase.cpp)
target_link_libraries(korol_no_system PUBLIC korol_streams)
if(EMSCRIPTEN)
  return()
endif()

korol_layer(system commands)
target_link_libraries(korol_system PUBLIC korol_engine_system PRIVATE zstd::zstd)
if(WIN32)
  target_sources(korol_system PRIVATE system/system_windows.cpp)
  # It brings in windows.h, whose macros must not reach other files.
  set_source_files_properties(system/system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
  target_sources(korol_system PRIVATE system/system_posix.cpp)
endif()

korol_layer(program frontends system)
# Asio brings in windows.h too.
set_source_files_properties(program/web_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(korol_program PRIVATE "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock>")
if(KOROL_LIBEDIT)
  korol_link_optional(korol_program OPTION KOROL_LIBEDIT LIBRARY edit HEADER editline/readline.h
    PACKAGE libedit-dev FEATURE "line editing in the console")
  target_sources(korol_program PRIVATE program/line_editor.cpp)
else()
  target_sources(korol_program PRIVATE program/no_line_editor.cpp)
endif()

add_executable(korol main.cpp)
target_link_libraries(korol PRIVATE korol_program Boost::program_options)
